// snl_judge.
#include "sql/allocations.h"

#include "oracle/naive.h"

#define WALL "(SELECT board FROM boards WHERE name = 'wall')"

typedef struct judged {
    const char *answer, *verdict; // the answer is an SQL expression
} judged;

static void assert_verdicts(const char *board, const judged *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const answer given = ask_on(db, FORMAT("SELECT snl_judge(%s, %s)", board, cases[i].answer));
        if (strcmp(given.text, cases[i].verdict) != 0) {
            fail_msg("%s is judged %s, not %s", cases[i].answer, given.text, cases[i].verdict);
        }
    }
}

TEST(a_number_may_be_spelled_in_any_way) {
    // clang-format off
    static const judged cases[] = {
        {"4",                          "correct"},
        {"4.0",                        "correct"},
        {"'4'",                        "correct"},
        {"'40e-1'",                    "correct"},
        {"'\"4\"'",                    "correct"},
        {"char(65279, 52, 13, 10)",    "correct"},
        {"CAST('4' AS BLOB)",          "correct"},
        {"3",                          "wrong number"},
        {"-1",                         "wrong number"},
        {"'-4'",                       "wrong number"},
        {"4294967300",                 "wrong number"},
        {"'4294967300'",               "wrong number"},
        {"'18446744073709551620'",     "wrong number"},
        {"-2147483648",                "wrong number"},
        {"'-2147483648'",              "wrong number"},
        {"4.000000000000001",          "unreadable"},
        {"'4.000000000000000000001'",  "unreadable"},
        {"9e999",                      "unreadable"},
        {"'4 moves'",                  "unreadable"},
        {"'4' || char(0)",             "unreadable"},
        {"'null'",                     "unreadable"},
        {"'true'",                     "unreadable"},
        {"'{\"moves\":4}'",            "unreadable"},
        {"' '",                        "unreadable"},
        {"x''",                        "unreadable"},
        {"NULL",                       "NULL"},
    };
    // clang-format on
    assert_verdicts(SIX, cases, COUNT(cases));
}

TEST(rolls_get_the_first_verdict_that_fits) {
    // clang-format off
    static const judged cases[] = {
        {"'[1,2,1,1]'",                    "correct"},
        {"' [1, 2.0, \"1\", 1,] // done'", "correct"},
        {"'[7,'",                          "unreadable"},
        {"'[7] x'",                        "unreadable"},
        {"'[1,2,1,1]]'",                   "unreadable"},
        {"'1,2,1,1'",                      "unreadable"},
        {"'\"[1,2,1,1]\"'",                "unreadable"},
        {"printf('%.99999c', '[')",        "unreadable"},
        {"'[7]'",                          "bad roll"},
        {"'[257,2,1,1]'",                  "bad roll"},
        {"'[1,2,1,1,-1]'",                 "bad roll"},
        {"'[1,null]'",                     "bad roll"},
        {"'[[1,2,1,1]]'",                  "bad roll"},
        {"'[]'",                           "unfinished"},
        {"'[1,2,1,6,6,6]'",                "unfinished"},
        {"'[1,2,1,1,1]'",                  "extra rolls"},
        {"'[1,2,1,6,1,1]'",                "extra rolls"},
        {"'[1,2,1,6,1]'",                  "not shortest"},
    };
    // clang-format on
    assert_verdicts(SIX, cases, COUNT(cases));
}

TEST(jsonb_is_judged_as_its_text_would_be) {
    // clang-format off
    static const judged cases[] = {
        {"x'1334'",                 "correct"},      // 4
        {"x'35342E30'",             "correct"},      // 4.0
        {"x'34307834'",             "correct"},      // 0x4
        {"x'232D31'",               "wrong number"}, // -1
        {"x'35342E35'",             "unreadable"},   // 4.5
        {"x'00'",                   "unreadable"},   // null
        {"x'8B1331133213311331'",   "correct"},      // [1,2,1,1]
        {"x'8B1331133213311337'",   "bad roll"},     // [1,2,1,7]
        {"x'8B13311332133113'",     "unreadable"},   // cut short
        {"x'0B'",                   "unfinished"},   // []
        {"CAST('[1, 2]' AS BLOB)",  "unfinished"},   // its first byte is a JSONB header too
    };
    // clang-format on
    assert_verdicts(SIX, cases, COUNT(cases));
}

TEST(a_blob_of_digits_is_text_unless_it_is_a_number_in_jsonb) {
    assert_answer("SELECT snl_judge('{\"size\":913,\"die\":1,\"jumps\":[]}', x'3931320A'), "
                  "snl_judge('{\"size\":124,\"die\":1,\"jumps\":[]}', x'33313233')",
                  "correct|correct");
    for (int32_t moves = 4123; moves <= 9123; moves += 1000) {
        assert_answer(FORMAT("SELECT snl_judge('{\"size\":%d,\"die\":1,\"jumps\":[]}', "
                             "CAST('%d' AS BLOB))",
                             moves + 1, moves),
                      "correct");
    }
}

TEST(boards_that_take_no_moves_or_cannot_be_finished) {
    static const judged wall[] = {
        {"-1", "correct"}, {"0", "wrong number"}, {"'[6,6,6]'", "unfinished"}};
    static const judged over[] = {{"0", "correct"}, {"'[]'", "correct"}, {"'[1]'", "extra rolls"}};
    assert_verdicts(WALL, wall, COUNT(wall));
    assert_verdicts("'[[-1]]'", over, COUNT(over));
}

TEST(only_the_board_and_the_rules_can_raise) {
    assert_error("SELECT snl_judge('[[2]]', 'x')",
                 "snl_judge: $[0][0]: 2 is not a square; use a whole number from 1 to 1, or -1 for "
                 "a plain square");
    assert_int_equal(ask_on(db, "SELECT snl_judge(" SIX ", 4, '{\"dye\":4}')").status,
                     SQLITE_ERROR);
    assert_answer("SELECT snl_judge(NULL, 4), snl_judge(" SIX ", 4, NULL), "
                  "snl_judge(" SIX ", '[1]', '{\"die\":\"2d6\"}')",
                  "NULL|correct|bad roll");
}

// Plays up to `count` random rolls, and writes them to `rolls`. Returns the verdict on them.
static const char *play_at_random(const game *example, int32_t count, uint64_t *seed, FILE *rolls) {
    naive_square *squares = naive_search(example, example->start);
    const int32_t fewest = squares[example->squares].moves;
    free(squares);
    int32_t at = example->start;
    int32_t moves = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t roll = 0;
        while (!example->ways[roll]) {
            roll = draw(seed, 1, 100);
        }
        fprintf(rolls, "%d,", roll);
        if (at != example->squares) {
            at = game_move(example, at, roll, &(int32_t){0});
            moves++;
        }
    }
    if (at != example->squares) {
        return "unfinished";
    }
    return moves < count ? "extra rolls" : moves > fewest ? "not shortest" : "correct";
}

TEST(random_games_under_every_rule_get_the_oracles_verdict) {
    uint64_t seed = 1;
    int32_t correct = 0;
    for (int32_t number = 0; number < 20 * GAME_RULE_SETS; number++) {
        game example = game_example(number, 16);
        char *board = game_as_jump_list(&example);
        text_builder rolls;
        text_begin(&rolls);
        const char *verdict = play_at_random(&example, draw(&seed, 0, 5), &seed, rolls.out);
        char *text = text_finish(&rolls);
        assert_answer(FORMAT("SELECT snl_judge('%s', '[%s]')", board, text), verdict);
        correct += strcmp(verdict, "correct") == 0;
        free(text);
        free(board);
        game_free(&example);
    }
    assert_true(correct > 50);
}

TEST(judging_survives_every_failed_allocation) {
    assert_survives_failed_allocations_with(
        "SELECT snl_judge(?1, 9), snl_judge(?1, 0.5), snl_judge(?1, zeroblob(9)), "
        "snl_judge(?1, '[' || replace(hex(zeroblob(20000)), '00', '5,') || ']', '{\"die\":5}')",
        RAW({"squares":100001,"jumps":[]}), SQLITE_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_may_be_spelled_in_any_way),
        cmocka_unit_test(rolls_get_the_first_verdict_that_fits),
        cmocka_unit_test(jsonb_is_judged_as_its_text_would_be),
        cmocka_unit_test(a_blob_of_digits_is_text_unless_it_is_a_number_in_jsonb),
        cmocka_unit_test(boards_that_take_no_moves_or_cannot_be_finished),
        cmocka_unit_test(only_the_board_and_the_rules_can_raise),
        cmocka_unit_test(random_games_under_every_rule_get_the_oracles_verdict),
        cmocka_unit_test(judging_survives_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
