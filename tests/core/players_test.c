// Several players against the oracles, and the work that it takes.
#include "testing.h"

#include "chance/chance.h"
#include "oracle/compare_players.h"
#include "oracle/duel.h"
#include "players/bounds.h"

// A match, and the texts that it was read from.
typedef struct trial {
    snl_call call;
    const char *board, *players;
    snl_match *match;
} trial;

static const char *kept_in(snl_call *call, const char *text) {
    return (const char *)exact_copy(text, strlen(text) + 1, call).bytes;
}

// Frees `board`.
static void begin_trial(trial *made, char *board, const char *players) {
    made->call = heap_call();
    made->board = kept_in(&made->call, board);
    made->players = kept_in(&made->call, players);
    free(board);
    made->match =
        open_match(made->board, exact_copy(players, strlen(players), &made->call), &made->call);
    if (!made->match) {
        fail_msg("%s\n%s\n%s", made->board, players, made->call.refusal.text);
    }
}

static void begin_party(trial *made, const game *board, const party *players) {
    char *text = party_as_json(board, players);
    begin_trial(made, game_as_jump_list(board), text);
    free(text);
}

static void end_trial(trial *made) {
    snl_call_end(&made->call);
}

static double figure_of(trial *made, snl_match_figure figure) {
    double value = 0;
    if (!snl_match_find(made->match, figure, &value)) {
        fail_msg("%s\n%s\n%s", made->board, made->players, made->call.refusal.text);
    }
    return value;
}

static bool is_refused(trial *made, snl_match_figure figure) {
    double value = 0;
    return !snl_match_find(made->match, figure, &value);
}

static const snl_solos *solos_of(const trial *made) {
    return &made->match->race.solos;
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
    seen->loops += solos_of(&made)->rounds.order.loop_count > 0;
    seen->geometric += solos_of(&made)->is_geometric;
    end_trial(&made);
}

TEST(seeded_games_agree_with_the_naive_oracle) {
    variety seen = {.compared = 0};
    for (int32_t number = 0; number < 25 * PARTY_RULE_SETS; number++) {
        // The step is prime, so that every set of keys meets many sets of board rules.
        game board = game_example(number / PARTY_RULE_SETS + number * 37, 24);
        const party players = party_example(&board, number);
        compare_with_naive(&board, &players, &seen);
        game_free(&board);
    }
    assert_true(seen.compared > 1000 && seen.unreachable > 50 && seen.at_risk > 30);
    assert_true(seen.one_stuck > 10 && seen.loops > 20 && seen.geometric > 200);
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
            assert_close(figure_of(&made, SNL_MATCH_MEAN_ROUNDS), wanted.mean_rounds);
            assert_close(figure_of(&made, SNL_MATCH_MEAN_TURNS), wanted.mean_turns);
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
            snl_solos solos = {.turn = 0};
            bool can_be_won = false;
            begin_party(&made, &board, &players);
            assert_true(snl_match_can_be_won(made.match, &can_be_won) &&
                        snl_solos_open(&solos, &made.match->players, &made.match->states, 1000,
                                        &made.call) &&
                        snl_solos_step(&solos, &made.call));
            while (solos.turn < 60 && snl_solos_step(&solos, &made.call)) {
                assert_true(snl_bound_tails(&solos, 1e-12, &made.call));
                const snl_solo *solo = solos.seats;
                const double later = wanted.finish - solo->finished;
                const double later_turns = wanted.finish * wanted.mean_rounds -
                                           solo->finished_turns - solos.turn * later;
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

// A game of so many rolls of 2 in a row. A 1 starts it again, or if `is_lost` leads to a trap.
static char *tightrope(int32_t steps, bool is_lost) {
    game board = game_create(4 + 2 * steps);
    board.start = 4;
    strcpy(board.die, "2");
    for (int32_t square = 2; square < board.squares; square++) {
        board.jump[square] = square < 4 || (square % 2 && is_lost) ? 1 : square % 2 ? 4 : square;
    }
    char *text = game_as_jump_list(&board);
    game_free(&board);
    return text;
}

TEST(a_finish_too_rare_for_a_double_still_has_a_length) {
    trial made;
    begin_trial(&made, tightrope(1500, true), "3");
    assert_true(figure_of(&made, SNL_MATCH_FINISH_PROBABILITY) <= 0); // 3 * 2^-1500
    assert_close(figure_of(&made, SNL_MATCH_MEAN_ROUNDS), 1500);
    assert_close(figure_of(&made, SNL_MATCH_MEAN_TURNS), 3 * 1499 + 2);
    assert_close(figure_of(&made, SNL_MATCH_P99_ROUNDS), 1500);
    assert_close(figure_of(&made, SNL_MATCH_MEAN_ROUNDS_FOR_ALL), 1500);
    end_trial(&made);

    // The second seat is one step nearer, and so twice as likely to win.
    double win = 0;
    begin_trial(&made, tightrope(800, true), RAW({"players":[4,6],"again":2}));
    assert_close(figure_of(&made, SNL_MATCH_FINISH_PROBABILITY), 3 * ldexp(1, -800));
    assert_close(figure_of(&made, SNL_MATCH_MEAN_TURNS), 5.0 / 3);
    assert_true(snl_match_win_probability(made.match, 1, &win));
    assert_close(win, ldexp(1, -799));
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
        assert_close(figure_of(&made, SNL_MATCH_FINISH_PROBABILITY), finish);
        assert_close(figure_of(&made, SNL_MATCH_MEAN_ROUNDS), mean);
        assert_close(figure_of(&made, SNL_MATCH_MEAN_ROUNDS_FOR_ALL), mean);
    }
    end_trial(&made);
}

TEST(one_player_agrees_with_the_linear_solve) {
    for (int32_t number = 0; number < GAME_RULE_SETS; number++) {
        game board = game_example(number, 150);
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

// --- Work ---

TEST(a_geometric_tail_saves_most_of_the_passes) {
    trial made;
    begin_trial(&made, tightrope(8, false), "4");
    figure_of(&made, SNL_MATCH_MEAN_ROUNDS_FOR_ALL);
    assert_true(solos_of(&made)->rounds.turn < solos_of(&made)->turn / 2);
    // And it is summed, where following it would take over 23 times the mean of 510 turns.
    assert_true(solos_of(&made)->turn < 15 * 510);
    end_trial(&made);
}

// Three sixes lead from 1 round to 1.
static const char ring[] = RAW({"squares":30,"jumps":[[19,1]]});

TEST(a_loop_of_one_roll_needs_no_iteration) {
    trial made;
    begin_trial(&made, strdup(ring), RAW({"players":2,"again":6}));
    figure_of(&made, SNL_MATCH_MEAN_ROUNDS);
    assert_int_equal(solos_of(&made)->rounds.order.loop_count, 1);
    assert_int_equal(solos_of(&made)->rounds.loop_work, 0);
    end_trial(&made);
}

// Each form of the edges is taken away in turn, once the graph is built.
TEST(an_ordinary_die_is_followed_by_its_six_edges) {
    double means[2];
    for (size_t by_sixes = 0; by_sixes < 2; by_sixes++) {
        trial made;
        begin_trial(&made, strdup(ring), RAW({"players":2,"again":6,"lose_turn":[8]}));
        figure_of(&made, SNL_MATCH_FINISH_PROBABILITY);
        snl_graph *graph = &made.match->race.solos.graph;
        if (by_sixes) {
            memset(graph->chances, 0, graph->edges.first[graph->nodes] * sizeof *graph->chances);
        } else {
            graph->sixes = NULL;
        }
        means[by_sixes] = figure_of(&made, SNL_MATCH_MEAN_ROUNDS);
        end_trial(&made);
    }
    assert_close(means[1], means[0]);
}

static int64_t steps_to_find_traps(const char *board) {
    trial made;
    begin_trial(&made, strdup(board), "2");
    assert_true(figure_of(&made, SNL_MATCH_FINISH_PROBABILITY) >= 1);
    const int64_t steps = SNL_STEPS_PER_POLL - made.call.steps_to_poll;
    end_trial(&made);
    return steps;
}

// On the second board, the only way on from 5 is down.
TEST(most_games_need_no_search_for_traps) {
    const int64_t climbing =
        steps_to_find_traps(RAW({"squares":900,"die":2,"jumps":[[2,8],[6,1]]}));
    const int64_t searched =
        steps_to_find_traps(RAW({"squares":900,"die":2,"jumps":[[2,8],[6,1],[7,1]]}));
    assert_true(searched - climbing > 900 * 2);
}

TEST(a_figure_takes_only_the_rounds_that_it_needs) {
    trial made;
    begin_trial(&made, tightrope(8, false), "4");
    figure_of(&made, SNL_MATCH_FINISH_PROBABILITY);
    assert_int_equal(solos_of(&made)->turn, 0);
    const double median = figure_of(&made, SNL_MATCH_MEDIAN_ROUNDS);
    assert_int_equal(solos_of(&made)->turn, median);
    figure_of(&made, SNL_MATCH_MEAN_ROUNDS);
    const uint32_t for_the_winner = solos_of(&made)->turn;
    figure_of(&made, SNL_MATCH_MEAN_ROUNDS_FOR_ALL);
    assert_true(for_the_winner < solos_of(&made)->turn);
    end_trial(&made);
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

// --- Calls that halt ---

static int64_t allocations_left;

static void *resize_while_allowed(void *block, size_t size) {
    return allocations_left-- == 0 ? NULL : realloc(block, size);
}

static snl_halt always_interrupted(void *handle) {
    (void)handle;
    return SNL_INTERRUPTED;
}

// Finds every figure, with each piece of memory an allocation of its own, until allocation number
// `allocations` fails or `steps` are spent. Returns why it stopped.
static snl_halt run_until(const snl_board *board, const char *players, int64_t allocations,
                          int64_t steps) {
    static const snl_host host = {.allocator = {.resize = resize_while_allowed, .release = free},
                                  .poll = always_interrupted};
    snl_call call;
    snl_call_begin(&call, &host, NULL, NULL, 0);
    allocations_left = allocations;
    call.steps_to_poll = steps;
    snl_match match = {.call = NULL};
    const snl_bytes text = {.bytes = (const uint8_t *)players, .size = strlen(players)};
    double value = 0;
    const bool answered = snl_match_open(&match, board, text, &call) &&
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
    assert_true(allocations > 20 && allocations_left == 0);
    int64_t steps = 1;
    while (run_until(&board, players, -1, steps) == SNL_INTERRUPTED) {
        steps += 1 + steps / 16;
    }
    assert_true(steps > 5000);
    snl_call_end(&call);
    free(board_text);
}

TEST(a_call_may_halt_anywhere) {
    static const char looped[] = RAW({"squares":20,"jumps":[[9,2],[14,3],[11,4]]});
    assert_can_halt_anywhere(strdup(looped), RAW({"players":[1,5],"again":[5,6],"lose_turn":[7]}));
    assert_can_halt_anywhere(strdup(looped), RAW({"players":2,"again":6,"third":"cancel"}));
    assert_can_halt_anywhere(tightrope(520, true), RAW({"players":2,"again":2}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeded_games_agree_with_the_naive_oracle),
        cmocka_unit_test(a_hundred_players_agree_with_the_naive_oracle),
        cmocka_unit_test(two_players_agree_with_a_direct_solve_of_their_joint_game),
        cmocka_unit_test(the_bounds_on_a_tail_are_never_below_it),
        cmocka_unit_test(a_finish_too_rare_for_a_double_still_has_a_length),
        cmocka_unit_test(one_player_agrees_with_the_linear_solve),
        cmocka_unit_test(a_geometric_tail_saves_most_of_the_passes),
        cmocka_unit_test(a_loop_of_one_roll_needs_no_iteration),
        cmocka_unit_test(an_ordinary_die_is_followed_by_its_six_edges),
        cmocka_unit_test(most_games_need_no_search_for_traps),
        cmocka_unit_test(a_figure_takes_only_the_rounds_that_it_needs),
        cmocka_unit_test(a_game_past_the_limit_is_refused_long_before_it),
        cmocka_unit_test(a_call_may_halt_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
