// The exact text of each error in a board.
#include "sql/refusals.h"

#define OR_IMPORT "; or try snl_import"

TEST(bad_syntax_names_the_line_and_column) {
    // clang-format off
    static const refusal cases[] = {
        {"",
         "$: the text is empty; expected a board, as a JSON grid [[...]] or jump list {...}"},
        {"[[-1,-1],\n[-1 -1]]",
         "line 2, column 5: expected ',' or ']' but found '-1'" OR_IMPORT},
        {"[[-1,-1],\r\n\r[-1,",
         "line 3, column 5: expected a value but the text ends" OR_IMPORT},
        {"[[-1,- 1]]",
         "line 1, column 7: expected a digit but found ' '" OR_IMPORT},
        {"[[01]]",
         "line 1, column 3: expected a number without a leading zero but found '01'" OR_IMPORT},
        {"[[1.]]",
         "line 1, column 5: expected a digit but found ']'" OR_IMPORT},
        {"[[1e+]]",
         "line 1, column 6: expected a digit but found ']'" OR_IMPORT},
        {"[[nul]]",
         "line 1, column 3: expected a value but found 'nul'" OR_IMPORT},
        {"[[-1]] x",
         "line 1, column 8: expected no more text after the closing bracket but found 'x'"
         OR_IMPORT},
        {"[[-1]] /* open",
         "line 1, column 8: this comment is never closed; end it with */" OR_IMPORT},
        {"[[/1]]",
         "line 1, column 3: expected a value but found '/1'" OR_IMPORT},
        {"{'squares':9}",
         "line 1, column 2: expected a key in double quotes but found ''squares''" OR_IMPORT},
        {RAW({"squares" 9}),
         "line 1, column 12: expected ':' but found '9'" OR_IMPORT},
        {RAW({"squares":9 "jumps":[]}),
         RAW(line 1, column 14: expected ',' or '}' but found '"jumps"') OR_IMPORT},
        {"{\"é\":\"a\\x\"}",
         "line 1, column 8: expected an escape such as \\\\ or \\u00e9 but found '\\x\"'"
         OR_IMPORT},
        {"{\"a\":\"\\u12g4\"}",
         "line 1, column 7: expected an escape such as \\\\ or \\u00e9 but found '\\u12g4\"'"
         OR_IMPORT},
        {"{\"a\":\"b\n\"}",
         "line 1, column 8: expected the string's closing '\"' but the line ends" OR_IMPORT},
        {"{\"a\":\"b\t\"}",
         "line 1, column 8: expected the string's closing '\"' but found a tab; write it as \\t"
         OR_IMPORT},
        {"\357\273\277[[\033[2J]]",
         "line 1, column 3: expected a value but found '\\u001B'" OR_IMPORT},
        {"```json\n[[-1]]\n```",
         "line 1, column 1: found a Markdown fence; keep only the JSON inside it" OR_IMPORT},
        {RAW("[[-1]]"),
         "$: the JSON is encoded twice, as a string; unwrap it with json_extract(value, '$')"
         OR_IMPORT},
        {"42",
         "$: 42 is not a board, as a JSON grid [[...]] or jump list {...}"},
        {"board.json",
         "line 1, column 1: expected a board, as a JSON grid [[...]] or jump list {...} but "
         "found 'board.json'" OR_IMPORT},
        {"{die: 6}",
         "line 1, column 2: expected a key in double quotes but found 'die'" OR_IMPORT},
        {"Here it is:\n```\n[[-1]]\n```",
         "line 2, column 1: found a Markdown fence; keep only the JSON inside it" OR_IMPORT},
        {"\"\\n [[-1]]\"",
         "$: the JSON is encoded twice, as a string; unwrap it with json_extract(value, '$')"
         OR_IMPORT},
        {RAW("north"),
         RAW($: "north" is not a board, as a JSON grid [[...]] or jump list {...})},
    };
    // clang-format on
    assert_boards_refused(cases, COUNT(cases));
}

TEST(bad_grids) {
    // clang-format off
    static const refusal cases[] = {
        {"[]",
         "$: the grid is empty; the smallest is [[-1]]"},
        {"[[]]",
         "$[0]: this row has 0 cells but the grid has 1 row; a grid must be square"},
        {"[-1,-1]",
         "$[0]: -1 is not a row; a grid is an array of arrays, such as [[-1,-1],[-1,3]]"},
        {RAW([{"from":16,"to":6}]),
         RAW($[0]: {"from":16,"to":6} is not a row; write a list of jumps as
             {"squares":100,"jumps":[...]})},
        {"[[16,6],[47,26],[49,11]]",
         RAW($: the rows look like [from,to] pairs, not a square grid; write them as
             {"squares":100,"jumps":[[16,6],...]})},
        {"[[-1,-1,-1],[-1,-1],[-1,-1,-1]]",
         "$[1]: this row has 2 cells but the grid has 3 rows; a grid must be square"},
        {"[[-1],[-1,-1]]",
         "$[0]: this row has 1 cell but the grid has 2 rows; a grid must be square"},
        {"[[-1,-1],[-1,-1,-1]]",
         "$[1]: this row has 3 cells but the grid has 2 rows; a grid must be square"},
        {"[[-1,-1,-1],[99,-1,-1],[-1,-1,-1]]",
         "$[1][0]: 99 is not a square; use a whole number from 1 to 9, or -1 for a plain square"},
        {"[[-1,0],[-1,-1]]",
         "$[0][1]: 0 is not a square; use a whole number from 1 to 4, or -1 for a plain square"},
        {"[[-1,-1],[-1,-2]]",
         "$[1][1]: -2 is not a square; use a whole number from 1 to 4, or -1 for a plain square"},
        {"[[2.5]]",
         "$[0][0]: 2.5 is not a square; use a whole number from 1 to 1, or -1 for a plain square"},
        {"[[1.0000000000000000000001]]",
         "$[0][0]: 1.0000000000000000000001 is not a square; use a whole number from 1 to 1, or "
         "-1 for a plain square"},
        {"[[4294967297]]",
         "$[0][0]: 4294967297 is not a square; use a whole number from 1 to 1, or -1 for a plain "
         "square"},
        {"[[1e99999999999999999999]]",
         "$[0][0]: 1e99999999999999999999 is not a square; use a whole number from 1 to 1, or -1 "
         "for a plain square"},
        {"[[true]]",
         "$[0][0]: true is not a square; use a whole number from 1 to 1, or -1 for a plain square"},
        {"[[[-1]]]",
         "$[0][0]: [-1] is not a square; use a whole number from 1 to 1, or -1 for a plain square"},
        {RAW([["1x"]]),
         RAW($[0][0]: "1x" is not a square; use a whole number from 1 to 1, or -1 for a plain
             square)},
        {RAW([["éééééééééééééééééééééééééééééééééééééééé"]]),
         "$[0][0]: \"ééééééééééééé... is not a square; use a whole number from 1 to 1, or -1 for "
         "a plain square"},
        {"[[\"\342\201\240\302\205\342\200\213\357\273\277\"]]",
         "$[0][0]: \"\\u2060\\u0085\\u200B\\uFEFF\" is not a square; use a whole number from 1 "
         "to 1, or -1 for a plain square"},
        {RAW({"grid":[[-1,-1],[7,-1]]}),
         "$.grid[1][0]: 7 is not a square; use a whole number from 1 to 4, or -1 for a plain "
         "square"},
    };
    // clang-format on
    assert_boards_refused(cases, COUNT(cases));
}

TEST(bad_jumps) {
    // clang-format off
    static const refusal cases[] = {
        {RAW({"squares":30,"jumps":null}),
         RAW($.jumps: null is not a list of jumps; write [[16,6]] or {"16":6}, or [] for none)},
        {RAW({"squares":30,"jumps":[7]}),
         RAW($.jumps[0]: 7 is not a jump; write [from,to] or {"from":16,"to":6})},
        {RAW({"squares":30,"jumps":[[7]]}),
         "$.jumps[0]: [7] is not a pair; write [from,to]"},
        {RAW({"squares":30,"jumps":[[7,8,9]]}),
         "$.jumps[0]: [7,8,9] is not a pair; write [from,to]"},
        {RAW({"squares":30,"jumps":[[7,-1]]}),
         "$.jumps[0][1]: -1 is not a square; use a whole number from 1 to the number of squares"},
        {RAW({"squares":30,"jumps":[[7,99999999]],"name":"some room to look ahead"}),
         "$.jumps[0][1]: 99999999 is not a square; use a whole number from 1 to the number of "
         "squares, which is at most 16777216"},
        {RAW({"squares":30,"jumps":{"x y":3}}),
         RAW($.jumps."x y": "x y" is not a square; use a whole number from 1 to the number of
             squares)},
        {RAW({"squares":30,"jumps":{"7":"x"}}),
         RAW($.jumps.7: "x" is not a square; use a whole number from 1 to the number of squares)},
        {RAW({"squares":30,"jumps":[{"from":7}]}),
         RAW($.jumps[0]: {"from":7} needs "from" and "to" or "start" and "end"; under "snakes" or
             "ladders", head and tail or top and bottom also work)},
        {RAW({"squares":30,"jumps":[{"head":7,"tail":3}]}),
         RAW($.jumps[0]: {"head":7,"tail":3} needs "from" and "to" or "start" and "end"; under
             "snakes" or "ladders", head and tail or top and bottom also work)},
        {RAW({"squares":30,"jumps":[{"from":7,"to":3,"start":7,"end":4}]}),
         "$.jumps[0]: this jump goes both from 7 to 3 and from 7 to 4; keep one pair of keys"},
        {RAW({"squares":30,"jumps":[{"from":7,"to":"x"}]}),
         RAW($.jumps[0].to: "x" is not a square; use a whole number from 1 to the number of
             squares)},
        {RAW({"size":9,"snakes______________________________":[{"éééééééééééééééééééé":1}]}),
         "$.\"snakes______________________...\"[0]: {\"ééééééééééééé... needs \"from\" and "
         "\"to\" or \"start\" and \"end\"; under \"snakes\" or \"ladders\", head and tail or top "
         "and bottom also "},
        {"{\"size\":9,\"ladders______________________________\":[[1,2],[1,2],[1,2],[1,2],[1,2],[1,"
         "2],[1,2],[1,2],[1,2],[1,2],{\"éééééééééééééééééééé\":1}]}",
         "$.\"ladders_____________________...\"[10]: {\"ééééééééééééé... needs \"from\" and "
         "\"to\" or \"start\" and \"end\"; under \"snakes\" or \"ladders\", head and tail or top "
         "and bottom also"},
        {RAW({"squares":30,"jumps":[{"from":7,"From":7,"to":3}]}),
         "$.jumps[0].From: this key is given twice; keep one"},
        {RAW({"squares":30,"jumps":[[0,3]]}),
         "$.jumps[0]: a jump cannot start on square 0, where no roll lands; number the squares "
         "from 1"},
        {RAW({"squares":30,"jumps":[[7,0]]}),
         RAW($.jumps[0]: a jump to square 0 needs a "start": add "start":0 if tokens begin off the
             board, or number the squares from 1)},
        {RAW({"squares":30,"jumps":[[2,3],[7,31]]}),
         "$.jumps[1]: 31 is beyond the last square, 30; correct it or the size, which counts all "
         "the squares, not one side"},
        {RAW({"squares":30,"jumps":{"31":7}}),
         "$.jumps.31: 31 is beyond the last square, 30; correct it or the size, which counts all "
         "the squares, not one side"},
        {RAW({"squares":30,"jumps":[[7,3],[7,4]]}),
         "$.jumps[1]: square 7 has two jumps, to 3 and to 4; keep one"},
        {RAW({"squares":30,"jumps":[[7,7],[7,4]]}),
         "$.jumps[1]: square 7 has two jumps, to 7 and to 4; keep one"},
        {RAW({"squares":30,"jumps":[[5,20],[20,5]],"chain":true}),
         RAW(square 5: the jump to 20 is part of a cycle, which "chain" would follow for ever;
             remove one of its jumps or set "chain":false)},
        {RAW({"squares":30,"snakes":[[4,17]],"ladders":[]}),
         RAW($.snakes[0]: this snake climbs from 4 to 17; swap its ends, or list it under "jumps")},
        {RAW({"squares":30,"snakes":[],"ladders":{"17":4}}),
         RAW($.ladders.17: this ladder descends from 17 to 4; swap its ends, or list it under
             "jumps")},
    };
    // clang-format on
    assert_boards_refused(cases, COUNT(cases));
}

TEST(boards_that_are_not_understood) {
    // clang-format off
    static const refusal cases[] = {
        {"{}",
         RAW($: the board has no "snakes", "ladders", "jumps" or "grid"; list them under one of
             those keys, or try snl_import)},
        {RAW({"size":30,"tiles":[{"id":4}]}),
         RAW($: the board has no "snakes", "ladders", "jumps" or "grid"; if they are under
             another key, try snl_import)},
        {RAW({"snakes":[[17,4]],"ladders":[]}),
         RAW($: the board has no size; add the number of all its squares as "squares", or "rows"
             and "columns"; if another key has it, try snl_import)},
        {RAW({"jumps":[[101,4]]}),
         RAW($: the board has no size; add the number of all its squares as "squares", or "rows"
             and "columns"; if another key has it, try snl_import)},
        {RAW({"width":600,"height":600,"jumps":[]}),
         RAW($: the board has no size; add the number of all its squares as "squares", or "rows"
             and "columns"; if another key has it, try snl_import)},
        {RAW({"squares":"big","jumps":[]}),
         RAW($.squares: "big" is not a count; use a whole number, at least 1)},
        {RAW({"board":2.5,"jumps":[]}),
         "$.board: 2.5 is not a count; use a whole number, at least 1"},
        {RAW({"squares":30,"jumps":[],"size":36}),
         "$.size: the sizes disagree, 36 here and 30 earlier; keep one, and count all the "
         "squares, not one side"},
        {RAW({"squares":30,"jumps":[],"rows":9,"columns":10}),
         "$.squares: the sizes disagree: 30 squares are not 9 rows of 10; correct or remove one"},
        {RAW({"squares":30,"jumps":[],"rows":7}),
         RAW($.rows: the sizes disagree: 7 rows do not make 30 squares; add "columns", or
             correct one)},
        {RAW({"rows":20,"jumps":[[95,1]]}),
         RAW($.rows: the sizes disagree: 20 rows do not make 100 squares; add "columns", or
             correct one)},
        {RAW({"squares":30,"jumps":[],"Jumps":[]}),
         "$.Jumps: this key is given twice; keep one"},
        {RAW({"grid":[[1]],"board":[[1]]}),
         "$.board: the board has two grids; keep one"},
        {RAW({"grid":[[1]],"jumps":[]}),
         "$.grid: the board has both a grid and a list of jumps; keep one"},
        {RAW({"size":2,"grid":[[1,1],[1,1]]}),
         "$.grid: the sizes disagree, 4 here and 2 earlier; keep one, and count all the squares, "
         "not one side"},
        {RAW({"squares":30,"snakes":[],"laders":[[3,22]]}),
         RAW($.laders: this key is unknown and the board has no ladders; if it holds them, rename
             it or try snl_import; only if there are none, add "ladders":[])},
        {RAW({"squares":30,"ladders":[],"":{}}),
         RAW($."": this key is unknown and the board has no snakes; if it holds them, rename
             it or try snl_import; only if there are none, add "snakes":[])},
        {RAW({"squares":30,"jumps":[],"diceCount":6}),
         RAW($.diceCount: this looks like a rule but is not one; state the die with "die", such as
             "die":6 or "die":"2d6")},
        {RAW({"squares":30,"jumps":[],"dieSides":8}),
         RAW($.dieSides: this looks like a rule but is not one; state the die with "die", such as
             "die":6 or "die":"2d6")},
        {RAW({"squares":30,"jumps":[],"start_square":1}),
         RAW($.start_square: this looks like a rule but is not one; state the first square with
             "start", such as "start":0 or "start":1, or try snl_import)},
    };
    // clang-format on
    assert_boards_refused(cases, COUNT(cases));
}

TEST(bad_rules_in_a_board) {
    // clang-format off
    static const refusal cases[] = {
        {RAW({"squares":30,"jumps":[],"start":31}),
         "$.start: 31 is beyond the last square; use 0 to 30"},
        {RAW({"squares":30,"jumps":[],"rules":{"start":31}}),
         "$.rules.start: 31 is beyond the last square; use 0 to 30"},
        {RAW({"squares":30,"jumps":[],"start":-1}),
         "$.start: -1 is not a square to start on; use 0 (off the board) up to the last square"},
        {RAW({"squares":30,"jumps":[],"start":0,"rules":{"start":0}}),
         "$.rules.start: this key is given twice; keep one"},
        {RAW({"squares":30,"jumps":[],"rules":"house"}),
         RAW($.rules: "house" is not an object of rules, such as {"start":0})},
        {RAW({"squares":30,"jumps":[],"rules":{"size":9}}),
         RAW($.rules.size: there is no such rule; use "start", "die", "overshoot" or "chain")},
        {RAW({"squares":30,"jumps":[],"die":0}),
         RAW($.die: 0 is not a die; use a number of faces (6), a list of faces ([2,4,6]) or a sum
             ("2d6"))},
        {RAW({"squares":30,"jumps":[],"die":"2d6+1"}),
         RAW($.die: "2d6+1" is not a die; use a number of faces (6), a list of faces ([2,4,6]) or a
             sum ("2d6"))},
        {RAW({"squares":30,"jumps":[],"die":"0d6"}),
         RAW($.die: "0d6" is not a die; use a number of faces (6), a list of faces ([2,4,6]) or a
             sum ("2d6"))},
        {RAW({"squares":30,"jumps":[],"die":"1d2d3"}),
         RAW($.die: "1d2d3" is not a die; use a number of faces (6), a list of faces ([2,4,6]) or a
             sum ("2d6"))},
        {RAW({"squares":30,"jumps":[],"die":"9999999999d6"}),
         RAW($.die: "9999999999d6" has too many dice; the limit is 10)},
        {RAW({"squares":30,"jumps":[],"die":[]}),
         "$.die: the die has no faces; list some, such as [2,4,6]"},
        {RAW({"squares":30,"jumps":[],"die":[1,0]}),
         "$.die[1]: 0 is not a face; use a whole number from 1 to 100"},
        {RAW({"squares":30,"jumps":[],"overshoot":"wrap"}),
         RAW($.overshoot: "wrap" is not an overshoot rule; use "stay", "bounce" or "win")},
        {RAW({"squares":30,"jumps":[],"chain":"yes"}),
         RAW($.chain: "yes" is not true or false)},
    };
    // clang-format on
    assert_boards_refused(cases, COUNT(cases));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_syntax_names_the_line_and_column),
        cmocka_unit_test(bad_grids),
        cmocka_unit_test(bad_jumps),
        cmocka_unit_test(boards_that_are_not_understood),
        cmocka_unit_test(bad_rules_in_a_board),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
