// How snl_design reads its brief, and what it says when it cannot meet one.
#include "oracle/jsonb.h"
#include "sql/connection.h"

TEST(the_defaults_are_as_documented) {
    assert_answer("SELECT snl_design('{}') = snl_design('" RAW({"rows":10,"columns":10,"snakes":8,
                  "ladders":8,"free":[],"rules":{},"players":1,"seed":1}) "', NULL), "
                              "snl_design('{}') = "
                              "snl_design('{\"ROWS\":null,\"mean_turns\":null}'), "
                              "snl_design('{}') = snl_json(snl_design('{}')), snl_design(NULL, " SIX
                              ")",
         "1|1|1|NULL");
    assert_answer("SELECT round(mean_moves / 50, 1), squares, snakes, ladders "
                  "FROM snl_stats(snl_design('{\"columns\":12,\"meanRounds\":50}'))",
                  "1.0|120|10|10");
}

TEST(rules_are_written_into_the_result) {
    assert_answer("SELECT json_object('b', snl_design('{\"rows\":3,\"columns\":3,\"rules\":"
                  "{\"start\":0,\"die\":4,\"overshoot\":\"win\",\"chain\":true}}'))",
                  RAW({"b":{"squares":9,"columns":3,"start":0,"die":4,"overshoot":"win","chain":true,"jumps":{}}}));
    assert_answer("SELECT snl_design('{\"rules\":{\"die\":4}}', " CLASSIC ") = "
                  "snl_json(" CLASSIC ", '{\"die\":4}')",
                  "1");
}

TEST(each_seed_gives_its_own_board) {
    assert_answer("WITH seeds(seed) AS (VALUES (0), (1), (-1), (2), (1000000000), (1798718400), "
                  "  (-1798718400), (9223372036854775806), (9223372036854775807)) "
                  "SELECT count(DISTINCT snl_design(json_object('seed', seed))) FROM seeds",
                  "9");
}

TEST(a_brief_may_be_jsonb) {
    static const char text[] =
        RAW({"seed":17987184000,"mean_turns":60.5,"free":[5],
                                    "players":{"players":4,"again":6},"rules":{"die":[1,2,6]}});
    char *compact = strdup(ask_on(db, FORMAT("SELECT json('%s')", text)).text);
    const blob binary = jsonb_of(compact, NULL);
    sqlite3_stmt *statement =
        prepare_on(db, FORMAT("SELECT snl_design(?1) = snl_design('%s')", text));
    sqlite3_bind_blob(statement, 1, binary.bytes, (int)binary.size, free);
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    assert_int_equal(sqlite3_column_int(statement, 0), 1);
    sqlite3_finalize(statement);
    free(compact);
}

TEST(a_bad_brief_is_refused_with_its_place) {
    // clang-format off
    static const char *const cases[][2] = {
        {"[]",
         "brief $: [] is not an object such as {\"players\":4,\"mean_rounds\":20}"},
        {"{} x",
         "brief line 1, column 4: expected no more text after the closing bracket but found 'x'"},
        {RAW({"size":8}),
         "brief $.size: there is no such key; use rows, columns, snakes, ladders, free, rules, players, mean_rounds, mean_turns or seed"},
        {RAW({"rows":5,"Rows":6}),
         "brief $.Rows: this key is given twice; keep one"},
        {RAW({"rows":2}),
         "brief $.rows: 2 is not a number of rows; use 3 to 50"},
        {RAW({"columns":51}),
         "brief $.columns: 51 is not a number of columns; use 3 to 50"},
        {RAW({"snakes":-1}),
         "brief $.snakes: -1 is not a number of snakes for this board; use 0 to 20"},
        {RAW({"ladders":[[2,8]]}),
         "brief $.ladders: [[2,8]] is not a number of ladders for this board; use 0 to 20"},
        {RAW({"snakes":13}),
         "13 snakes and 8 ladders do not fit; use together at most 20, a fifth of the squares"},
        {RAW({"free":5}),
         "brief $.free: 5 is not a list of squares, such as [5,10,15]"},
        {RAW({"free":[5,37],"rows":6,"columns":6}),
         "brief $.free[1]: 37 is not a square of this board; use 1 to 36"},
        {RAW({"rules":"bounce"}),
         "brief $.rules: \"bounce\" is not an object such as {\"start\":0}"},
        {RAW({"rules":{"start":101}}),
         "brief $.rules.start: 101 is beyond the last square; use 0 to 100"},
        {RAW({"players":{"again":6}}),
         "brief $.players: \"players\" is missing; add a count, such as \"players\":4, or a list of their squares"},
        {RAW({"players":{"players":2,"again":6},"rules":{"die":4}}),
         "brief $.players.again: 6 is not a roll of this die; use one or a list of its rolls, which run from 1 to 4"},
        {RAW({"mean_rounds":0}),
         "brief $.mean_rounds: 0 is not a game's length; use 1 to 1000000"},
        {RAW({"mean_turns":"long"}),
         "brief $.mean_turns: \"long\" is not a game's length; use 1 to 1000000"},
        {RAW({"mean_turns":80,"mean_rounds":20}),
         "brief $.mean_turns: mean_rounds is given too; keep one target"},
        {RAW({"mean_rounds":5,"rules":{"start":100}}),
         "brief $.mean_rounds: the game starts on its last square, so it has no length"},
        {RAW({"seed":1.5}),
         "brief $.seed: 1.5 is not a whole number"},
        {RAW({"rows":3,"columns":4,"free":[5,6,7,8,9,10,11]}),
         "no board was found with room for every jump; try fewer free squares, or fewer snakes and ladders"},
        {RAW({"rules":{"die":"2d6"},"free":[99]}),
         "no board was found on which every token can always finish; try another die, the overshoot rule \"win\", other numbers of snakes and ladders, or fewer free squares"},
        {RAW({"rows":3,"columns":3,"mean_turns":9,"rules":{"die":1}}),
         "no board met the target; the nearest had a mean of 8.00 turns. Ask for that, or try more snakes, fewer ladders or more squares"},
        {RAW({"rows":50,"columns":50,"snakes":500,"ladders":0,"mean_rounds":99,"rules":{"die":3}}),
         "no board had a game short enough to follow to its end; try more ladders, fewer snakes or fewer squares"},
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_error(FORMAT("SELECT snl_design('%s')", cases[i][0]),
                     FORMAT("snl_design: %s", cases[i][1]));
    }
}

TEST(a_board_to_tune_has_its_own_size_and_a_limit) {
    assert_error("SELECT snl_design('{\"ladders\":3}', " SIX ")",
                 "snl_design: brief $.ladders: a board that is tuned keeps its size and its counts "
                 "of jumps; leave out this key, or the board");
    assert_error("SELECT snl_design('{}', '{\"squares\":2501,\"jumps\":[]}')",
                 "snl_design: the board has 2501 squares; the limit for a design is 2500");
    assert_error("SELECT snl_design('{}', 7)",
                 "snl_design: $: 7 is a number; pass JSON, as TEXT or a BLOB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_as_documented),
        cmocka_unit_test(rules_are_written_into_the_result),
        cmocka_unit_test(each_seed_gives_its_own_board),
        cmocka_unit_test(a_brief_may_be_jsonb),
        cmocka_unit_test(a_bad_brief_is_refused_with_its_place),
        cmocka_unit_test(a_board_to_tune_has_its_own_size_and_a_limit),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
