// The chance figures, against a dense solve and against closed forms beyond a double's range.
#include "testing.h"

#include "chance/advance.h"
#include "chance/distribution.h"
#include "chance/positions.h"
#include "chance/sweep.h"
#include "chance/variance.h"
#include "chance/visits.h"
#include "core/subject.h"
#include "oracle/naive.h"

static double finish_of(subject *it, uint32_t square) {
    double figure = NAN;
    assert_true(snl_finish_probability(&it->chance, square, &figure));
    return figure;
}

static bool reaches_a_trap(const game *example, const naive_figures *wanted, int32_t from) {
    naive_square *found = naive_search(example, from);
    bool reaches = false;
    for (int32_t square = 0; square <= example->squares; square++) {
        reaches |= found[square].moves >= 0 && wanted[square].finish == 0;
    }
    free(found);
    return reaches;
}

static void compare_squares(subject *it, const game *example, const naive_figures *wanted) {
    for (uint32_t square = 0; square <= it->board.squares; square++) {
        double mean = 0;
        assert_close(finish_of(it, square), wanted[square].finish);
        assert_int_equal(finish_of(it, square) < 1,
                         reaches_a_trap(example, wanted, (int32_t)square));
        if (snl_can_finish(&it->chance, square)) {
            assert_true(snl_mean_moves_from(&it->chance, square, &mean));
            assert_close(mean, wanted[square].mean);
        }
    }
}

static void compare_games_from_start(subject *it, const naive_figures *wanted) {
    const naive_figures start = wanted[it->board.start];
    assert_close(figure_of(it, snl_mean_moves), start.mean);
    assert_close(pow(figure_of(it, snl_stddev_moves), 2) + 1e-3, start.variance + 1e-3);
    const double *visits = snl_mean_visits(&it->chance);
    const double *uses = snl_mean_uses(&it->chance);
    for (uint32_t square = 0; square <= it->board.squares; square++) {
        assert_close(visits[square], wanted[square].visits);
        if (snl_set_has(it->board.jumps, square)) {
            assert_close(uses[square], wanted[square].uses);
        }
    }
}

static void compare_distribution(subject *it, const game *example, double finish) {
    double *tokens = zeroed(it->board.squares + 1, sizeof *tokens);
    snl_occupancy occupancy;
    tokens[example->start] = 1;
    assert_true(snl_occupancy_open(&occupancy, &it->chance));
    assert_close(occupancy.just_finished, tokens[example->squares]);
    for (int32_t moves = 1; moves <= 20; moves++) {
        assert_true(snl_advance_occupancy(&occupancy, occupancy.moves + 1, INFINITY));
        assert_close(occupancy.just_finished * finish, naive_step(example, tokens));
    }
    free(tokens);
}

// The dense solve subtracts, so it can only be trusted on games of modest length.
static bool oracle_is_accurate(const game *example, const naive_figures *wanted) {
    bool accurate = true;
    for (int32_t square = 0; square <= example->squares; square++) {
        accurate &= wanted[square].finish == 0 || wanted[square].mean < 1e5;
    }
    return accurate;
}

TEST(every_combination_of_rules_matches_a_dense_solve) {
    int32_t compared = 0;
    int32_t with_risk = 0;
    for (int32_t number = 0; number < 5 * GAME_RULE_SETS; number++) {
        game example = game_example(number, number % 11 ? 36 : 140);
        naive_figures *wanted = naive_chance(&example);
        const double finish = wanted[example.start].finish;
        subject it;
        open_subject(&it, &example);
        if (oracle_is_accurate(&example, wanted)) {
            compare_squares(&it, &example, wanted);
            if (finish > 0) {
                compare_games_from_start(&it, wanted);
                compare_distribution(&it, &example, finish);
                compared++;
                with_risk += finish < 0.999;
            }
        }
        snl_call_end(&it.call);
        free(wanted);
        game_free(&example);
    }
    assert_true(compared > 500 && with_risk > 20);
}

TEST(positions_match_the_naive_steps_under_every_combination_of_rules) {
    int32_t with_traps = 0;
    for (int32_t number = 0; number < 3 * GAME_RULE_SETS; number++) {
        game example = game_example(number, number % 11 ? 36 : 140);
        subject it;
        open_subject(&it, &example);
        const int32_t moves = number % 13 ? number % 13 - 1 : 300;
        double *tokens = zeroed(it.board.squares + 1, sizeof *tokens);
        tokens[example.start] = 1;
        double finished = tokens[example.squares];
        for (int32_t move = 0; move < moves; move++) {
            finished += naive_step(&example, tokens);
        }
        tokens[example.squares] = finished;
        snl_positions positions;
        assert_true(snl_positions_open(&positions, &it.board, moves, &it.call));
        double sum = 0;
        for (uint32_t square = positions.first_square; square <= it.board.squares; square++) {
            double chance = NAN;
            assert_true(snl_chance_of_position(&positions, square, &chance));
            assert_close(chance + 1e-150, tokens[square] + 1e-150);
            sum += chance;
        }
        assert_close(sum, 1);
        with_traps += snl_is_at_risk(&it.chance.model, it.board.start);
        snl_call_end(&it.call);
        free(tokens);
        game_free(&example);
    }
    assert_true(with_traps > 30);
}

TEST(astronomical_games_are_right_until_they_are_infinite) {
    static const int32_t lengths[] = {30, 140, 490, 1000, 1030, 2000};
    for (size_t i = 0; i < COUNT(lengths); i++) {
        game example = gauntlet(2, lengths[i], 1);
        subject it;
        open_subject(&it, &example);
        const double mean = ldexp(2, lengths[i]) - 2; // the wait for that many heads in a row
        if (isinf(mean)) {
            assert_true(isinf(figure_of(&it, snl_mean_moves)));
            assert_true(isinf(figure_of(&it, snl_stddev_moves)));
        } else {
            assert_close(figure_of(&it, snl_mean_moves), mean);
            assert_true(fabs(figure_of(&it, snl_stddev_moves) / mean - 1) < 1e-7);
            assert_close(snl_mean_visits(&it.chance)[1], mean / 2);
        }
        assert_true(finish_of(&it, 1) == 1);
        assert_int_equal(percentile_of(&it, 0.5), -1);
        snl_call_end(&it.call);
        game_free(&example);
    }
}

TEST(a_finish_too_rare_for_a_double_still_has_its_figures) {
    static const int32_t lengths[] = {400, 900, 1900};
    for (size_t i = 0; i < COUNT(lengths); i++) {
        game example = gauntlet(5, lengths[i], 1);
        example.jump[2] = example.jump[3] = 1; // square 1 is a trap
        subject it;
        open_subject(&it, &example);
        assert_close(finish_of(&it, 4), ldexp(1, -lengths[i]));
        assert_close(figure_of(&it, snl_mean_moves), lengths[i]);
        assert_true(figure_of(&it, snl_stddev_moves) < 1e-9);
        assert_close(snl_mean_visits(&it.chance)[6], 1);
        assert_int_equal(percentile_of(&it, 0.5), lengths[i]);
        snl_call_end(&it.call);
        game_free(&example);
    }
}

// After the gates comes a plain run, so the length has a distribution that the oracle can give.
TEST(a_finish_too_rare_for_a_double_still_has_its_distribution) {
    enum { GATES = 800, RUN = 12 };
    game run = game_create(RUN);
    game example = game_create(4 + 2 * GATES + RUN - 1);
    memset(run.ways + 3, 0, 4 * sizeof *run.ways);
    strcpy(example.die, "2");
    example.start = 4;
    example.jump[2] = example.jump[3] = 1;
    for (int32_t gate = 0; gate < GATES; gate++) {
        example.jump[5 + 2 * gate] = 1;
    }
    subject it;
    open_subject(&it, &example);
    snl_occupancy occupancy;
    double tokens[RUN + 1] = {[1] = 1};
    assert_true(snl_occupancy_open(&occupancy, &it.chance));
    for (bool spent = false; snl_occupancy_is_spent(&occupancy, &spent) && !spent;) {
        assert_true(snl_advance_occupancy(&occupancy, occupancy.moves + 1, INFINITY));
        assert_close(occupancy.just_finished,
                     occupancy.moves > GATES ? naive_step(&run, tokens) : 0);
    }
    assert_close(occupancy.finished, 1);
    snl_call_end(&it.call);
    game_free(&example);
    game_free(&run);
}

TEST(a_trap_that_is_almost_never_met_keeps_the_probability_below_one) {
    game example = game_create(210);
    strcpy(example.die, "2");
    example.start = 4;
    for (int32_t square = 5; square < 205; square += 2) {
        example.jump[square] = 210;
    }
    example.jump[206] = example.jump[2] = example.jump[3] = 1;
    subject it;
    open_subject(&it, &example);
    assert_true(finish_of(&it, 4) < 1);
    assert_close(finish_of(&it, 4), 1);
    assert_true(finish_of(&it, 207) == 1);
    snl_call_end(&it.call);
    game_free(&example);
}

// With faces 1 and 2 and "win", the mean for n squares is 2n/3 + 2/9 and the variance 2n/27 + 2/81,
// but for terms in 2^-n.
TEST(a_long_plain_board_keeps_its_digits) {
    const double squares = 2000000;
    game example = game_create((int32_t)squares);
    strcpy(example.die, "2");
    example.start = 0;
    example.overshoot = GAME_WIN;
    subject it;
    open_subject(&it, &example);
    assert_close(figure_of(&it, snl_mean_moves), 2 * squares / 3 + 2.0 / 9);
    assert_close(figure_of(&it, snl_stddev_moves), sqrt(2 * squares / 27 + 2.0 / 81));
    snl_call_end(&it.call);
    game_free(&example);
}

// A coin is tossed until it gives a 1, which has a variance of 2, and then comes a plain run. But
// once in 2^680 games it gives 680 2s, and a gauntlet of 340 gates comes first. That wait has a
// mean of 2^341 and a mean square of 2^683, so it adds 8.
TEST(a_vast_wait_that_is_hardly_ever_met_counts_in_the_variance) {
    enum { GATES = 340, GAUNTLET = 4 * GATES + 1, RUN_START = GAUNTLET + 2 * GATES, RUN = 600 };
    game example = game_create(RUN_START + RUN);
    strcpy(example.die, "2");
    example.overshoot = GAME_WIN;
    for (int32_t square = 2; square < RUN_START; square += 2) {
        example.jump[square] = square < GAUNTLET ? RUN_START : GAUNTLET;
    }
    subject it;
    open_subject(&it, &example);
    assert_close(figure_of(&it, snl_stddev_moves), sqrt(2 + 8 + 2.0 * RUN / 27 + 2.0 / 81));
    snl_call_end(&it.call);
    game_free(&example);
}

static void assert_wides(const snl_wide *got, const double *wanted, size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_close(snl_wide_to_double(got[i]), wanted[i]);
    }
}

static void assert_doubles(const double *got, const double *wanted, size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_close(got[i], wanted[i]);
    }
}

// The table of sweeps: each column for squares 3 and 4, and then for hubs 2 and 1.
static void check_worked_sweeps(subject *it) {
    static const double columns[][4] = {{3. / 4, 1. / 2, 5. / 8, 7. / 8},
                                        {0},
                                        {1. / 4, 1. / 2, 3. / 8, 1. / 8},
                                        {3. / 2, 1, 9. / 4, 7. / 4}};
    for (size_t column = 0; column < COUNT(columns); column++) {
        snl_wide totals[7] = {[2] = {.value = column == 0}, [1] = {.value = column == 1}};
        snl_wide from_hubs[2];
        const snl_gain gain = {.at_finish = column == 2, .per_move = column == 3};
        assert_true(snl_sweep(&it->chance.model, &gain, totals, from_hubs, &it->call));
        assert_wides(totals + 3, columns[column], 2);
        assert_wides(from_hubs, columns[column] + 2, 2);
    }
}

static void check_worked_distribution(subject *it) {
    static const double rows[][4] = {{1. / 2, 1. / 2, 0, 0},
                                     {1. / 4, 1. / 4, 1. / 2, 0},
                                     {3. / 8, 1. / 8, 1. / 4, 1. / 4},
                                     {3. / 16, 3. / 16, 1. / 4, 3. / 8},
                                     {7. / 32, 3. / 32, 3. / 16, 1. / 2}};
    snl_occupancy occupancy;
    assert_true(snl_occupancy_open(&occupancy, &it->chance));
    for (uint32_t i = 0; i < COUNT(rows); i++) {
        assert_true(snl_advance_occupancy(&occupancy, i + 1, INFINITY));
        assert_doubles(occupancy.now + 2, rows[i], 3);
        assert_close(occupancy.finished, rows[i][3]);
    }
}

// The board of docs/mathematics.md, step by step.
TEST(the_worked_example_is_right) {
    game example = game_create(6);
    strcpy(example.die, "2");
    example.jump[5] = 2;
    subject it;
    open_subject(&it, &example);
    assert_close(figure_of(&it, snl_mean_moves), 7);
    check_worked_sweeps(&it);
    const double factors[] = {3. / 8, 0, 3. / 8, 9. / 4, 7. / 3, 1, 1, 7. / 4};
    assert_wides(it.chance.model.hubs.matrix, factors, COUNT(factors));
    assert_true(snl_solve_moves(&it.chance));
    assert_wides(it.chance.moves + 1, (double[]){7, 6, 6, 4}, 4);
    snl_wide totals[7] = {{0}};
    snl_wide pairs[2];
    assert_true(snl_sweep(&it.chance.model, &(snl_gain){.by_square = it.chance.moves}, totals,
                          pairs, &it.call));
    assert_wides(pairs, (double[]){12, 11}, 2);
    assert_close(figure_of(&it, snl_stddev_moves), sqrt(22));
    assert_doubles(snl_mean_visits(&it.chance) + 2, (double[]){7. / 3, 5. / 3, 2}, 3);
    assert_close(snl_mean_uses(&it.chance)[5], 11. / 6);
    check_worked_distribution(&it);
    snl_call_end(&it.call);
    game_free(&example);
}

TEST(no_die_is_heavier_than_the_bounds_assume) {
    for (uint32_t dice = 1; dice <= SNL_MAX_DICE; dice++) {
        snl_die die;
        snl_die_from_sum(&die, dice, SNL_MAX_ROLL / dice);
        assert_true(die.total_weight <= SNL_MOST_TOTAL_WEIGHT);
    }
    assert_true(SNL_MAX_FACES <= SNL_MOST_TOTAL_WEIGHT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_combination_of_rules_matches_a_dense_solve),
        cmocka_unit_test(positions_match_the_naive_steps_under_every_combination_of_rules),
        cmocka_unit_test(astronomical_games_are_right_until_they_are_infinite),
        cmocka_unit_test(a_finish_too_rare_for_a_double_still_has_its_figures),
        cmocka_unit_test(a_finish_too_rare_for_a_double_still_has_its_distribution),
        cmocka_unit_test(a_trap_that_is_almost_never_met_keeps_the_probability_below_one),
        cmocka_unit_test(a_long_plain_board_keeps_its_digits),
        cmocka_unit_test(a_vast_wait_that_is_hardly_ever_met_counts_in_the_variance),
        cmocka_unit_test(the_worked_example_is_right),
        cmocka_unit_test(no_die_is_heavier_than_the_bounds_assume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
