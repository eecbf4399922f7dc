// The exact text of the errors that statements raise.
#include "sql/refusals.h"

TEST(a_bad_board_is_raised_with_the_name_of_the_function) {
    // clang-format off
    static const refusal cases[] = {
        {"SELECT snl_min_moves('[[2]]')",
         "snl_min_moves: $[0][0]: 2 is not a square; use a whole number from 1 to 1, or -1 for a "
         "plain square"},
        {"SELECT * FROM snl_path('[[2]]')",
         "snl_path: $[0][0]: 2 is not a square; use a whole number from 1 to 1, or -1 for a "
         "plain square"},
        {"SELECT snl_min_moves(42)",
         "snl_min_moves: $: 42 is a number; pass JSON, as TEXT or a BLOB"},
        {"SELECT snl_min_moves(1.5)",
         "snl_min_moves: $: 1.5 is a number; pass JSON, as TEXT or a BLOB"},
        {"SELECT snl_min_moves(x'')",
         "snl_min_moves: $: the text is empty; expected a board, as a JSON grid [[...]] or jump "
         "list {...}"},
        {"SELECT snl_min_moves(x'5b5b315d5d00')",
         "snl_min_moves: line 1, column 6: expected no more text after the closing bracket but "
         "found '\\u0000'; or try snl_import"},
        {"SELECT snl_min_moves(x'fffe5b00')",
         "snl_min_moves: line 1, column 1: the bytes are UTF-16; save the file as UTF-8; or try "
         "snl_import"},
        {"SELECT snl_min_moves(x'005b005b')",
         "snl_min_moves: line 1, column 1: the bytes are UTF-16; save the file as UTF-8; or try "
         "snl_import"},
        {"SELECT snl_min_moves(x'3b2b1332')",
         "snl_min_moves: $[0][0]: 2 is not a square; use a whole number from 1 to 1, or -1 for a "
         "plain square"},
        {"SELECT snl_min_moves(x'cb043b232d')",
         "snl_min_moves: $: at byte 1 of the JSONB, expected a value that fits in the bytes that "
         "are left; the BLOB is damaged or cut short"},
        {"SELECT snl_min_moves(x'5b5b325d5d20')",
         "snl_min_moves: $[0][0]: 2 is not a square; use a whole number from 1 to 1, or -1 for a "
         "plain square"},
        {"SELECT snl_min_moves(x'5b5b22c0afeda080f4908080225d5d')",
         "snl_min_moves: $[0][0]: \"\\xC0\\xAF\\xED\\xA0\\x80\\xF4... is not a square; use a "
         "whole number from 1 to 1, or -1 for a plain square"},
    };
    // clang-format on
    assert_statements_refused(cases, COUNT(cases));
}

TEST(bad_rules_and_rolls_name_their_argument) {
    // clang-format off
    static const refusal cases[] = {
        {RAW(SELECT snl_min_moves('[[-1,-1],[-1,-1]]', '{"strat":0}')),
         RAW(snl_min_moves: rules $.strat: there is no such rule; use "start", "die", "overshoot" or
             "chain")},
        {RAW(SELECT snl_min_moves('[[-1,-1],[-1,-1]]', '{"start":5}')),
         "snl_min_moves: rules $.start: 5 is beyond the last square; use 0 to 4"},
        {"SELECT snl_min_moves('[[-1,-1],[-1,-1]]', '[6]')",
         RAW(snl_min_moves: rules $: [6] is not an object such as {"start":0})},
        {"SELECT snl_min_moves('[[-1,-1],[-1,-1]]', 6)",
         "snl_min_moves: rules $: 6 is a number; pass JSON, as TEXT or a BLOB"},
        {"SELECT * FROM snl_path('[[-1,-1],[-1,-1]]', '{} x')",
         "snl_path: rules line 1, column 4: expected no more text after the closing bracket but "
         "found 'x'"},
        {"SELECT * FROM snl_path('[[-1,-1],[-1,-1]]', 6)",
         "snl_path: rules $: 6 is a number; pass JSON, as TEXT or a BLOB"},
        {"SELECT * FROM snl_play('[[-1,-1],[-1,-1]]', '[3,7]')",
         "snl_play: rolls $[1]: 7 is not a roll of this die; use 1 to 6"},
        {RAW(SELECT * FROM snl_play('[[-1,-1],[-1,-1]]', '[3]', '{"die":[2,4]}')),
         "snl_play: rolls $[0]: 3 is not a roll of this die; use one of its faces, which run "
         "from 2 to 4"},
        {"SELECT * FROM snl_play('[[-1,-1],[-1,-1]]', '3,4')",
         "snl_play: rolls line 1, column 1: expected an array such as [2,6,3] but found '3'"},
        {"SELECT * FROM snl_play('[[-1,-1],[-1,-1]]', '[3,x]')",
         "snl_play: rolls line 1, column 4: expected a value but found 'x'"},
        {"SELECT * FROM snl_play('[[-1,-1],[-1,-1]]', 3)",
         "snl_play: rolls $: 3 is a number; pass JSON, as TEXT or a BLOB"},
    };
    // clang-format on
    assert_statements_refused(cases, COUNT(cases));
}

TEST(a_missing_argument_is_named) {
    // clang-format off
    static const refusal cases[] = {
        {"SELECT * FROM snl_path",
         "snl_path: an argument is missing; write snl_path(board)"},
        {"SELECT * FROM snl_play('[[-1,-1],[-1,-1]]')",
         "snl_play: an argument is missing; write snl_play(board, rolls)"},
    };
    // clang-format on
    assert_statements_refused(cases, COUNT(cases));
}

TEST(a_grid_never_changes_the_game) {
    // clang-format off
    static const refusal cases[] = {
        {RAW(SELECT snl_grid('{"size":30,"jumps":[]}')),
         "snl_grid: 30 squares in 10 columns are not an n x n grid; use snl_json"},
        {RAW(SELECT snl_grid('{"size":4,"jumps":[[1,3]]}')),
         RAW(snl_grid: a grid always plays with "start":1 and this board does not; use snl_json, or
             set that rule with snl_json(board, rules) first)},
        {RAW(SELECT snl_grid(snl_json('[[-1,-1],[-1,-1]]', '{"die":5}'))),
         RAW(snl_grid: a grid always plays with "die":6 and this board does not; use snl_json, or
             set that rule with snl_json(board, rules) first)},
        {RAW(SELECT snl_grid(snl_json('[[-1,-1],[-1,-1]]', '{"overshoot":"win"}'))),
         RAW(snl_grid: a grid always plays with "overshoot":"stay" and this board does not; use
             snl_json, or set that rule with snl_json(board, rules) first)},
        {RAW(SELECT snl_grid(snl_json('[[-1,-1],[-1,-1]]', '{"chain":true}'))),
         RAW(snl_grid: a grid always plays with "chain":false and this board does not; use snl_json,
             or set that rule with snl_json(board, rules) first)},
        {RAW(SELECT snl_grid('{"size":4,"start":1,"jumps":[[2,0]]}')),
         "snl_grid: square 2: a grid cannot hold its jump to square 0; use snl_json"},
    };
    // clang-format on
    assert_statements_refused(cases, COUNT(cases));
}

TEST(bad_integers) {
    // clang-format off
    static const refusal cases[] = {
        {"SELECT snl_random(0, 0, 0, 1)",
         "snl_random: side: 0 is out of range; use 1 to 4096"},
        {"SELECT snl_random(3, 2, 2, 1)",
         "snl_random: 2 snakes and 2 ladders do not fit; use 0 or more of each, and together at "
         "most 3, a third of the squares"},
        {"SELECT snl_random(3, -1, 2, 1)",
         "snl_random: -1 snakes and 2 ladders do not fit; use 0 or more of each, and together at "
         "most 3, a third of the squares"},
        {"SELECT snl_random(3, 1, 1.5, 1)",
         "snl_random: ladders: '1.5' is not an integer"},
        {"SELECT snl_random(3, 1, 1, '7 up')",
         "snl_random: seed: '7 up' is not an integer"},
        {"SELECT snl_svg('[[-1,-1],[-1,-1]]', NULL, 'no')",
         "snl_svg: options line 1, column 1: expected 0, 1 or an object such as "
         "{\"title\":\"Our game\"} but found 'no'"},
    };
    // clang-format on
    assert_statements_refused(cases, COUNT(cases));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_board_is_raised_with_the_name_of_the_function),
        cmocka_unit_test(bad_rules_and_rolls_name_their_argument),
        cmocka_unit_test(a_missing_argument_is_named),
        cmocka_unit_test(a_grid_never_changes_the_game),
        cmocka_unit_test(bad_integers),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
