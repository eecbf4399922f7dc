// The solving functions, wherever SQL can use them.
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

TEST(names_and_column_orders_are_as_promised) {
#define COLUMNS(table)                                                                             \
    "SELECT group_concat(name, ' ') FROM pragma_table_xinfo('" table                               \
    "') WHERE name <> 'snl_call_key'"
    assert_answer(COLUMNS("snl_path"),
                  "move from_square roll landed to_square jump snl_board snl_rules");
    assert_answer(COLUMNS("snl_play"),
                  "move from_square roll landed to_square jump snl_board snl_rolls snl_rules");
    assert_answer(COLUMNS("snl_stats"),
                  "status error squares start_square snakes ladders min_moves shortest_games "
                  "finish_probability mean_moves stddev_moves median_moves p90_moves p99_moves "
                  "snl_board snl_rules snl_warning");
    assert_answer(COLUMNS("snl_distribution"), "moves probability cumulative snl_board snl_rules");
    assert_answer(COLUMNS("snl_positions"), "square probability snl_board snl_moves snl_rules");
    assert_answer(COLUMNS("snl_rounds"),
                  "rounds probability cumulative snl_board snl_players snl_rules");
    assert_answer(COLUMNS("snl_squares"),
                  "square grid_row grid_col jump_to moves_from_start moves_to_finish "
                  "finish_probability mean_moves mean_visits snl_board snl_rules");
    assert_answer(COLUMNS("snl_jumps"), "from_square to_square jump mean_uses min_moves_without "
                                        "mean_moves_without snl_board snl_rules");
}

TEST(null_gives_null_or_no_rows) {
    assert_answer("SELECT snl_min_moves(NULL), snl_valid(NULL, '['), snl_error(NULL), "
                  "snl_json(NULL), snl_grid(NULL), snl_svg(NULL), snl_text(NULL), "
                  "snl_random(5, 1, 1, NULL)",
                  "NULL|NULL|NULL|NULL|NULL|NULL|NULL|NULL");
    assert_answer("SELECT * FROM snl_path(NULL); SELECT * FROM snl_play(NULL, '[1]');"
                  "SELECT * FROM snl_play(" SIX ", NULL); SELECT * FROM snl_squares(NULL);"
                  "SELECT * FROM snl_positions(" SIX ", NULL); SELECT * FROM snl_rounds(NULL, 2);"
                  "SELECT * FROM snl_jumps(NULL); SELECT * FROM snl_distribution(NULL)",
                  "");
    assert_answer("SELECT snl_min_moves(" SIX ", NULL), count(*) FROM snl_path(" SIX ", NULL)",
                  "4|4");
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

TEST(keys_can_be_looked_up_in_any_order) {
#define LOOK_UP(column, table, key)                                                                \
    FORMAT("WITH k(n) AS (VALUES (2), (14), (3), (3), (4), (0), (-1), (2.5), (36), (37), (NULL), " \
           "('x')) SELECT group_concat(ifnull((SELECT %s FROM %s WHERE %s = n), '-'), ' '), "      \
           "(SELECT count(*) FROM k CROSS JOIN %s ON %s = n) FROM k",                              \
           column, table, key, table, key)
    assert_answer(LOOK_UP("landed", "snl_path(" SIX ")", "move"), "17 - 14 14 36 - - - - - - -|4");
    assert_answer(LOOK_UP("landed", "snl_play(" SIX ", '[2,2,2]')", "move"),
                  "5 - 7 7 - - - - - - - -|3");
    assert_answer(LOOK_UP("grid_col", "snl_squares(" SIX ")", "square"),
                  "1 1 2 2 3 - - - 0 - - -|6");
    assert_answer(LOOK_UP("to_square", "snl_jumps(" SIX ")", "from_square"),
                  "15 35 - - - - - - - - - -|2");
}

TEST(a_call_is_repeated_only_for_the_same_arguments) {
    assert_answer("WITH named(name, board) AS (VALUES ('six', " SIX "), ('plain', " PLAIN ")), "
                  "calls(wanted, rolls) AS (VALUES ('six', '[1]'), ('six', '[1]'), (NULL, '[1]'), "
                  "  ('six', '[1]'), ('six', '[2]'), ('plain', '[2]'), ('plain', '[1]')) "
                  "SELECT to_square "
                  "FROM calls, snl_play((SELECT board FROM named WHERE name = wanted), rolls)",
                  "15; 15; 15; 3; 3; 2");
    assert_answer("WITH b(board) AS (VALUES (1), (2), ('['), ('['), (NULL), (NULL)) "
                  "SELECT substr(error, 1, 6) FROM b, snl_stats(board)",
                  "$: 1 i; $: 2 i; line 1; line 1; $: the; $: the");
}

TEST(or_loses_no_rows) {
    assert_answer(MIXED "SELECT count(*) FROM b, snl_path(board) WHERE move = 1 OR roll = 6", "3");
    assert_answer("SELECT roll FROM snl_path WHERE (snl_board = " SIX " AND move = 1) OR "
                  "(snl_board = " PLAIN " AND move = 1) ORDER BY 1",
                  "1; 2");
    assert_answer("SELECT count(*) FROM snl_stats WHERE snl_board IN (" SIX ", " PLAIN ")", "2");
}

TEST(hidden_columns_return_the_arguments) {
    assert_answer("SELECT snl_board = " SIX ", snl_rolls, snl_rules FROM snl_play(" SIX ", '[3]')",
                  "1|[3]|NULL");
}

TEST(the_schema_may_use_everything_while_untrusted) {
    assert_answer("CREATE TABLE t(board CHECK (snl_valid(board)), form AS (snl_json(board)));"
                  "CREATE INDEX by_moves ON t(snl_min_moves(board, '{\"die\":2}'));"
                  "CREATE TABLE log(moves, mean);"
                  "CREATE TRIGGER added AFTER INSERT ON t BEGIN INSERT INTO log SELECT count(*), "
                  "  round(mean_moves) FROM snl_path(new.board), snl_stats(new.board); END;"
                  "CREATE VIEW v AS SELECT snl_version() > '', length(snl_svg(board)) > 0, "
                  "  from_square FROM t, snl_jumps(form);"
                  "INSERT INTO t VALUES (" SIX "); SELECT * FROM log; SELECT * FROM v;"
                  "PRAGMA integrity_check",
                  "4|13.0; 1|1|2; 1|1|14; 1|1|17; ok");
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
        "SELECT snl_min_moves('{\"squares\":9,\"jumps\":[],\"die\":3}', rules), min_moves "
        "FROM r, snl_stats('{\"squares\":9,\"jumps\":[],\"die\":3}', rules)",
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
    const answer given = ask_on(wide, "PRAGMA encoding = 'UTF-16be'; CREATE TABLE t(board);"
                                      "INSERT INTO t VALUES (" SIX "), (x'5b5b2d315d5d');"
                                      "SELECT snl_min_moves(board), min_moves, snl_grid('[[1]]') "
                                      "FROM t, snl_stats(board, '{}')");
    assert_string_equal(given.text, "4|4|[[-1]]; 0|0|[[-1]]");
    sqlite3_close(wide);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_is_solved),
        cmocka_unit_test(names_and_column_orders_are_as_promised),
        cmocka_unit_test(null_gives_null_or_no_rows),
        cmocka_unit_test(tables_join_in_any_order),
        cmocka_unit_test(keys_can_be_looked_up_in_any_order),
        cmocka_unit_test(a_call_is_repeated_only_for_the_same_arguments),
        cmocka_unit_test(or_loses_no_rows),
        cmocka_unit_test(hidden_columns_return_the_arguments),
        cmocka_unit_test(the_schema_may_use_everything_while_untrusted),
        cmocka_unit_test(the_sample_schema_skips_bad_rows_on_request),
        cmocka_unit_test(rules_override_the_board_and_may_change_from_row_to_row),
        cmocka_unit_test(rolls_are_replayed_under_each_overshoot_rule),
        cmocka_unit_test(text_and_blobs_read_in_a_utf16_database),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
