// What the table adapter makes of a query's constraints.
#include "sql/allocations.h"

#define TWENTY "'{\"squares\":20,\"jumps\":[]}'"

TEST(an_or_keeps_its_rows_beside_a_null_argument) {
    assert_answer("SELECT moves FROM snl_distribution(" TWENTY
                  ", NULL) WHERE moves <= 5 OR moves = 7",
                  "4; 5; 7");
    assert_answer("WITH b(rules) AS (VALUES (NULL), ('{\"start\":2}')) "
                  "SELECT move FROM b, snl_path(" TWENTY ", rules) WHERE move = 1 OR move = 3",
                  "1; 3; 1; 3");
}

TEST(a_null_argument_keeps_its_rows_among_many_constraints) {
    static const char *const tests[] = {"square <> 0", "square >= 0", "grid_row < 9"};
    for (size_t i = 0; i < COUNT(tests); i++) {
        char sql[1024] = "SELECT count(*) FROM snl_squares(" TWENTY ", NULL) WHERE square NOT NULL";
        for (int32_t terms = 0; terms < 40; terms++) {
            const size_t size = strlen(sql);
            snprintf(sql + size, sizeof sql - size, " AND %s", tests[i]);
            assert_answer(sql, "20");
        }
    }
}

TEST(a_hidden_column_is_null_when_its_argument_is) {
    assert_answer("SELECT count(*) FROM snl_path(" TWENTY ") WHERE snl_rules IS NULL", "4");
    assert_answer("SELECT count(*) FROM snl_path(" TWENTY ", NULL) WHERE snl_rules NOT NULL", "0");
    assert_answer("SELECT status FROM snl_stats(NULL) WHERE snl_board IS NULL", "invalid");
}

// Each branch has a move 1, and the third repeats a row of the first.
#define THREE_CALLS                                                                                \
    "SELECT count(*), sum(to_square) FROM snl_path WHERE (snl_board = " SIX                        \
    " AND move <= 2) OR (snl_board = " TWENTY                                                      \
    " AND snl_rules = '{\"die\":19}') OR (snl_board = " SIX " AND move = 1)"

TEST(the_rows_of_different_calls_in_an_or_are_told_apart) {
    assert_answer(THREE_CALLS, "3|48");
    assert_survives_failed_allocations(THREE_CALLS);
}

TEST(a_bare_rowid_in_a_join_is_the_stored_tables) {
    const bool host_allows_it =
        ask_on(db, "CREATE TEMP TABLE w(a PRIMARY KEY) WITHOUT ROWID; SELECT rowid FROM boards, w")
            .status == SQLITE_OK;
    assert_answer("SELECT DISTINCT rowid FROM boards, snl_path(board) WHERE name = 'leetcode'",
                  host_allows_it ? "2" : "no such column: rowid");
}

TEST(a_wrong_number_of_arguments_is_an_error_that_shows_the_call) {
    assert_error("SELECT * FROM snl_path(" SIX ", NULL, 1)",
                 "snl_path: too many arguments; write snl_path(board, rules)");
    assert_error("SELECT * FROM snl_play(" SIX ")",
                 "snl_play: an argument is missing; write snl_play(board, rolls)");
}

TEST(a_row_value_in_a_list_matches_once) {
    static const char *const calls[][2] = {{"snl_squares", "square, 1"},
                                           {"snl_path", "move, 1"},
                                           {"snl_distribution", "moves, 1"},
                                           {"snl_jumps", "from_square, 1"}};
    for (size_t i = 0; i < COUNT(calls); i++) {
        assert_answer(FORMAT("SELECT count(*) FROM %s('{\"squares\":20,\"jumps\":[[4,5]]}') WHERE "
                             "(%s) IN (VALUES (4, 1), (4.5, 1), ('x', 1), (0, 2), (-1, 1))",
                             calls[i][0], calls[i][1]),
                      "1");
    }
}

// The tables of a join, outermost first.
static answer order_of(const char *join) {
    sqlite3_stmt *plan = prepare_on(db, FORMAT("EXPLAIN QUERY PLAN SELECT * FROM %s", join));
    answer order = {.text = ""};
    for (size_t size = 0; sqlite3_step(plan) == SQLITE_ROW;) {
        const char *step = strstr((const char *)sqlite3_column_text(plan, 3), " VIRTUAL TABLE");
        if (step) {
            order.text[size++] = step[-1];
        }
    }
    sqlite3_finalize(plan);
    return order;
}

TEST(a_join_probes_the_table_whose_key_it_gives) {
    assert_string_equal(
        order_of("boards, snl_jumps(board) j JOIN snl_squares(board) s ON s.square = j.to_square")
            .text,
        "js");
    assert_string_equal(
        order_of("boards, snl_squares(board) s JOIN snl_jumps(board) j ON s.square = j.to_square")
            .text,
        "js");
    assert_string_equal(order_of("boards, snl_squares(board) s JOIN snl_path(board) p ON s.square "
                                 "BETWEEN p.from_square AND p.landed")
                            .text,
                        "ps");
}

TEST(bounds_of_any_type_and_size_keep_the_right_rows) {
    // clang-format off
    static const char *const cases[][2] = {
        {"square > 17.5",                    "3"},  {"square >= 18",         "3"},
        {"square > 18",                      "2"},  {"square < 2.5",         "2"},
        {"square > -1e300 AND square < 1e300", "20"}, {"square > 4294967296", "0"},
        {"square > '17'",                    "3"},  {"square < 'x'",         "20"},
        {"square > x'00'",                   "0"},  {"square IS NULL + 0",   "0"},
        {"square > 5 AND square < 5",        "0"},  {"square = 3 AND square < 9", "1"},
        {"square > 1 AND square > 2 AND square > 3 AND square > 4 AND square > 5 AND square > 6 "
         "AND square > 7 AND square > 8 AND square > 9", "11"},
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_answer(FORMAT("SELECT count(*) FROM snl_squares(" TWENTY ") WHERE %s", cases[i][0]),
                      cases[i][1]);
    }
}

static int32_t answers_seen;

static void count_answer(sqlite3_context *context, int count, sqlite3_value **arguments) {
    (void)context, (void)count, (void)arguments;
    answers_seen++;
}

// SQLite itself looks for an interrupt only after the row, so seen() runs unless snl has stopped.
TEST(an_interrupt_stops_a_function_within_its_row) {
    static const char *const queries[] = {
        "SELECT seen(snl_min_moves(interrupt(board))) FROM it",
        "SELECT seen(snl_valid(interrupt(board))) FROM it",
        "SELECT seen(snl_error(interrupt(board))) FROM it",
        "SELECT seen(snl_random(interrupt(900), 99999, 99999, 1))",
        "SELECT seen(roll) FROM it, snl_path(interrupt(board))",
        "SELECT seen(status) FROM it, snl_stats(interrupt(board))",
    };
    define_interrupt();
    sqlite3_create_function(db, "seen", 1, SQLITE_UTF8, NULL, count_answer, NULL, NULL);
    keep_board("");
    assert_answer("UPDATE it SET board = '{\"squares\":9,\"jumps\":[],\"x\":[' || "
                  "replace(hex(zeroblob(200000)), '00', '1,') || '1]}'",
                  "");
    for (size_t i = 0; i < COUNT(queries); i++) {
        const answer given = ask_on(db, queries[i]);
        assert_int_equal(given.status, SQLITE_INTERRUPT);
        assert_string_equal(given.text, "interrupted");
        assert_int_equal(answers_seen, 0);
    }
    assert_answer("SELECT snl_min_moves(board) FROM it", "2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_or_keeps_its_rows_beside_a_null_argument),
        cmocka_unit_test(a_null_argument_keeps_its_rows_among_many_constraints),
        cmocka_unit_test(a_hidden_column_is_null_when_its_argument_is),
        cmocka_unit_test(the_rows_of_different_calls_in_an_or_are_told_apart),
        cmocka_unit_test(a_bare_rowid_in_a_join_is_the_stored_tables),
        cmocka_unit_test(a_wrong_number_of_arguments_is_an_error_that_shows_the_call),
        cmocka_unit_test(a_row_value_in_a_list_matches_once),
        cmocka_unit_test(a_join_probes_the_table_whose_key_it_gives),
        cmocka_unit_test(bounds_of_any_type_and_size_keep_the_right_rows),
        cmocka_unit_test(an_interrupt_stops_a_function_within_its_row),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
