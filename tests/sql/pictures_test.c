// snl_svg and snl_text.
#include "sql/connection.h"

// An SQL expression for how often `part` stands in the column svg.
#define TIMES(part)                                                                                \
    FORMAT("(length(svg) - length(replace(svg, '%s', ''))) / %zu", part, strlen(part))

TEST(the_readme_shows_what_the_code_draws) {
    char *committed = read_file("docs/classic.svg");
    keep_board(committed);
    assert_answer("SELECT snl_svg(" CLASSIC ") = board FROM it", "1");
    free(committed);
}

TEST(an_svg_has_a_shape_for_each_jump_and_a_disc_for_each_move) {
    const char *counts =
        FORMAT("WITH routes(route) AS (VALUES (NULL), (0)), "
               "p(svg) AS (SELECT snl_svg(%s, NULL, route) FROM routes) "
               "SELECT %s, %s, %s, instr(svg, 'Shortest game: 7 moves') > 0 FROM p",
               CLASSIC, TIMES("\"snake\""), TIMES("\"ladder\""), TIMES("<circle"));
    assert_answer(counts, "10|9|7|1; 10|9|0|1");
}

TEST(an_svg_stands_alone_with_whole_coordinates) {
    assert_answer("CREATE TABLE drawn AS SELECT snl_svg(board) AS svg FROM boards UNION ALL "
                  "VALUES (snl_svg('[[-1]]')), (snl_svg(snl_random(40, 99, 99, 1), '{\"die\":1}'));"
                  "SELECT count(*) FROM drawn WHERE svg LIKE '<svg xmlns=%</svg>' "
                  "AND svg NOT LIKE '% id=%' AND svg NOT LIKE '%href%' AND svg NOT LIKE '%url(%' "
                  "AND svg NOT LIKE '%<s_r%' AND svg NOT LIKE '%<style%' "
                  "AND svg NOT GLOB '*[0-9].[0-9]*'",
                  "7");
    assert_answer(FORMAT("SELECT sum(%s = %s) FROM drawn", TIMES("<g"), TIMES("</g>")), "7");
}

TEST(a_route_that_bounces_walks_to_the_end_and_back) {
    assert_answer("SELECT snl_svg('{\"squares\":6,\"start\":5,\"die\":[3],\"overshoot\":\"bounce\","
                  "\"jumps\":[[4,6]]}') LIKE '%d=\"M472 73L572 73L372 73\"%'",
                  "1");
}

TEST(captions_give_the_verdict) {
    assert_answer("SELECT snl_svg(board) LIKE '%cannot be finished%', "
                  "snl_text(board) LIKE '%cannot be finished%' FROM boards WHERE id > 3",
                  "0|0; 1|1");
    assert_answer("SELECT snl_svg('[[-1,-1],[-1,-1]]') LIKE '%: 1 move<%'", "1");
}

TEST(text_shows_jumps_moves_and_a_short_top_row) {
    assert_answer(
        "SELECT snl_text('{\"squares\":5,\"columns\":3,\"die\":2,\"jumps\":[[1,3],[4,2]]}')",
        "+------+------+------+\n"
        "|      |5     |4   v2|\n"
        "|      |F   #2|      |\n"
        "+------+------+------+\n"
        "|1   ^3|2     |3     |\n"
        "|    #1|      |      |\n"
        "+------+------+------+\n"
        "^ ladder  v snake  # move  start off board  F finish  (fewest: 2 moves)");
    assert_answer("SELECT snl_text(" SIX ", NULL, 0) LIKE '%#%'", "0");
}

static void assert_aligned_within(const char *board, size_t most) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(db, "SELECT snl_text(?)", -1, &statement, NULL);
    sqlite3_bind_text(statement, 1, board, -1, SQLITE_STATIC);
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    const char *line = (const char *)sqlite3_column_text(statement, 0);
    const size_t width = strcspn(line, "\n");
    for (; strchr(line, '\n'); line += width + 1) {
        assert_int_equal(strcspn(line, "\n"), width);
    }
    assert_true(width <= most && strlen(line) <= 80);
    sqlite3_finalize(statement);
}

TEST(text_is_aligned_with_the_widest_labels) {
    assert_aligned_within(RAW({"squares":100,"jumps":[[99,100],[100,99]]}), 80);
    assert_aligned_within(RAW({"squares":100,"start":0,"die":1,"jumps":[]}), 80);
    assert_aligned_within(RAW({"squares":400,"jumps":[[399,398]]}), 161);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_readme_shows_what_the_code_draws),
        cmocka_unit_test(an_svg_has_a_shape_for_each_jump_and_a_disc_for_each_move),
        cmocka_unit_test(an_svg_stands_alone_with_whole_coordinates),
        cmocka_unit_test(a_route_that_bounces_walks_to_the_end_and_back),
        cmocka_unit_test(captions_give_the_verdict),
        cmocka_unit_test(text_shows_jumps_moves_and_a_short_top_row),
        cmocka_unit_test(text_is_aligned_with_the_widest_labels),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
