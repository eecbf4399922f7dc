// The scripts in sql/, through the real shell.
#include "oracle/jsonb.h"
#include "sql/connection.h"
#include "sql/shell.h"

static scratch folder;

// A view, with a column that snl_stats has too, over every kind of row.
static int set_up(void **state) {
    (void)state;
    folder = scratch_create();
    scratch_write(
        &folder, "mixed.sql",
        "CREATE TABLE t(id, name, board, status);\n"
        "CREATE VIEW boards AS SELECT * FROM t;\n"
        "INSERT INTO t(id, name, board) VALUES (1, 'a,\"b\"', " SIX "),\n"
        "(2, '=1+1', '[[1,1,-1],[1,1,1],[-1,1,1]]'), (3, '<script>&' || char(0), '[[<b>]]'),\n"
        "(4, NULL, NULL), (5, ' @x', '{\"squares\":10001,\"die\":1,\"jumps\":[]}'),\n"
        "(6, -5, '[[-1]]'), ('+7', char(9) || 'x', '{\"squares\":2e7}');\n");
    scratch_run(&folder, "sqlite3 mixed.db <mixed.sql");
    return folder.status;
}

static int tear_down(void **state) {
    (void)state;
    scratch_remove(&folder);
    return 0;
}

#define READ(options, database, script)                                                            \
    "sqlite3 -readonly " options " " database " '.load ./snl' '.read sql/" script ".sql'"

static void assert_has(const char *part, int32_t times) {
    int32_t found = 0;
    for (const char *at = folder.output; (at = strstr(at, part)); at++) {
        found++;
    }
    if (found != times) {
        fail_msg("%s appears %d times, not %d, in %.2000s", part, found, times, folder.output);
    }
}

TEST(the_samples_are_added_only_once) {
    scratch_run(&folder,
                "sqlite3 :memory: '.load ./snl' '.read sql/schema.sql' '.read sql/samples.sql' "
                "'DELETE FROM boards WHERE id = 2' '.read sql/samples.sql' "
                "'SELECT group_concat(name) FROM (SELECT name FROM boards ORDER BY id)'");
    assert_string_equal(folder.output, "classic,two dice,pit,wall,leetcode\n");
}

// Shells differ in what they quote, so the CSV is read back.
TEST(the_report_has_every_row_and_no_formula) {
    scratch_run(
        &folder,
        READ("-csv -header", "mixed.db",
             "report") " >report.csv &&"
                       "sqlite3 :memory: '.mode csv' '.import report.csv r' '.mode list' "
                       "\"SELECT id, replace(name, char(9), '>'), status, error > '', min_moves, "
                       "finish_probability, mean_moves FROM r\"");
    assert_string_equal(folder.output, "1|a,\"b\"|ok|0|4|1.0|13.06\n"
                                       "2|'=1+1|unreachable|0||0.0|\n"
                                       "3|<script>&|invalid|1|||\n"
                                       "4||invalid|1|||\n"
                                       "5|' @x|ok|0|10000|1.0|10000.0\n"
                                       "6|-5|ok|0|0|1.0|0.0\n"
                                       "'+7|'>x|invalid|1|||\n");
}

TEST(no_script_lets_a_formula_begin_inside_a_cell) {
    scratch_write(&folder, "cells.sql",
                  "CREATE TABLE boards(id, name, board); INSERT INTO boards VALUES\n"
                  "('x;=1+1', '＝1+1', '{\"squares\":9,\"jumps\":{\"a;=b\":1}}'),\n"
                  "('y; z-1', 'a' || char(10) || ' \"@b', "
                  "'{\"squares\":9,\"die\":1,\"jumps\":[[3,2]],\"c;＋d\":1}');\n");
    scratch_run(&folder, "sqlite3 cells.db <cells.sql; for s in report check warnings; do "
                         "sqlite3 cells.db '.load ./snl' \".read sql/$s.sql\"; done");
    assert_has("'x;'=1+1|'＝1+1|invalid|'", 2);
    assert_has("a;'=b", 4);
    assert_has("y; z-1|'a\n' \"@b|", 3);
    assert_has("c;'＋d", 1);
}

TEST(the_report_follows_the_output_mode) {
    if (sqlite3_libversion_number() < 3033000) {
        skip();
    }
    scratch_run(&folder, READ("-json", "mixed.db", "report"));
    assert_has("\"status\":", 7);
    scratch_run(&folder,
                READ("-markdown", "mixed.db", "report") ";" READ("-box", "mixed.db", "report"));
    assert_has(" invalid ", 6);
}

TEST(the_check_lists_bad_boards_and_fails) {
    scratch_run(&folder, READ("", "mixed.db", "check"));
    assert_int_not_equal(folder.status, 0);
    assert_has("2|'=1+1|unreachable|", 1);
    assert_has("|invalid|", 3);
    assert_has("|ok|", 0);
    assert_has("every_board_is_valid_and_can_be_finished", 1);
}

TEST(the_check_passes_good_boards_silently) {
    scratch_run(&folder, "cp mixed.db good.db; sqlite3 good.db 'DELETE FROM t WHERE id <> 1';" READ(
                             "", "good.db", "check") " '.read sql/check.sql'");
    assert_string_equal(folder.output, "");
    assert_int_equal(folder.status, 0);
}

TEST(the_warnings_are_of_valid_boards_and_do_not_fail) {
    scratch_run(&folder, READ("", "mixed.db", "warnings"));
    assert_string_equal(folder.output, "2|'=1+1|some games never end: square 1 is a trap\n");
    assert_int_equal(folder.status, 0);
}

// Stores the board in a new database with the sample schema. Returns what the reports print, for
// the caller to free.
static char *reports_on(const void *board, size_t size, const char *type) {
    char hex[256] = "";
    assert_true(2 * size < sizeof hex);
    for (size_t i = 0; i < size; i++) {
        snprintf(hex + 2 * i, 3, "%02X", ((const uint8_t *)board)[i]);
    }
    char *insert =
        sqlite3_mprintf("INSERT INTO boards (board) VALUES (CAST(x'%s' AS %s));", hex, type);
    scratch_write(&folder, "insert.sql", insert);
    sqlite3_free(insert);
    return strdup(scratch_run(
        &folder, "rm -f one.db; sqlite3 one.db '.load ./snl' '.read sql/schema.sql' "
                 "'.read insert.sql' 'SELECT fewest_moves FROM boards' '.read sql/report.sql' "
                 "'.read sql/warnings.sql' '.read sql/gallery.sql' '.read sql/check.sql'"));
}

TEST(the_schema_and_the_reports_take_jsonb) {
    const char *json = RAW({"squares":20,"jumps":[[2,18]],"extra":1});
    const blob jsonb = jsonb_of(json, NULL);
    char *of_text = reports_on(json, strlen(json), "TEXT");
    char *of_jsonb = reports_on(jsonb.bytes, jsonb.size, "BLOB");
    assert_int_equal(folder.status, 0);
    assert_string_equal(of_jsonb, of_text);
    assert_has("2\n1||ok||20|0|1|2|", 1);
    assert_has("ignored \"extra\"", 3);
    free(of_jsonb);
    free(of_text);
    free(jsonb.bytes);
}

TEST(the_gallery_shows_every_board_and_escapes_text) {
    scratch_run(&folder, READ("", "mixed.db", "gallery"));
    assert_int_equal(folder.status, 0);
    assert_has("7 boards: 3 can be finished, 1 cannot, and 3 are invalid.", 1);
    assert_has("<section id=", 7);
    assert_has("<a href=\"#", 7);
    assert_has("<svg xmlns", 3);
    assert_has("<figure>", 3);
    assert_has("Invalid: ", 3);
    assert_has("too large to draw", 1);
    assert_has("&lt;script&gt;&amp;", 2);
    assert_has("&lt;b&gt;", 2);
    assert_has("<script", 0);
    assert_has("<b>", 0);
    assert_has("</html>", 1);
}

TEST(the_demo_solves_and_draws_on_a_terminal) {
    // The Makefile's own command, but with the library under test, which -o keeps it from building.
    scratch_run_on_terminal(&folder, "cd -P \"$OLDPWD\" && MAKEFLAGS= make -s -o all demo "
                                     "LIBRARY=\"${SNL_SHELL_LIBRARY#\"$PWD\"/}\"");
    assert_int_equal(folder.status, 0);
    assert_has("+------+------+------+------+------+------+\n", 7);
    assert_has("(fewest: 4 moves)", 1);
    assert_has("39.2", 1);
    assert_has("26.3 for 2 players, 21.7 for 3 players, 19.3 for 4 players\n", 1);
}

TEST(without_snl_a_database_reads_but_refuses_boards) {
    assert_string_equal(
        scratch_run(&folder, "sqlite3 boards.db 'SELECT sum(fewest_moves) FROM boards'"), "16\n");
    scratch_run(&folder, "sqlite3 boards.db \"INSERT INTO boards(board) VALUES ('[[1]]')\";"
                         "sqlite3 boards.db VACUUM");
    assert_has("function: snl_", 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_samples_are_added_only_once),
        cmocka_unit_test(the_report_has_every_row_and_no_formula),
        cmocka_unit_test(no_script_lets_a_formula_begin_inside_a_cell),
        cmocka_unit_test(the_report_follows_the_output_mode),
        cmocka_unit_test(the_check_lists_bad_boards_and_fails),
        cmocka_unit_test(the_check_passes_good_boards_silently),
        cmocka_unit_test(the_warnings_are_of_valid_boards_and_do_not_fail),
        cmocka_unit_test(the_schema_and_the_reports_take_jsonb),
        cmocka_unit_test(the_gallery_shows_every_board_and_escapes_text),
        cmocka_unit_test(the_demo_solves_and_draws_on_a_terminal),
        cmocka_unit_test(without_snl_a_database_reads_but_refuses_boards),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
