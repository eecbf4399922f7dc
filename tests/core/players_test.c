// Several players against the oracles.
#include "testing.h"

#include "chance/chance.h"
#include "core/players_trial.h"
#include "oracle/duel.h"
#include "players/bounds.h"

static void begin_party(trial *made, const game *board, const party *players) {
    char *text = party_as_json(board, players);
    begin_trial(made, game_as_jump_list(board), text);
    free(text);
}

// What the seeded games came across, so that a change to them cannot quietly empty the test.
typedef struct variety {
    int32_t compared, unreachable, at_risk, one_stuck, loops, geometric;
} variety;

static void compare_with_naive(const game *board, const party *players, variety *seen) {
    party_figures wanted;
    if (!party_solve(board, players, &wanted)) {
        return;
    }
    trial made;
    begin_party(&made, board, players);
    const char *fault = match_fault(made.match, &wanted);
    if (fault) {
        fail_msg("%s is wrong for\n%s\n%s", fault, made.board, made.players);
    }
    seen->compared++;
    seen->unreachable += wanted.finish <= 0;
    seen->at_risk += wanted.finish > 0 && wanted.finish < 0.999;
    seen->one_stuck += wanted.finish > 0 && wanted.mean_rounds_for_all < 0;
    seen->loops += solos_of(&made)->by_turn.order.loop_count > 0;
    seen->geometric += solos_of(&made)->is_geometric;
    end_trial(&made);
}

TEST(seeded_games_agree_with_the_naive_oracle) {
    variety seen = {.compared = 0};
    for (int32_t number = 0; number < 15 * PARTY_RULE_SETS; number++) {
        // The step is prime, so that every set of keys meets many sets of board rules.
        game board = game_example(number / PARTY_RULE_SETS + number * 37, 24);
        const party players = party_example(&board, number);
        compare_with_naive(&board, &players, &seen);
        game_free(&board);
    }
    assert_true(seen.compared > 600 && seen.unreachable > 30 && seen.at_risk > 18);
    assert_true(seen.one_stuck > 6 && seen.loops > 12 && seen.geometric > 120);
}

TEST(a_hundred_players_agree_with_the_naive_oracle) {
    variety seen = {.compared = 0};
    for (int32_t number = 0; number < PARTY_RULE_SETS; number += 3) {
        uint64_t seed = (uint64_t)number;
        game board = game_example(number * 37, 16);
        party players = party_example(&board, number);
        for (; players.count < PARTY_MOST_SEATS; players.count++) {
            const bool moves_on = players.squares[0] != board.start && draw(&seed, 0, 9) == 0;
            players.squares[players.count] =
                moves_on ? draw(&seed, 0, board.squares - 1) : players.squares[players.count - 1];
        }
        compare_with_naive(&board, &players, &seen);
        game_free(&board);
    }
    assert_true(seen.compared > 10);
}

TEST(two_players_agree_with_a_direct_solve_of_their_joint_game) {
    int32_t compared = 0;
    for (int32_t number = 0; number < 8 * PARTY_RULE_SETS; number++) {
        game board = game_example(number / PARTY_RULE_SETS + number * 37, 8);
        party players = party_example(&board, number);
        players.squares[1] = players.squares[players.count > 1];
        players.count = 2;
        duel_figures wanted;
        if (players.squares[0] < board.squares && duel_solve(&board, &players, &wanted) &&
            wanted.mean_rounds > 0 && wanted.mean_rounds < 1000) {
            trial made;
            begin_party(&made, &board, &players);
            assert_close(trial_figure(&made, SNL_MATCH_MEAN_ROUNDS), wanted.mean_rounds);
            assert_close(trial_figure(&made, SNL_MATCH_MEAN_TURNS), wanted.mean_turns);
            for (uint32_t seat = 0; seat < 2; seat++) {
                double win = 0;
                assert_true(snl_match_win_probability(made.match, seat, &win));
                assert_true(fabs(win - wanted.wins[seat]) < 1e-11);
            }
            end_trial(&made);
            compared++;
        }
        game_free(&board);
    }
    assert_true(compared > 250);
}

// Apart from the match's own race.
static void open_solos(trial *made, uint32_t limit, snl_solos *solos) {
    snl_match *match = made->match;
    bool can_be_won = false;
    assert_true(snl_match_can_be_won(match, &can_be_won) && can_be_won);
    assert_true(snl_solos_open(solos, &match->players, &match->states, limit, &made->call));
}

// The bounds must hold at every check, and not only where they are tight enough to stop on.
TEST(the_bounds_on_a_tail_are_never_below_it) {
    int32_t finite = 0;
    for (int32_t number = 0; number < 4 * PARTY_RULE_SETS; number++) {
        game board = game_example(number * 37, 24);
        party players = party_example(&board, number);
        players.count = 1;
        party_figures wanted;
        if (party_solve(&board, &players, &wanted) && wanted.mean_rounds > 0) {
            trial made;
            snl_solos solos;
            begin_party(&made, &board, &players);
            open_solos(&made, 1000, &solos);
            assert_true(snl_solos_step(&solos, &made.call));
            while (solos.turn < 60 && snl_solos_step(&solos, &made.call)) {
                assert_true(snl_bound_tails(&solos, 1e-12, &made.call));
                const snl_solo *solo = solos.seats;
                const double later = wanted.finish - solo->finished;
                const double later_turns =
                    wanted.finish * wanted.mean_rounds - solo->finished_turns - solos.turn * later;
                assert_true(solo->later >= later - 1e-12);
                assert_true(solo->later_turns >= later_turns - 1e-10);
                finite += solo->later < 1 && later > 1e-6;
            }
            end_trial(&made);
        }
        game_free(&board);
    }
    assert_true(finite > 2000);
}

TEST(a_finish_too_rare_for_a_double_still_has_a_length) {
    trial made;
    begin_trial(&made, tightrope(1500, true), "3");
    assert_true(trial_figure(&made, SNL_MATCH_FINISH_PROBABILITY) <= 0); // 3 * 2^-1500
    assert_close(trial_figure(&made, SNL_MATCH_MEAN_ROUNDS), 1500);
    assert_close(trial_figure(&made, SNL_MATCH_MEAN_TURNS), 3 * 1499 + 2);
    assert_close(trial_figure(&made, SNL_MATCH_P99_ROUNDS), 1500);
    assert_close(trial_figure(&made, SNL_MATCH_MEAN_ROUNDS_FOR_ALL), 1500);
    end_trial(&made);

    // The second seat is one step nearer, and so twice as likely to win.
    double win = 0;
    begin_trial(&made, tightrope(800, true), RAW({"players":[4,6],"again":2}));
    assert_close(trial_figure(&made, SNL_MATCH_FINISH_PROBABILITY), 3 * ldexp(1, -800));
    assert_close(trial_figure(&made, SNL_MATCH_MEAN_TURNS), 5.0 / 3);
    assert_true(snl_match_win_probability(made.match, 1, &win));
    assert_close(win, ldexp(1, -799));
    end_trial(&made);
}

// The first seat hardly ever finishes. The second is past the last gate, and wins with any 1.
TEST(a_sure_token_can_race_a_rare_one) {
    game board = game_create(1206);
    strcpy(board.die, "2");
    for (int32_t square = 2; square < board.squares - 2; square++) {
        board.jump[square] = square < 4 || square % 2 ? 1 : square;
    }
    trial made;
    begin_trial(&made, game_as_jump_list(&board), RAW({"players":[4,1205]}));
    assert_close(trial_figure(&made, SNL_MATCH_MEAN_TURNS), 4);
    assert_true(solos_of(&made)->has_units);
    assert_close(trial_figure(&made, SNL_MATCH_MEAN_ROUNDS_FOR_ALL), 602);
    end_trial(&made);
    game_free(&board);
}

// Each of 200 stages is left by one roll in 1,000, and the last move is as unlikely to miss a trap.
// So the first sweeps find a chance of finishing near 1000^-200, and raise it only slowly.
TEST(a_slow_game_is_not_taken_for_a_rare_one) {
    enum { STAGES = 200, LAST = 2 * STAGES + 6 };
    text_builder board;
    text_begin(&board);
    fprintf(board.out, "{\"squares\":%d,\"start\":4,\"jumps\":[[2,1],[3,1],[%d,1]", LAST, LAST - 1);
    for (int32_t stage = 4; stage < LAST - 2; stage += 2) {
        fprintf(board.out, ",[%d,%d]", stage + 1, stage);
    }
    fputs("],\"die\":[2", board.out);
    for (int32_t face = 1; face < 1000; face++) {
        fputs(",1", board.out);
    }
    fputs("]}", board.out);
    trial made;
    begin_trial(&made, text_finish(&board), "1");
    snl_solos solos;
    open_solos(&made, 1000000, &solos);
    assert_true(1e-3 / solos.seats[0].plain_unit < 1e100);
    end_trial(&made);
}

// Raising every edge's chance does what units that are far too small would.
TEST(chances_that_outgrow_their_units_are_refused) {
    trial made;
    begin_trial(&made, tightrope(8, false), "1");
    snl_solos solos;
    open_solos(&made, 1000000, &solos);
    for (uint32_t edge = 0; edge < solos.graph.edges.first[solos.graph.nodes]; edge++) {
        solos.graph.chances[edge] *= 1e10;
    }
    while (snl_solos_step(&solos, &made.call)) {
        assert_true(isfinite(solos.seats[0].finished_turns));
    }
    assert_non_null(strstr(made.call.refusal.text, "too long"));
    assert_false(snl_solos_step(&solos, &made.call));
    end_trial(&made);
}

// With no turn rules, the linear solve behind snl_stats is an oracle for boards of any size.
static void assert_mean_of_one_player(char *board) {
    trial made;
    begin_trial(&made, board, "1");
    snl_chance chance = {.call = NULL};
    const snl_board *read = made.match->players.board;
    double finish = 0;
    double mean = 0;
    assert_true(snl_chance_open(&chance, read, &made.call) &&
                snl_finish_probability(&chance, read->start, &finish));
    if (snl_can_finish(&chance, read->start) && snl_mean_moves(&chance, &mean) && mean < 5000) {
        assert_close(trial_figure(&made, SNL_MATCH_FINISH_PROBABILITY), finish);
        assert_close(trial_figure(&made, SNL_MATCH_MEAN_ROUNDS), mean);
        assert_close(trial_figure(&made, SNL_MATCH_MEAN_ROUNDS_FOR_ALL), mean);
    }
    end_trial(&made);
}

TEST(one_player_agrees_with_the_linear_solve) {
    for (int32_t number = 0; number < GAME_RULE_SETS; number++) {
        game board = game_example(number, 80);
        assert_mean_of_one_player(game_as_jump_list(&board));
        game_free(&board);
    }
    // Finished about once in 1e400 games, and then in any of hundreds of lengths.
    game board = game_create(4000);
    strcpy(board.die, "3");
    board.start = 5;
    for (int32_t square = 2; square < board.squares; square++) {
        board.jump[square] = square < 5 || square % 3 == 0 ? 1 : square;
    }
    assert_mean_of_one_player(game_as_jump_list(&board));
    game_free(&board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeded_games_agree_with_the_naive_oracle),
        cmocka_unit_test(a_hundred_players_agree_with_the_naive_oracle),
        cmocka_unit_test(two_players_agree_with_a_direct_solve_of_their_joint_game),
        cmocka_unit_test(the_bounds_on_a_tail_are_never_below_it),
        cmocka_unit_test(a_finish_too_rare_for_a_double_still_has_a_length),
        cmocka_unit_test(a_sure_token_can_race_a_rare_one),
        cmocka_unit_test(a_slow_game_is_not_taken_for_a_rare_one),
        cmocka_unit_test(chances_that_outgrow_their_units_are_refused),
        cmocka_unit_test(one_player_agrees_with_the_linear_solve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
