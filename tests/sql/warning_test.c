// snl_warning, and the guards on keys that seem to set a rule.
#include "oracle/game.h"
#include "sql/allocations.h"

TEST(a_warning_names_what_was_ignored_or_assumed) {
    // clang-format off
    static const struct { const char *board, *wanted; } cases[] = {
        {RAW({"squares":9,"jumps":[],"Name":"a","id":7,"created_at":1,"$schema":"","players":[]}),
         "NULL"},
        {RAW({"squares":9,"jumps":[],"snl":{"players":4,"picture":{"route":false}}}),
         "NULL"},
        {"[[-1,-1],[-1,3]]",
         "NULL"},
        {RAW({"squares":9,"jumps":[[2,99]],"overshot":"win"}),
         "NULL"},
        {RAW({"squares":9,"jumps":[],"overshot":"win","end":9,"tiles":[],"":0}),
         RAW(ignored "overshot"; ignored "end", "tiles", "")},
        {RAW({"grid":[[-1]],"diceCount":1,"a\nb\u001b":2}),
         RAW(ignored "diceCount", "a\nb\u001b")},
        {RAW({"squares":12,"width":4,"height":3,"jumps":[]}),
         "NULL"},
        {RAW({"squares":12,"Width":400,"Height":300,"jumps":[]}),
         RAW(ignored "Width", "Height")},
        {RAW({"rows":10,"cols":10,"jumps":[[98,2]]}),
         "NULL"},
        {RAW({"totalSquares":120,"jumps":[[98,2]],"die":"2d6"}),
         RAW(no size given, so assumed 100 squares; ignored "totalSquares"; some games never end:
             square 99 is a trap)},
        {RAW({"squares":9,"start":0,"die":[2],"jumps":[]}),
         "some games never end: square 0 is a trap"},
        {RAW({"squares":9,"die":[2],"jumps":[]}),
         "NULL"},
        {RAW({"squares":1000000,"die":"2d6","jumps":[]}),
         "some games never end: square 999999 is a trap"},
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(cases); i++) {
        keep_board(cases[i].board);
        assert_answer("SELECT snl_warning(board) FROM it", cases[i].wanted);
        assert_answer("SELECT snl_warning FROM it, snl_stats(board)", cases[i].wanted);
    }
}

TEST(rules_count_and_bad_input_is_not_raised) {
    assert_answer(RAW(SELECT snl_warning('{"squares":9,"jumps":[]}', '{"die":[2,3]}')),
                      "some games never end: square 8 is a trap");
    assert_answer("SELECT snl_warning('[[-1]]', 'oops'), snl_warning(42), snl_warning(NULL)",
                  "NULL|NULL|NULL");
}

TEST(clutter_is_cut_short_and_crowds_out_no_rule) {
    text_builder board;
    text_begin(&board);
    fputs("{\"jumps\":[[98,2]],\"die\":\"2d6\"", board.out);
    for (int32_t i = 0; i < 40; i++) {
        fprintf(board.out, ",\"a_long_name_for_decoration_%d\":true", i);
    }
    fputs(",\"rollAgain\":true}", board.out);
    char *text = text_finish(&board);
    keep_board(text);
    assert_answer("SELECT snl_warning(board) FROM it",
                  "no size given, so assumed 100 squares; ignored \"rollAgain\"; ignored "
                  "\"a_long_name_for_decoration_0\", \"a_long_name_for_decoration_1\", "
                  "\"a_long_name_for_decoration_2\", "
                  "\"a_long_name_for_decoration_3\", \"a_long_name_for_decoration_4\" and more; "
                  "some games never end: square 99 is a trap");
    free(text);
}

TEST(the_trap_is_the_lowest_that_snl_squares_shows) {
    int32_t traps = 0;
    for (int32_t number = 0; number < 3 * GAME_RULE_SETS; number++) {
        game example = game_example(number, 80);
        char *text = game_as_jump_list(&example);
        keep_board(text);
        if (ask_number("SELECT snl_valid(board) FROM it") > 0) {
            const answer wanted = ask_on(
                db,
                "SELECT 'some games never end: square ' || min(square) || ' is a trap' FROM it, "
                "snl_squares(board) WHERE moves_from_start >= 0 AND moves_to_finish IS NULL");
            assert_answer("SELECT snl_warning(board) FROM it", wanted.text);
            traps += strcmp(wanted.text, "NULL") != 0;
        }
        free(text);
        game_free(&example);
    }
    assert_in_range(traps, 30, 400);
}

TEST(guards_need_a_whole_word_or_a_square) {
    // clang-format off
    static const struct { const char *member, *is_valid; } cases[] = {
        {RAW("indices":[1,2]),           "1"},
        {RAW("INDICES":2),               "1"},
        {RAW("prejudice":2),             "1"},
        {RAW("diet":"vegan"),            "1"},
        {RAW("DIESEL":2),                "1"},
        {RAW("die_count":2),             "0"},
        {RAW("diesides":8),              "0"},
        {RAW("numDice":2),               "0"},
        {RAW("NO_OF_DICE":2),            "0"},
        {RAW("RNGDice":2),               "0"},
        {RAW("use2dice":true),           "0"},
        {RAW("dice_sides":6),            "1"},
        {RAW("dieFaces":6),              "1"},
        {RAW("numDice":6),               "0"},
        {RAW("started_at":"2024-05-01"), "1"},
        {RAW("startedAt":1714521600),    "1"},
        {RAW("start_on_six":true),       "1"},
        {RAW("start_square":"0"),        "0"},
        {RAW("startPositions":[0,0]),    "0"},
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(cases); i++) {
        keep_board(FORMAT("{\"squares\":9,\"jumps\":[],%s}", cases[i].member));
        assert_answer("SELECT snl_valid(board) FROM it", cases[i].is_valid);
        assert_answer("SELECT snl_warning(board) IS NOT NULL FROM it", cases[i].is_valid);
    }
}

TEST(a_game_files_settings_are_not_taken_for_missing_jumps) {
    assert_answer(RAW(SELECT snl_valid('{"squares":9,"snakes":[],"snl":{"picture":{}}}'),
                      snl_valid('{"squares":9,"snakes":[],"snl":{}}'),
                      snl_valid('{"squares":9,"snakes":[],"snl":{"2":8}}')), "1|1|0");
}

TEST(every_allocation_of_a_warning_may_fail) {
    assert_survives_failed_allocations(
        RAW(SELECT snl_warning('{"squares":99999,"die":"2d6","jumps":[[9,2]],"x":1}')));
    assert_survives_failed_allocations(
        RAW(SELECT snl_warning FROM snl_stats('{"squares":99999,"die":"2d6","jumps":[],"x":1}')));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_warning_names_what_was_ignored_or_assumed),
        cmocka_unit_test(rules_count_and_bad_input_is_not_raised),
        cmocka_unit_test(clutter_is_cut_short_and_crowds_out_no_rule),
        cmocka_unit_test(the_trap_is_the_lowest_that_snl_squares_shows),
        cmocka_unit_test(guards_need_a_whole_word_or_a_square),
        cmocka_unit_test(a_game_files_settings_are_not_taken_for_missing_jumps),
        cmocka_unit_test(every_allocation_of_a_warning_may_fail),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
