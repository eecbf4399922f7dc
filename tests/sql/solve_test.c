// The solver's functions, wherever SQL can use them. These tests also run on `make core`.
#include "oracle/naive.h"
#include "snl.h"
#include "sql/connection.h"

#define PLAIN "'[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]'"
#define WALLED "'[[1,1,-1],[1,1,1],[-1,1,1]]'"
#define THIRTY "'{\"squares\":30,\"jumps\":{\"3\":11,\"11\":19,\"27\":14,\"29\":4}}'"
#define MIXED                                                                                      \
    "WITH b(id, board) AS (VALUES (1, " SIX "), (2, " WALLED "), (3, " PLAIN "), (4, NULL)) "

TEST(a_board_is_solved) {
    assert_answer("SELECT snl_min_moves(" SIX "), snl_min_moves(" WALLED "), snl_version()",
                  "4|-1|" SNL_VERSION);
    assert_answer("SELECT * FROM snl_path(" SIX ")",
                  "1|1|1|2|15|ladder; 2|15|2|17|13|snake; 3|13|1|14|35|ladder; 4|35|1|36|36|NULL");
    assert_answer("SELECT snl_valid(" WALLED "), snl_error(" WALLED "), snl_valid('[')",
                  "1|NULL|0");
}

// The naive search knows only each square's predecessor, so the path is compared from its end.
static void assert_solved_as_by_naive_search(const game *example) {
    char *text = game_as_jump_list(example);
    keep_board(text);
    naive_square *squares = naive_search(example, example->start);
    const int32_t fewest = squares[example->squares].moves;
    assert_answer("SELECT snl_min_moves(board), (SELECT count(*) FROM snl_path(board)) FROM it",
                  FORMAT("%d|%d", fewest, fewest < 0 ? 0 : fewest));
    sqlite3_stmt *moves = prepare_on(
        db,
        "SELECT move, from_square, roll, to_square FROM it, snl_path(board) ORDER BY move DESC");
    for (int32_t at = example->squares; sqlite3_step(moves) == SQLITE_ROW;
         at = squares[at].previous) {
        assert_int_equal(sqlite3_column_int(moves, 0), squares[at].moves);
        assert_int_equal(sqlite3_column_int(moves, 1), squares[at].previous);
        assert_int_equal(sqlite3_column_int(moves, 2), squares[at].roll);
        assert_int_equal(sqlite3_column_int(moves, 3), at);
    }
    sqlite3_finalize(moves);
    free(squares);
    free(text);
}

TEST(seeded_games_are_solved_under_every_rule) {
    for (int32_t number = 0; number < 2 * GAME_RULE_SETS; number++) {
        game example = game_example(number, 900);
        assert_solved_as_by_naive_search(&example);
        game_free(&example);
    }
}

TEST(tables_join_in_any_order) {
    assert_answer(MIXED "SELECT id, count(*) FROM b, snl_path(board) GROUP BY id", "1|4; 3|2");
    assert_answer(MIXED "SELECT count(*) FROM snl_path(b.board), b", "6");
    assert_answer(MIXED "SELECT count(move) FROM b LEFT JOIN snl_path(board) GROUP BY id",
                  "4; 0; 2; 0");
    assert_answer(MIXED "SELECT (SELECT count(*) FROM snl_path(board)) FROM b", "4; 0; 2; 0");
    assert_answer(
        "SELECT count(*) FROM snl_path(" SIX ") a JOIN snl_path(" PLAIN ") b USING (move)", "2");
    assert_answer("SELECT move FROM snl_path(" SIX ") ORDER BY move DESC", "4; 3; 2; 1");
}

TEST(a_call_is_repeated_only_for_the_same_arguments) {
    assert_answer("WITH named(name, board) AS (VALUES ('six', " SIX "), ('plain', " PLAIN ")), "
                  "calls(wanted, rolls) AS (VALUES ('six', '[1]'), ('six', '[1]'), (NULL, '[1]'), "
                  "  ('six', '[1]'), ('six', '[2]'), ('plain', '[2]'), ('plain', '[1]')) "
                  "SELECT to_square "
                  "FROM calls, snl_play((SELECT board FROM named WHERE name = wanted), rolls)",
                  "15; 15; 15; 3; 3; 2");
}

TEST(or_loses_no_rows) {
    assert_answer(MIXED "SELECT count(*) FROM b, snl_path(board) WHERE move = 1 OR roll = 6", "3");
    assert_answer("SELECT roll FROM snl_path WHERE (snl_board = " SIX " AND move = 1) OR "
                  "(snl_board = " PLAIN " AND move = 1) ORDER BY 1",
                  "1; 2");
    assert_answer("SELECT count(*) FROM snl_path WHERE snl_board IN (" SIX ", " PLAIN ")", "6");
}

TEST(hidden_columns_return_the_arguments) {
    assert_answer("SELECT snl_board = " SIX ", snl_rolls, snl_rules FROM snl_play(" SIX ", '[3]')",
                  "1|[3]|NULL");
}

TEST(the_sample_schema_skips_bad_rows_on_request) {
    assert_answer("BEGIN; INSERT OR IGNORE INTO boards(name, board) "
                  "VALUES ('a', '[['), ('b', NULL), ('c', " PLAIN ");"
                  "SELECT name, fewest_moves FROM boards WHERE id > 4; ROLLBACK",
                  "wall|-1; c|2");
    assert_int_equal(ask_on(db, "INSERT INTO boards(board) VALUES ('[[')").status,
                     SQLITE_CONSTRAINT);
}

TEST(rules_override_the_board_and_may_change_from_row_to_row) {
    assert_answer(
        "WITH r(rules) AS (VALUES ('{\"die\":1}'), ('{\"die\":1}'), ('{\"die\":2}'), "
        "(NULL), ('{}'), (CAST('{\"start\":9}' AS BLOB)), ('{\"chain\":false}')) "
        "SELECT snl_min_moves('{\"squares\":9,\"jumps\":[],\"die\":3}', rules), "
        "(SELECT count(*) FROM snl_path('{\"squares\":9,\"jumps\":[],\"die\":3}', rules)) FROM r",
        "8|8; 8|8; 4|4; 3|3; 3|3; 0|0; 3|3");
    assert_answer("SELECT snl_min_moves(board, '{\"die\":12}') FROM boards WHERE id < 3", "5; 3");
    assert_answer("SELECT snl_valid('{\"squares\":9,\"jumps\":[[5,0]],\"dice\":2,\"startAt\":0}', "
                  "'{\"start\":0,\"die\":6}')",
                  "1");
}

TEST(rolls_are_replayed_under_each_overshoot_rule) {
#define LAST_MOVES(overshoot)                                                                      \
    "SELECT * FROM snl_play(" THIRTY ", '[2, 6, 6, 5, 3.0, \"2\", 1]', "                           \
    "'{\"overshoot\":\"" overshoot "\"}') WHERE move > 4"
    assert_answer(LAST_MOVES("stay"), "5|28|3|28|28|NULL; 6|28|2|30|30|NULL");
    assert_answer(LAST_MOVES("bounce"), "5|28|3|29|4|snake; 6|4|2|6|6|NULL; 7|6|1|7|7|NULL");
    assert_answer(LAST_MOVES("win"), "5|28|3|30|30|NULL");
    assert_answer("SELECT * FROM snl_play(" THIRTY ", '[6]', '{\"start\":29}')",
                  "1|29|6|29|29|NULL");
    assert_answer("SELECT * FROM snl_play(" THIRTY ", '[2]', '{\"chain\":true}')",
                  "1|1|2|3|19|ladder");
    assert_answer("SELECT * FROM snl_play(" THIRTY ", '[]')", "");
}

TEST(text_and_blobs_read_in_a_utf16_database) {
    sqlite3 *wide = connect_with_snl();
    const answer given =
        ask_on(wide, "PRAGMA encoding = 'UTF-16be'; CREATE TABLE t(board);"
                     "INSERT INTO t VALUES (" SIX "), (x'5b5b2d315d5d');"
                     "SELECT snl_min_moves(board), (SELECT count(*) FROM snl_path(board, '{}')), "
                     "snl_grid('[[1]]') FROM t");
    assert_string_equal(given.text, "4|4|[[-1]]; 0|0|[[-1]]");
    sqlite3_close(wide);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_is_solved),
        cmocka_unit_test(seeded_games_are_solved_under_every_rule),
        cmocka_unit_test(tables_join_in_any_order),
        cmocka_unit_test(a_call_is_repeated_only_for_the_same_arguments),
        cmocka_unit_test(or_loses_no_rows),
        cmocka_unit_test(hidden_columns_return_the_arguments),
        cmocka_unit_test(the_sample_schema_skips_bad_rows_on_request),
        cmocka_unit_test(rules_override_the_board_and_may_change_from_row_to_row),
        cmocka_unit_test(rolls_are_replayed_under_each_overshoot_rule),
        cmocka_unit_test(text_and_blobs_read_in_a_utf16_database),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
