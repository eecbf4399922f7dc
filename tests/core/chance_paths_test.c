// The accelerators of the chance figures under every rule, and where they must give way.
#include "testing.h"

#include "chance/advance.h"
#include "chance/percentile.h"
#include "chance/variance.h"
#include "core/subject.h"

enum { AVX2_PATHS = SNL_FAST_AVX2_LANES | SNL_FAST_AVX2_ADVANCE };

typedef struct outcome {
    double mean, deviation, fraction_of_tenth_move;
    int32_t percentiles[3];
    uint32_t moves_made, taken;
} outcome;

static outcome outcome_of(const game *example, uint32_t barred) {
    static const double fractions[] = {0.5, 0.9, 0.99};
    outcome result = {.mean = 0};
    subject it;
    open_subject(&it, example);
    it.call.barred = barred;
    if (snl_can_finish(&it.chance, it.board.start)) {
        snl_percentiles percentiles;
        snl_occupancy occupancy;
        result.mean = figure_of(&it, snl_mean_moves);
        result.deviation = figure_of(&it, snl_stddev_moves);
        begin_percentiles(&it, &percentiles);
        for (size_t i = 0; i < COUNT(fractions); i++) {
            assert_true(snl_percentile(&percentiles, fractions[i], &result.percentiles[i]));
        }
        result.moves_made = percentiles.occupancy.moves;
        assert_true(snl_occupancy_open(&occupancy, &it.chance) &&
                    snl_advance_occupancy(&occupancy, 10, INFINITY));
        result.fraction_of_tenth_move = occupancy.just_finished;
    }
    result.taken = it.call.taken;
    snl_call_end(&it.call);
    return result;
}

static void assert_alike(outcome fast, outcome plain) {
    assert_close(fast.mean, plain.mean);
    assert_close(fast.deviation + 1e-3, plain.deviation + 1e-3);
    assert_close(fast.fraction_of_tenth_move, plain.fraction_of_tenth_move);
    assert_memory_equal(fast.percentiles, plain.percentiles, sizeof fast.percentiles);
}

static void assert_identical(outcome a, outcome b) {
    assert_true(a.mean == b.mean && a.deviation == b.deviation);
    assert_true(a.fraction_of_tenth_move == b.fraction_of_tenth_move);
    assert_memory_equal(a.percentiles, b.percentiles, sizeof a.percentiles);
}

static game ordinary_game(int32_t squares, uint64_t seed) {
    game made = game_create(squares);
    game_scatter_jumps(&made, &seed, 15);
    made.jump[squares] = squares;
    return made;
}

TEST(the_plain_methods_agree_under_every_rule) {
    int32_t tails = 0;
    for (int32_t number = 0; number < 3 * GAME_RULE_SETS; number++) {
        game example = number % 4 ? game_example(number / 4 * 3 + number % 4, 150)
                                  : ordinary_game(20 + number / 2, (uint64_t)number);
        const outcome fast = outcome_of(&example, 0);
        if (fast.mean < 1000) { // or else the plain method takes too long
            assert_alike(fast, outcome_of(&example, SNL_ALL_ACCELERATORS));
            assert_identical(fast, outcome_of(&example, AVX2_PATHS));
            tails += (fast.taken & SNL_FAST_TAIL) != 0;
        }
        game_free(&example);
    }
    assert_true(tails > 150);
}

TEST(a_board_that_may_have_a_trap_is_searched) {
    game example = game_create(30);
    for (int32_t square = 10; square < 16; square++) {
        example.jump[square] = 1;
    }
    example.jump[2] = 20; // the only way past the wall
    const outcome result = outcome_of(&example, 0);
    assert_false(result.taken & SNL_FAST_NO_TRAPS);
    assert_true(result.mean > 0);
    game_free(&example);
}

// The chance of passing every gate is 2^-gates.
TEST(doubles_give_way_before_they_lose_digits) {
    static const struct {
        int32_t gates;
        uint32_t taken;
    } cases[] = {{100, SNL_FAST_LANES | SNL_FAST_MOMENTS},
                 {140, SNL_FAST_LANES},
                 {1700, SNL_FAST_LANES},
                 {1760, 0}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        game example = gauntlet(2, cases[i].gates, 1);
        assert_int_equal(outcome_of(&example, 0).taken & cases[0].taken, cases[i].taken);
        game_free(&example);
    }
}

// The chance of each gauntlet, 2^-100, fits a double with room to spare, but that of both does not.
TEST(elimination_keeps_a_tiny_product) {
    game example = gauntlet(2, 200, 1);
    example.jump[2 + 2 * 100] = 2 * 100 + 1; // a snake by one square, which makes a hub half-way
    assert_close(outcome_of(&example, 0).mean, ldexp(1, 200));
    game_free(&example);
}

TEST(a_long_tail_is_not_stepped_through) {
    game example = gauntlet(2, 14, 1);
    const outcome fast = outcome_of(&example, 0);
    assert_alike(fast, outcome_of(&example, SNL_FAST_TAIL));
    assert_true(fast.percentiles[2] > 100000 && fast.moves_made < 200);
    game_free(&example);
}

// After n tosses of a coin, exactly 2^-n is left, which no bound can tell from just above that.
TEST(a_percentile_that_is_too_close_to_prove_is_stepped_to) {
    game example = game_create(2);
    strcpy(example.die, "2");
    subject it;
    open_subject(&it, &example);
    assert_int_equal(percentile_of(&it, 1 - 0x1p-20 + SNL_NEGLIGIBLE_FRACTION + 1e-14), 21);
    assert_int_equal(percentile_of(&it, 1 - 0x1p-20 + SNL_NEGLIGIBLE_FRACTION - 1e-14), 20);
    assert_false(it.call.taken & SNL_FAST_TAIL);
    assert_int_equal(percentile_of(&it, 1 - 0x1.8p-20), 20);
    assert_true(it.call.taken & SNL_FAST_TAIL);
    snl_call_end(&it.call);
    game_free(&example);
}

// Its limit is 14,285 moves, which lies between its shortest game, 11,667, and its mean, 18,148.
TEST(games_that_are_all_too_long_are_not_played) {
    game example = game_create(70000);
    strcpy(example.die, "[1,2,3,4,5,6,6]");
    const outcome result = outcome_of(&example, 0);
    assert_true(result.taken & SNL_FAST_BOUND);
    assert_int_equal(result.moves_made, 0);
    assert_int_equal(result.percentiles[0], -1);
    game_free(&example);
}

TEST(an_endless_game_is_given_up_by_either_proof) {
    game example = gauntlet(2, 30, 1);
    const outcome by_tail = outcome_of(&example, SNL_FAST_BOUND);
    const outcome by_bound = outcome_of(&example, SNL_FAST_TAIL);
    assert_true(by_tail.percentiles[0] == -1 && by_tail.moves_made < 200);
    assert_true(by_bound.percentiles[0] == -1 && by_bound.moves_made < 1100);
    game_free(&example);
}

// The wait for 19 heads in a row has a mean just past the limit, and a median within it.
TEST(a_mean_past_the_limit_does_not_lose_the_median) {
    game example = gauntlet(2, 19, 1);
    const outcome stepped = outcome_of(&example, SNL_FAST_TAIL);
    assert_int_equal(stepped.percentiles[0] / 1000, 726);
    assert_alike(outcome_of(&example, 0), stepped);
    game_free(&example);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plain_methods_agree_under_every_rule),
        cmocka_unit_test(a_board_that_may_have_a_trap_is_searched),
        cmocka_unit_test(doubles_give_way_before_they_lose_digits),
        cmocka_unit_test(elimination_keeps_a_tiny_product),
        cmocka_unit_test(a_long_tail_is_not_stepped_through),
        cmocka_unit_test(a_percentile_that_is_too_close_to_prove_is_stepped_to),
        cmocka_unit_test(games_that_are_all_too_long_are_not_played),
        cmocka_unit_test(an_endless_game_is_given_up_by_either_proof),
        cmocka_unit_test(a_mean_past_the_limit_does_not_lose_the_median),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
