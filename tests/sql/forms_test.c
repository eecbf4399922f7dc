// Converting and making boards, and the JSON reader against SQLite's own.
#include "sql/connection.h"

#include "oracle/game.h"

TEST(a_grid_survives_the_round_trip_and_no_answer_changes) {
    uint64_t seed = 5;
    for (int32_t round = 0; round < 100; round++) {
        const int32_t side = 1 + round % 13;
        game example = game_create(side * side);
        game_scatter_jumps(&example, &seed, draw(&seed, 0, 50));
        char *grid = game_as_grid(&example, ",");
        keep_board(grid);
        assert_answer("SELECT snl_grid(snl_json(board)) = board, "
                      "snl_json(snl_json(board)) = snl_json(board), "
                      "snl_svg(snl_json(board)) = snl_svg(board), "
                      "(SELECT count(*) FROM (SELECT * FROM snl_stats(board) UNION "
                      " SELECT * FROM snl_stats(snl_json(board)))) FROM it",
                      "1|1|1|1");
        free(grid);
        game_free(&example);
    }
}

TEST(results_are_marked_as_json) {
    assert_answer("SELECT json_array(snl_grid('[[1]]')), "
                  "json_type(json_array(snl_json('[[1]]')), '$[0]'), "
                  "json_type(json_array(snl_random(1, 0, 0, 0)), '$[0]')",
                  "[[[-1]]]|object|object");
}

// Seeds are a promise: these texts may never change.
TEST(seeds_give_the_boards_that_they_always_have) {
    // clang-format off
    static const struct { const char *sql, *wanted; } cases[] = {
        {"SELECT snl_random(4, 2, 2, 1)",
         RAW({"squares":16,"columns":4,"start":1,"die":6,"overshoot":"stay","chain":false,)
         RAW("jumps":{"7":13,"9":6,"10":14,"11":1}})},
        {"SELECT json_extract(snl_random(10, 5, 4, -9223372036854775807 - 1), '$.jumps')",
         RAW({"5":1,"10":47,"24":9,"43":40,"62":25,"73":99,"75":77,"79":37,"95":96})},
        {"SELECT json_extract(snl_random('4096', 1.0, 1, 2026), '$.jumps')",
         RAW({"4402361":3088455,"6038571":15395568})},
        {"SELECT sum(key * value) FROM json_each(snl_random(99, 3000, 267, 7), '$.jumps')",
         "58824560148"},
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_answer(cases[i].sql, cases[i].wanted);
    }
}

TEST(random_boards_keep_their_terms_even_when_full) {
    assert_answer(
        "WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds LIMIT 60), "
        "recipes AS (SELECT seed, 1 + seed % 30 AS side, "
        "  (1 + seed % 30) * (1 + seed % 30) / 3 AS jumps, seed % 4 AS part FROM seeds), "
        "made AS (SELECT *, jumps * part / 3 AS wanted, "
        "  snl_random(side, jumps * part / 3, jumps - jumps * part / 3, seed) AS board "
        "  FROM recipes) "
        "SELECT sum(snakes = wanted AND ladders = jumps - wanted AND NOT EXISTS ("
        "  SELECT 1 FROM snl_squares(board) WHERE moves_to_finish IS NULL "
        "  OR (jump_to IS NOT NULL AND square IN (1, side * side)) "
        "  OR jump_to IN (SELECT from_square FROM snl_jumps(board)))) "
        "FROM made, snl_stats(board)",
        "60");
}

// No piece can form a comment or unusual space, and the one leniency left is checked for by name.
TEST(strict_json_is_judged_as_sqlite_judges_it) {
    static const char *const pieces[] = {
        "[", "]", "{", "}", ",", ":",  "\"k\":", "\"",    "\\",   "\\n",   "\\u", "00eF",
        "0", "1", "-", ".", "e", "E+", "true",   "false", "null", "\"s\"", "x",   "\xC3\xA9"};
    uint64_t seed = 6;
    int32_t valid = 0;
    for (int32_t round = 0; round < 20000; round++) {
        text_builder builder;
        text_begin(&builder);
        fputs(round % 2 ? "{\"size\":1,\"jumps\":[],\"x\":[" : "{\"size\":1,\"jumps\":[],\"x\":[\"",
              builder.out);
        for (int32_t count = draw(&seed, 1, 5); count > 0; count--) {
            fputs(pieces[draw(&seed, 0, COUNT(pieces) - 1)], builder.out);
        }
        fputs(round % 2 ? "]}" : "\"]}", builder.out);
        char *text = text_finish(&builder);
        if (!strstr(text, ",]") && !strstr(text, ",}")) {
            keep_board(text);
            const answer given = ask_on(db, "SELECT snl_valid(board), json_valid(board) FROM it");
            if (given.text[0] != given.text[2]) {
                fail_msg("%s: %s", text, given.text);
            }
            valid += given.text[0] == '1';
        }
        free(text);
    }
    assert_in_range(valid, 4000, 12000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_survives_the_round_trip_and_no_answer_changes),
        cmocka_unit_test(results_are_marked_as_json),
        cmocka_unit_test(seeds_give_the_boards_that_they_always_have),
        cmocka_unit_test(random_boards_keep_their_terms_even_when_full),
        cmocka_unit_test(strict_json_is_judged_as_sqlite_judges_it),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
