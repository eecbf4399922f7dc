// snl_svg and snl_text.
#include "oracle/markup.h"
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

TEST(the_recipe_shows_the_board_that_it_draws) {
    char *recipes = read_file("docs/recipes.md");
    char *drawing = read_file("tests/sql/design_picture.sql");
    char *committed = read_file("docs/design.svg");
    const char *brief = strchr(drawing, '{');
    assert_non_null(strstr(recipes, FORMAT("%.*s}", (int)strcspn(brief, "}"), brief)));
    keep_board(committed);
    assert_answer(FORMAT("%s SELECT svg = board FROM picture, it", drawing), "1");
    free(committed);
    free(drawing);
    free(recipes);
}

TEST(an_svg_has_a_shape_for_each_jump_and_a_disc_for_each_move) {
    const char *counts =
        FORMAT("WITH routes(route) AS (VALUES (NULL), (0)), "
               "p(svg) AS (SELECT snl_svg(%s, NULL, route) FROM routes) "
               "SELECT %s, %s, %s, instr(svg, 'Shortest game: 7 moves') > 0 FROM p",
               CLASSIC, TIMES("\"snake\""), TIMES("\"ladder\""), TIMES("<circle"));
    assert_answer(counts, "10|9|7|1; 10|9|0|0");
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

TEST(without_the_route_nothing_gives_the_answer_away) {
    assert_answer(
        "WITH p(both) AS (SELECT snl_svg(board, NULL, 0) || snl_text(board, NULL, 0) "
        "FROM boards) SELECT count(*), sum(both LIKE '%shortest%' OR both LIKE '%fewest%' "
        "OR both LIKE '% move%' OR both LIKE '%cannot%' OR both LIKE '%route%') FROM p",
        "5|0");
}

// `lines` has a line end before each rule.
static void assert_rules_stated(const char *rules, const char *lines) {
    assert_answer(FORMAT("WITH p(text) AS (SELECT snl_text(%s, '%s', 0)) "
                         "SELECT substr(text, instr(text, 'F finish') + 8) FROM p",
                         SIX, rules),
                  lines);
    int32_t count = 0;
    for (const char *line = lines; *line++; line += strcspn(line, "\n"), count++) {
        assert_answer(FORMAT("SELECT instr(snl_svg(%s, '%s'), '>%.*s</text>') > 0", SIX, rules,
                             (int)strcspn(line, "\n"), line),
                      "1");
    }
    assert_answer(FORMAT("WITH p(svg) AS (SELECT snl_svg(%s, '%s', 0)) SELECT %s - 1 FROM p", SIX,
                         rules, TIMES("font-size=\"20\"")),
                  FORMAT("%d", count));
}

TEST(rules_are_stated_unless_they_are_the_defaults) {
    assert_rules_stated(RAW({"start":1,"die":[6,5,4,3,2,1],"overshoot":"stay"}), "");
    assert_rules_stated(RAW({"start":0}), "\nStart: off the board");
    assert_rules_stated(RAW({"die":8}), "\nDie: faces 1 to 8");
    assert_rules_stated(RAW({"die":[3]}), "\nDie: every roll is 3");
    assert_rules_stated(RAW({"die":[6,2,6,4]}), "\nDie: faces 2, 4, 6, 6");
    assert_rules_stated(RAW({"die":[2,2,2,2,2,2,2,2,2,2,2,2,2,9]}), "\nDie: 14 faces, from 2 to 9");
    assert_rules_stated(RAW({"overshoot":"win"}), "\nOvershoot: a roll past the finish wins");
    assert_rules_stated(RAW({"start":3,"die":"2d6","overshoot":"bounce","chain":true}),
                            "\nStart: on square 3"
                            "\nDie: 2d6, the sum of 2 dice of 6 faces"
                            "\nOvershoot: bounce back from the finish"
                            "\nChain: if a jump ends on another, take that too");
}

TEST(an_svg_uses_only_svg_1_1) {
    sqlite3_stmt *statement = prepare_on(db, "SELECT snl_svg(" CLASSIC ")");
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    assert_null(svg_fault((const char *)sqlite3_column_text(statement, 0)));
    sqlite3_finalize(statement);
}

// The first snake and the ninth cross, and by turns would both be green.
TEST(snakes_that_cross_differ_in_colour) {
    assert_answer("WITH p(svg) AS (SELECT snl_svg('{\"squares\":100,\"jumps\":[[20,12],[98,2],"
                  "[36,35],[34,33],[56,55],[54,53],[76,75],[74,73],[96,95]]}', NULL, 0)) "
                  "SELECT length(svg) - length(replace(svg, 'snake\" fill=\"#2f9e5b', "
                  "'snake\" fill=\"2f9e5b')) FROM p",
                  "1");
}

// Square 14's corner is at (370, 20), and the snake leaves it downwards.
TEST(a_snakes_end_is_written_above_its_head) {
    assert_answer("SELECT snl_svg('{\"squares\":15,\"columns\":5,\"jumps\":[[14,4]]}') "
                  "LIKE '%translate(422 82)%<text x=\"409\" y=\"40\">&#8595;4<%'",
                  "1");
}

TEST(labels_are_drawn_over_their_white_edges) {
    assert_answer("SELECT snl_svg(" SIX ") GLOB '*<g fill=\"#fff\" stroke=\"#fff\"*>&#8593;35<*"
                  "<g class=\"labels\">*>&#8593;35<*'",
                  "1");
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
        "^ ladder  v snake  # move  start off board  F finish  (fewest: 2 moves)\n"
        "Start: off the board\n"
        "Die: faces 1 to 2");
    assert_answer("SELECT snl_text(" SIX ", NULL, 0) LIKE '%#%'", "0");
}

static void assert_aligned_within(const char *board, size_t most) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(db, "SELECT snl_text(?)", -1, &statement, NULL);
    sqlite3_bind_text(statement, 1, board, -1, SQLITE_STATIC);
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    const char *line = (const char *)sqlite3_column_text(statement, 0);
    const size_t width = strcspn(line, "\n");
    for (; *line != '^'; line += width + 1) {
        assert_int_equal(strcspn(line, "\n"), width);
    }
    assert_true(width <= most && strcspn(line, "\n") <= 80);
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
        cmocka_unit_test(the_recipe_shows_the_board_that_it_draws),
        cmocka_unit_test(an_svg_has_a_shape_for_each_jump_and_a_disc_for_each_move),
        cmocka_unit_test(an_svg_stands_alone_with_whole_coordinates),
        cmocka_unit_test(a_route_that_bounces_walks_to_the_end_and_back),
        cmocka_unit_test(captions_give_the_verdict),
        cmocka_unit_test(without_the_route_nothing_gives_the_answer_away),
        cmocka_unit_test(rules_are_stated_unless_they_are_the_defaults),
        cmocka_unit_test(an_svg_uses_only_svg_1_1),
        cmocka_unit_test(snakes_that_cross_differ_in_colour),
        cmocka_unit_test(a_snakes_end_is_written_above_its_head),
        cmocka_unit_test(labels_are_drawn_over_their_white_edges),
        cmocka_unit_test(text_shows_jumps_moves_and_a_short_top_row),
        cmocka_unit_test(text_is_aligned_with_the_widest_labels),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
