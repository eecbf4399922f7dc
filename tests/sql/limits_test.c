// Both sides of every limit.
#include "sql/connection.h"

#include "oracle/game.h"

// Each gives an SQL expression.
#define REPEATED(text, times) FORMAT("replace(hex(zeroblob(%d)), '00', '%s')", times, text)
#define PLAIN(squares) FORMAT("'{\"squares\":%d,\"jumps\":[]}'", squares)

static void assert_refused(const char *sql, const char *limit) {
    const answer given = ask_on(db, sql);
    if (given.status != SQLITE_ERROR || !strstr(given.text, "limit") ||
        !strstr(given.text, limit)) {
        fail_msg("%s gave %s", sql, given.text);
    }
}

// A refusal must come before the memory is taken.
static void assert_refused_cheaply(const char *sql, const char *limit) {
    const int64_t before = sqlite3_memory_used();
    sqlite3_memory_highwater(1);
    assert_refused(sql, limit);
    assert_true(sqlite3_memory_highwater(0) - before < 1000000);
}

TEST(squares) {
    assert_answer(FORMAT("SELECT snl_min_moves(%s)", PLAIN(16777216)), "2796203");
    assert_answer(RAW(SELECT snl_valid('{"rows":4096,"cols":4096,"jumps":[[1,16777216]]}')), "1");
    assert_refused_cheaply(FORMAT("SELECT snl_min_moves(%s)", PLAIN(16777217)), "16777216");
    assert_refused_cheaply("SELECT snl_json('{\"rows\":4097,\"cols\":4096,\"jumps\":[]}')",
                           "16777216");
    assert_int_equal(ask_on(db, "SELECT snl_random(4097, 0, 0, 0)").status, SQLITE_ERROR);
}

TEST(grid_side) {
    const char *largest = FORMAT("WITH r(row) AS (SELECT '[' || %s || '-1]') SELECT snl_min_moves("
                                 "'[' || replace(%s, 'r', row) || row || ']') FROM r",
                                 REPEATED("-1,", 4095), REPEATED("r,", 4095));
    const char *wide = FORMAT("SELECT snl_min_moves('[[' || %s || '-1]]')", REPEATED("-1,", 4096));
    const char *tall = FORMAT("SELECT snl_min_moves('[' || %s || '[1]]')", REPEATED("[1],", 4096));
    assert_answer(largest, "2796203");
    assert_refused_cheaply(wide, "4096");
    assert_refused_cheaply(tall, "4096");
}

TEST(nesting) {
#define NESTED(levels)                                                                             \
    FORMAT("SELECT snl_min_moves('{\"size\":1,\"jumps\":[],\"x\":' || %s || %s || '}')",           \
           REPEATED("[", levels), REPEATED("]", levels))
    assert_answer(NESTED(63), "0");
    assert_refused(NESTED(64), "64");
    assert_refused(FORMAT("SELECT snl_min_moves(%s)", REPEATED("[", 1000000)), "64");
}

TEST(dice) {
#define WITH_DIE(die) FORMAT("SELECT snl_min_moves(%s, '{\"die\":' || %s || '}')", PLAIN(101), die)
#define TWOS(faces) FORMAT("'[' || %s || ']'", REPEATED("2,", faces))
    assert_answer(WITH_DIE("100"), "1");
    assert_refused(WITH_DIE("101"), "100");
    assert_answer(WITH_DIE("'[100]'"), "1");
    assert_int_equal(ask_on(db, WITH_DIE("'[101]'")).status, SQLITE_ERROR);
    assert_answer(WITH_DIE("'\"10d10\"'"), "1");
    assert_refused(WITH_DIE("'\"11d2\"'"), "10");
    assert_refused(WITH_DIE("'\"2d51\"'"), "100");
    assert_answer(WITH_DIE(TWOS(1000)), "50");
    assert_refused(WITH_DIE(TWOS(1001)), "1000");
}

// A snake to square 1 on every `gap`th square.
static void keep_snakes(int32_t squares, int32_t snakes, int32_t gap, const char *die) {
    game example = game_create(squares);
    snprintf(example.die, sizeof example.die, "%s", die);
    for (int32_t square = gap; square <= snakes * gap; square += gap) {
        example.jump[square] = 1;
    }
    char *text = game_as_jump_list(&example);
    keep_board(text);
    free(text);
    game_free(&example);
}

static void assert_chance_refused(const char *limit) {
    assert_answer(
        "SELECT status, error LIKE '%limit%', min_moves > 0, shortest_games > 0, "
        "finish_probability, mean_moves, stddev_moves, median_moves FROM it, snl_stats(board)",
        "ok|1|1|1|NULL|NULL|NULL|NULL");
    assert_refused("SELECT mean_moves FROM it, snl_squares(board)", limit);
    assert_refused("SELECT mean_uses FROM it, snl_jumps(board)", limit);
    assert_refused("SELECT mean_moves_without FROM it, snl_jumps(board)", limit);
    assert_refused("SELECT * FROM it, snl_distribution(board)", limit);
    assert_refused("SELECT * FROM it, snl_positions(board, 1)", limit);
    assert_answer("SELECT moves_from_start, moves_to_finish = min_moves_without "
                  "FROM it, snl_squares(board), snl_jumps(board) LIMIT 1",
                  "0|1");
}

TEST(snakes_for_chance_figures) {
    keep_snakes(20011, 2000, 10, "6");
    assert_answer("SELECT error, mean_moves > 1e150 FROM it, snl_stats(board)", "NULL|1");
    keep_snakes(20011, 2001, 10, "6");
    assert_chance_refused("2000");
}

TEST(work_for_chance_figures) {
    keep_snakes(80000, 25, 1000, "100");
    assert_answer("SELECT error, mean_moves > 0 FROM it, snl_stats(board)", "NULL|1");
    keep_snakes(80001, 25, 1000, "100");
    assert_chance_refused("1000000000");
}

TEST(a_million_moves) {
    keep_snakes(39, 19, 2, "2"); // the wait for 19 heads in a row: a mean of 2^20 - 2
    assert_answer("SELECT median_moves / 1000, p90_moves FROM it, snl_stats(board)", "726|NULL");
    assert_answer("SELECT moves FROM it, snl_distribution(board) "
                  "WHERE moves > 999999 AND moves < 1000001",
                  "1000000");
    assert_refused("SELECT count(*) FROM it, snl_distribution(board)", "1000000");
    assert_answer("CREATE TABLE bounds AS SELECT 40 AS most;"
                  "SELECT count(*) FROM bounds, it, snl_distribution(board) WHERE moves <= most;"
                  "SELECT moves FROM it, snl_distribution(board), bounds WHERE moves IS most",
                  "22; 40");
    assert_answer(
        "SELECT moves FROM snl_distribution((SELECT board FROM it)) ORDER BY moves LIMIT 2",
        "19; 20");
    assert_close(
        ask_number("SELECT probability FROM it, snl_positions(board, 1e6) WHERE square = 39"),
        ask_number("SELECT cumulative FROM it, snl_distribution(board) WHERE moves = 1e6"));
    assert_refused("SELECT square FROM it, snl_positions(board, 1000001)", "1000000");
    assert_answer("SELECT rounds FROM it, snl_rounds(board, 2) WHERE rounds BETWEEN 1e6 AND 1e6",
                  "1000000");
    assert_refused("SELECT count(*) FROM it, snl_rounds(board, 2)", "1000000 rounds");
    assert_answer(
        "SELECT rounds FROM snl_rounds((SELECT board FROM it), 2) ORDER BY rounds LIMIT 2",
        "19; 20");
}

TEST(fewer_moves_on_a_large_board) {
    keep_board("{\"squares\":1000000,\"die\":1,\"start\":999000,\"jumps\":[]}");
    assert_answer("SELECT moves FROM it, snl_distribution(board)", "1000");
    keep_board("{\"squares\":1000000,\"die\":1,\"start\":998999,\"jumps\":[]}");
    assert_refused("SELECT * FROM it, snl_distribution(board)", "1000 moves");
    assert_refused("SELECT * FROM it, snl_rounds(board, 2)", "1000 rounds");
    assert_refused("SELECT * FROM it, snl_positions(board, 1001)", "0 to 1000,");
    assert_answer("SELECT mean_moves, median_moves FROM it, snl_stats(board)", "1001.0|NULL");
    assert_answer("SELECT * FROM it, snl_distribution(board) WHERE moves < 50", "");
}

TEST(percentiles_past_the_limit_though_the_shortest_game_is_not) {
    keep_board("{\"squares\":70000,\"jumps\":[],\"die\":[1,2,3,4,5,6,6]}");
    assert_answer(
        "SELECT min_moves, round(mean_moves), median_moves, p99_moves FROM it, snl_stats(board)",
        "11667|18154.0|NULL|NULL");
}

TEST(pictures) {
    assert_answer(FORMAT("SELECT instr(snl_svg(%s), '>10000<') > 0", PLAIN(10000)), "1");
    assert_answer(FORMAT("SELECT instr(snl_text(%s), '|10000 ') > 0", PLAIN(10000)), "1");
    assert_refused_cheaply(FORMAT("SELECT snl_svg(%s)", PLAIN(10001)), "10000");
    assert_refused_cheaply(FORMAT("SELECT snl_text(%s)", PLAIN(10001)), "10000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(squares),
        cmocka_unit_test(grid_side),
        cmocka_unit_test(nesting),
        cmocka_unit_test(dice),
        cmocka_unit_test(snakes_for_chance_figures),
        cmocka_unit_test(work_for_chance_figures),
        cmocka_unit_test(a_million_moves),
        cmocka_unit_test(fewer_moves_on_a_large_board),
        cmocka_unit_test(percentiles_past_the_limit_though_the_shortest_game_is_not),
        cmocka_unit_test(pictures),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
