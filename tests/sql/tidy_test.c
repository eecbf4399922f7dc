// snl_random's style 'tidy', measured by exact geometry, and the argument `style`.
#include "sql/dealt.h"

#include "sql/allocations.h"

// Asserts all that is promised of every tidy board.
static game deal_tidy(request wanted, int64_t seed) {
    const game board = deal(wanted, seed, "tidy");
    for (int32_t from = 1; from <= board.squares; from++) {
        assert_true(board.jump[from] == from || is_tidy_jump(&board, wanted.side, from));
    }
    assert_false(has_wall(&board));
    return board;
}

static void check_promises(request wanted, int64_t seed) {
    game board = deal_tidy(wanted, seed);
    game_free(&board);
}

// Seeds are a promise: these may never change. The last two get fewer passes and tries.
TEST(seeds_give_the_boards_that_they_always_have) {
    assert_answer("SELECT json_extract(snl_random(6, 3, 3, 1, 'tidy'), '$.jumps')",
                  RAW({"2":21,"8":19,"12":25,"20":3,"32":28,"34":23}));
    assert_answer(
        "WITH RECURSIVE n(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM n LIMIT 60), "
        "r AS (SELECT n, 1 + n % 20 AS side, (1 + n % 20) * (1 + n % 20) / 5 AS most FROM n) "
        "SELECT sum(key * value) FROM r, json_each("
        "snl_random(side, most / (2 + n / 20), most / (2 + n % 7), n - 30, 'tidy'), '$.jumps')",
        "23911720");
    assert_answer(
        "SELECT sum(key * value) FROM json_each(snl_random(4096, 9, 8, 1, 'tidy'), '$.jumps')",
        "1333350965758153");
    assert_answer(
        "SELECT sum(key * value) FROM json_each(snl_random(2000, 900, 0, 1, 'tidy'), '$.jumps')",
        "4732718361879218");
    assert_answer("SELECT sum(key + 3 * value) FROM json_each(snl_random(2100, 20000, 20000, 1, "
                  "'tidy'), '$.jumps')",
                  "353034756334");
}

TEST(every_request_within_the_limit_is_met) {
    for_small_and_extreme_requests(5, 3, check_promises);
    check_promises((request){61, 744, 0}, 1);
    check_promises((request){1000, 1, 1}, 1);
}

// --- Looks ---

static void assert_looks(request wanted, int64_t boards, faults most) {
    faults found = {0};
    for (int64_t seed = 1; seed <= boards; seed++) {
        game board = deal_tidy(wanted, seed);
        count_faults(&board, wanted.side, &found);
        game_free(&board);
    }
    assert_faults_at_most(found, most);
}

TEST(jumps_are_spread_mixed_and_seldom_cross) {
    assert_looks((request){6, 3, 3}, 100, (faults){.crossings = 5, .lopsided = 10, .uniform = 10});
    assert_looks((request){10, 8, 8}, 100, (faults){.crossings = 12, .covered_ends = 2});
    assert_looks((request){10, 10, 10}, 50, (faults){.crossings = 10});
    assert_looks((request){15, 16, 16}, 50, (faults){.crossings = 5});
}

// --- Arguments ---

TEST(a_request_past_the_limit_is_refused) {
    assert_error("SELECT snl_random(10, 11, 10, 1, 'tidy')",
                 "snl_random: 11 snakes and 10 ladders do not fit; use 0 or more of each, and "
                 "together at most 20, a fifth of the squares");
    assert_int_equal(ask_on(db, "SELECT snl_random(2, 0, 1, 1, 'tidy')").status, SQLITE_ERROR);
    assert_int_equal(ask_on(db, "SELECT snl_random(4097, 0, 0, 1, 'tidy')").status, SQLITE_ERROR);
}

TEST(a_style_is_named_in_either_case_and_is_plain_by_default) {
    assert_answer(
        "WITH styles(style) AS (VALUES (NULL), ('plain'), ('Tidy'), ('tidy'), ('tricky')) "
        "SELECT snl_random(6, 3, 3, 1, style) = snl_random(6, 3, 3, 1), "
        "snl_random(6, 3, 3, 1, style) = snl_random(6, 3, 3, 1, 'tidy') FROM styles",
        "1|0; 1|0; 0|1; 0|1; 0|0");
    static const char *const wrong[] = {"", "tid", "tidy ", "7"};
    for (size_t i = 0; i < COUNT(wrong); i++) {
        assert_error(
            FORMAT("SELECT snl_random(6, 3, 3, 1, '%s')", wrong[i]),
            FORMAT("snl_random: style: '%s' is not a style; use 'plain', 'tidy' or 'tricky'",
                   wrong[i]));
    }
}

TEST(dealing_survives_every_failed_allocation) {
    assert_survives_failed_allocations("SELECT snl_random(300, 2, 2, 1, 'tidy')");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_give_the_boards_that_they_always_have),
        cmocka_unit_test(every_request_within_the_limit_is_met),
        cmocka_unit_test(jumps_are_spread_mixed_and_seldom_cross),
        cmocka_unit_test(a_request_past_the_limit_is_refused),
        cmocka_unit_test(a_style_is_named_in_either_case_and_is_plain_by_default),
        cmocka_unit_test(dealing_survives_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
