// The work that a game of several players takes: none that is not needed, and all open to a halt.
#include "testing.h"

#include "core/chance_halts.h"
#include "core/players_trial.h"
#include "players/bounds.h"

TEST(a_geometric_tail_saves_most_of_the_passes) {
    trial made;
    begin_trial(&made, tightrope(8, false), "4");
    trial_figure(&made, SNL_MATCH_MEAN_ROUNDS_FOR_ALL);
    assert_true(solos_of(&made)->by_turn.turn < solos_of(&made)->turn / 2);
    // And it is summed, where following it would take over 23 times the mean of 510 turns.
    assert_true(solos_of(&made)->turn < 15 * 510);
    end_trial(&made);
}

// Alone, a token needs its tail exactly. Among four it matters little, long before the race is
// over.
TEST(more_players_can_take_a_tail_for_geometric_sooner) {
    static const char board[] = RAW({"squares":100,"jumps":[[97,3],[88,24],[62,19],[47,26]]});
    static const char *const counts[] = {"1", "4"};
    uint32_t passes[COUNT(counts)];
    for (size_t i = 0; i < COUNT(counts); i++) {
        trial made;
        begin_trial(&made, strdup(board), counts[i]);
        trial_figure(&made, SNL_MATCH_MEAN_ROUNDS);
        passes[i] = solos_of(&made)->by_turn.turn;
        end_trial(&made);
    }
    assert_true(passes[1] < passes[0]);
}

// Three sixes lead from 1 round to 1.
static const char ring[] = RAW({"squares":30,"jumps":[[19,1]]});

TEST(a_loop_of_one_roll_needs_no_iteration) {
    trial made;
    begin_trial(&made, strdup(ring), RAW({"players":2,"again":6}));
    trial_figure(&made, SNL_MATCH_MEAN_ROUNDS);
    assert_int_equal(solos_of(&made)->by_turn.order.loop_count, 1);
    assert_int_equal(solos_of(&made)->by_turn.loop_work, 0);
    end_trial(&made);
}

TEST(a_figure_takes_only_the_rounds_that_it_needs) {
    trial made;
    begin_trial(&made, tightrope(8, false), "4");
    trial_figure(&made, SNL_MATCH_FINISH_PROBABILITY);
    assert_int_equal(solos_of(&made)->turn, 0);
    const double median = trial_figure(&made, SNL_MATCH_MEDIAN_ROUNDS);
    assert_int_equal(solos_of(&made)->turn, median);
    trial_figure(&made, SNL_MATCH_MEAN_ROUNDS);
    const uint32_t for_the_winner = solos_of(&made)->turn;
    trial_figure(&made, SNL_MATCH_MEAN_ROUNDS_FOR_ALL);
    assert_true(for_the_winner < solos_of(&made)->turn);
    end_trial(&made);
}

static bool is_refused(trial *made, snl_match_figure figure) {
    double value = 0;
    return !snl_match_find(made->match, figure, &value);
}

TEST(a_game_past_the_limit_is_refused_long_before_it) {
    static const int32_t steps[] = {17, 25, 60, 900};
    for (size_t i = 0; i < COUNT(steps); i++) {
        trial made;
        begin_trial(&made, tightrope(steps[i], false), "2");
        assert_true(is_refused(&made, SNL_MATCH_MEAN_ROUNDS));
        assert_true(is_refused(&made, SNL_MATCH_MEAN_ROUNDS_FOR_ALL));
        assert_true(steps[i] < 20 || is_refused(&made, SNL_MATCH_MEDIAN_ROUNDS));
        assert_in_range(solos_of(&made)->turn, 1, 1000);
        end_trial(&made);
    }
}

// With units, nothing proves beforehand that a game is too long. This one takes 600 rounds, and its
// units two passes.
TEST(a_rare_game_is_followed_only_to_the_limit) {
    static const struct {
        uint32_t limit;
        bool opens, ends;
    } cases[] = {{1, false, false}, {599, true, false}, {700, true, true}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        trial made;
        snl_states states;
        snl_race race;
        begin_trial(&made, tightrope(600, true), "2");
        const snl_players *players = &made.match->players;
        assert_true(snl_find_states(players, &made.call, &states));
        const bool opens = snl_race_open(&race, players, &states, cases[i].limit, &made.call);
        assert_int_equal(opens, cases[i].opens);
        assert_int_equal(opens && snl_race_follow(&race, SNL_GOAL_MEANS, &made.call),
                         cases[i].ends);
        assert_true(cases[i].ends ||
                    strstr(made.call.refusal.text, FORMAT("is %u rounds", cases[i].limit)));
        end_trial(&made);
    }
}

// --- Calls that halt ---

// The work that has been reported since the last time. No poll comes in between.
static int64_t take_steps_spent(snl_call *call) {
    const int64_t steps = INT64_MAX - call->steps_to_poll;
    call->steps_to_poll = INT64_MAX;
    return steps;
}

// Each bound counts the terms that the stage must add. The ten seats are measured one by one.
TEST(each_pass_over_the_states_is_reported) {
    enum { STATES = 5000, EDGES = 6 * STATES };
    trial made;
    begin_trial(&made, strdup(RAW({"squares":5000,"jumps":[]})),
                              RAW({"players":[0,1,2,3,4,5,6,7,8,9]}));
    snl_call *call = &made.call;
    const snl_players *players = &made.match->players;
    snl_states states;
    snl_solos solos;
    take_steps_spent(call);
    assert_true(snl_find_states(players, call, &states) && take_steps_spent(call) >= EDGES);
    assert_true(snl_solos_open(&solos, players, &states, 9, call) &&
                take_steps_spent(call) >= 10 * EDGES);
    for (int32_t turn = 0; turn < 2; turn++) {
        assert_true(snl_solos_step(&solos, call) && take_steps_spent(call) >= EDGES);
    }
    assert_true(snl_bound_tails(&solos, 0, call) && take_steps_spent(call) >= 10 * STATES);
    end_trial(&made);
}

// Finds every figure in a call_that_halts, and returns why it stopped.
static snl_halt run_until(const snl_board *board, const char *players, int64_t allocations,
                          int64_t steps) {
    snl_call call = call_that_halts(allocations, steps);
    snl_match match = {.call = NULL};
    const snl_bytes text = {.bytes = (const uint8_t *)players, .size = strlen(players)};
    double value = 0;
    const bool answered = snl_match_open(&match, board, text, &call) &&
                          snl_match_find(&match, SNL_MATCH_FINISH_PROBABILITY, &value) &&
                          snl_match_find(&match, SNL_MATCH_MEDIAN_ROUNDS, &value) &&
                          snl_match_win_probability(&match, 1, &value) &&
                          snl_match_check_limits(&match);
    assert_int_equal(answered, !call.halt);
    snl_call_end(&call);
    return call.halt;
}

static void assert_can_halt_anywhere(char *board_text, const char *players) {
    snl_call call = heap_call();
    snl_board board;
    assert_true(read_text(board_text, &board, &call));
    int64_t allocations = 0;
    while (run_until(&board, players, allocations, INT64_MAX) == SNL_OUT_OF_MEMORY) {
        allocations++;
    }
    assert_true(allocations > 20 && !an_allocation_has_failed());
    int64_t steps = 1;
    while (run_until(&board, players, -1, steps) == SNL_INTERRUPTED) {
        steps += 1 + steps / 64;
    }
    assert_true(steps > 5000);
    snl_call_end(&call);
    free(board_text);
}

TEST(a_call_may_halt_anywhere) {
    static const char looped[] = RAW({"squares":20,"jumps":[[9,2],[14,3],[11,4]]});
    assert_can_halt_anywhere(strdup(looped), RAW({"players":[1,5],"again":[5,6],"lose_turn":[7]}));
    assert_can_halt_anywhere(strdup(looped), RAW({"players":2,"again":6,"third":"cancel"}));
    assert_can_halt_anywhere(strdup(looped), RAW({"players":2,"again":6}));
    assert_can_halt_anywhere(tightrope(520, true), RAW({"players":2,"again":2}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_geometric_tail_saves_most_of_the_passes),
        cmocka_unit_test(more_players_can_take_a_tail_for_geometric_sooner),
        cmocka_unit_test(a_loop_of_one_roll_needs_no_iteration),
        cmocka_unit_test(a_figure_takes_only_the_rounds_that_it_needs),
        cmocka_unit_test(a_game_past_the_limit_is_refused_long_before_it),
        cmocka_unit_test(a_rare_game_is_followed_only_to_the_limit),
        cmocka_unit_test(each_pass_over_the_states_is_reported),
        cmocka_unit_test(a_call_may_halt_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
