// The conventions that the functions of every module follow.
#include "sql/connection.h"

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

TEST(a_report_is_repeated_only_for_the_same_arguments) {
    assert_answer("WITH b(board) AS (VALUES (1), (2), ('['), ('['), (NULL), (NULL)) "
                  "SELECT substr(error, 1, 6), status FROM b, snl_stats(board)",
                  "$: 1 i|invalid; $: 2 i|invalid; line 1|invalid; line 1|invalid; "
                  "$: the|invalid; $: the|invalid");
    assert_answer("SELECT count(*) FROM snl_stats WHERE snl_board IN (" SIX ", '[[-1]]')", "2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_column_orders_are_as_promised),
        cmocka_unit_test(null_gives_null_or_no_rows),
        cmocka_unit_test(keys_can_be_looked_up_in_any_order),
        cmocka_unit_test(the_schema_may_use_everything_while_untrusted),
        cmocka_unit_test(a_report_is_repeated_only_for_the_same_arguments),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
