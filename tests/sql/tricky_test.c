// snl_random's style 'tricky', against the wrong solvers that it is for.
#include "sql/dealt.h"

#include "oracle/mistakes.h"
#include "oracle/naive.h"
#include "sql/allocations.h"

static int32_t fewest_moves_from(const game *board, int32_t square) {
    naive_square *squares = naive_search(board, square);
    const int32_t moves = squares[board->squares].moves;
    free(squares);
    return moves;
}

// Seeds are a promise: these may never change. The sums cover every puzzle at many sizes.
TEST(seeds_give_the_boards_that_they_always_have) {
    assert_answer(
        "SELECT json_extract(snl_random(7, 7, 3, 1, 'tricky'), '$.jumps')",
        RAW({"5":28,"10":5,"13":11,"17":21,"26":17,"28":46,"30":5,"31":1,"32":25,"33":8}));
    assert_answer(
        "WITH RECURSIVE n(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM n LIMIT 600), "
        "r AS (SELECT n, 1 + n % 20 AS side, (1 + n % 20) * (1 + n % 20) / 3 AS most FROM n) "
        "SELECT sum(key * value) FROM r, json_each("
        "snl_random(side, most * 2 / 3, most / (3 + n % 7), n - 300, 'tricky'), '$.jumps')",
        "409931386");
    assert_answer("SELECT json_extract(snl_random(4096, 1, 3, 1, 'tricky'), '$.jumps')",
                  RAW({"2440":8391783,"8391783":16771746,"8391787":8391780,"10468153":10471650}));
}

static void check_promises(request wanted, int64_t seed) {
    game board = deal(wanted, seed, "tricky");
    for (int32_t square = 1; square <= board.squares; square++) {
        int32_t links = 0;
        for (int32_t at = square; board.jump[at] != at; at = board.jump[at]) {
            assert_true(++links <= wanted.snakes + wanted.ladders); // or there is a cycle
        }
    }
    assert_true(has_wall(&board) || fewest_moves_from(&board, 1) >= 0);
    game_free(&board);
}

TEST(every_request_within_the_limit_is_met_without_a_cycle) {
    for_small_and_extreme_requests(3, 30, check_promises);
    for (int64_t seed = 0; seed < 10; seed++) {
        check_promises((request){99, 3267, 0}, seed);
        check_promises((request){99, 0, 3267}, seed);
        check_promises((request){99, 3265, 2}, seed);
    }
}

// A wall that arose by chance would shut nearly every large, full board.
TEST(most_boards_can_be_finished_even_when_full_of_snakes) {
    static const request requests[] = {{5, 8, 0}, {7, 14, 2}, {10, 31, 2}, {40, 531, 2}};
    for (size_t i = 0; i < COUNT(requests); i++) {
        int32_t finished = 0;
        for (int64_t seed = 1; seed <= 200; seed++) {
            game board = deal(requests[i], seed, "tricky");
            finished += fewest_moves_from(&board, 1) >= 0;
            game_free(&board);
        }
        assert_in_range(finished, 140, 180);
    }
}

enum { SEEDS = 1000 };

static game tricky[SEEDS];
static int32_t answers[SEEDS];

static int deal_boards(void **state) {
    const int status = open_connection(state);
    for (int32_t i = 0; i < SEEDS && status == 0; i++) {
        tricky[i] = deal((request){10, 16, 8}, i + 1, "tricky");
        answers[i] = fewest_moves_from(&tricky[i], 1);
    }
    return status;
}

static int free_boards(void **state) {
    for (int32_t i = 0; i < SEEDS; i++) {
        game_free(&tricky[i]);
    }
    return close_connection(state);
}

// In percent, with the rolls in the order that suits the solver best. Only a wrong number for a
// board that can be finished counts, so that no percentage leans on the dead ends.
static int32_t percent_that_catch(jump_habit jumps, int32_t tests, int32_t marks) {
    int32_t caught[2] = {0, 0};
    for (int32_t i = 0; i < 2 * SEEDS; i++) {
        const int32_t given =
            solve_with_habits(&tricky[i / 2], (habits){jumps, tests, marks, i % 2, 0});
        caught[i % 2] += given != answers[i / 2] && given != NEVER_ENDS && answers[i / 2] >= 0;
    }
    return (100 * (caught[0] < caught[1] ? caught[0] : caught[1]) + SEEDS / 2) / SEEDS;
}

TEST(the_solver_is_right_when_it_has_no_bad_habit) {
    for (int32_t i = 0; i < SEEDS; i++) {
        assert_int_equal(
            solve_with_habits(&tricky[i], (habits){TAKES_ONE_JUMP, STOOD, STOOD, i % 2, 0}),
            answers[i]);
    }
}

// Seeds are fixed, so these percentages are exact. Each must be at least 10 for the style to be of
// use.

TEST(following_a_jump_that_ends_on_another_is_caught) {
    assert_int_equal(percent_that_catch(TAKES_EVERY_JUMP, STOOD, STOOD), 71);
    assert_int_equal(percent_that_catch(TAKES_TWO_JUMPS, STOOD, STOOD), 69);
}

TEST(never_taking_a_snake_is_caught) {
    assert_int_equal(percent_that_catch(AVOIDS_SNAKES, STOOD, STOOD), 69);
    assert_int_equal(percent_that_catch(IGNORES_SNAKES, STOOD, STOOD), 70);
}

TEST(one_visited_set_for_squares_landed_on_and_stood_on_is_caught) {
    assert_int_equal(percent_that_catch(TAKES_ONE_JUMP, LANDED, STOOD), 32);
    assert_int_equal(percent_that_catch(TAKES_ONE_JUMP, LANDED, LANDED | STOOD), 41);
    assert_int_equal(percent_that_catch(TAKES_ONE_JUMP, STOOD, LANDED | STOOD), 28);
    assert_int_equal(percent_that_catch(TAKES_ONE_JUMP, LANDED | STOOD, STOOD), 41);
    assert_int_equal(percent_that_catch(TAKES_ONE_JUMP, LANDED | STOOD, LANDED | STOOD), 67);
}

// Whatever such a solver then says, it is not -1. Nor can it tell by looking for a wall.
TEST(assuming_that_the_game_can_be_finished_is_caught) {
    int32_t dead_ends = 0;
    int32_t gates = 0;
    for (int32_t i = 0; i < SEEDS; i++) {
        dead_ends += answers[i] < 0;
        gates += answers[i] >= 0 && has_wall(&tricky[i]);
    }
    assert_int_equal(dead_ends, 220);
    assert_int_equal(gates, 297);
}

TEST(a_request_past_the_limit_is_refused) {
    assert_error("SELECT snl_random(10, 17, 17, 1, 'tricky')",
                 "snl_random: 17 snakes and 17 ladders do not fit; use 0 or more of each, and "
                 "together at most 33, a third of the squares");
}

TEST(dealing_survives_every_failed_allocation) {
    assert_survives_failed_allocations("SELECT snl_random(300, 900, 900, 1, 'tricky')");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_give_the_boards_that_they_always_have),
        cmocka_unit_test(every_request_within_the_limit_is_met_without_a_cycle),
        cmocka_unit_test(most_boards_can_be_finished_even_when_full_of_snakes),
        cmocka_unit_test(the_solver_is_right_when_it_has_no_bad_habit),
        cmocka_unit_test(following_a_jump_that_ends_on_another_is_caught),
        cmocka_unit_test(never_taking_a_snake_is_caught),
        cmocka_unit_test(one_visited_set_for_squares_landed_on_and_stood_on_is_caught),
        cmocka_unit_test(assuming_that_the_game_can_be_finished_is_caught),
        cmocka_unit_test(a_request_past_the_limit_is_refused),
        cmocka_unit_test(dealing_survives_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, deal_boards, free_boards);
}
