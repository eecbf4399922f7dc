// The exact text of each kind of error.
#include "sql/connection.h"

static void assert_bad(const char *board, const char *message) {
    keep_board(board);
    assert_answer("SELECT snl_error(board) FROM it", message);
    assert_answer(
        "SELECT snl_valid(board), status, error = snl_error(board) FROM it, snl_stats(board)",
        "0|invalid|1");
}

TEST(bad_syntax_names_the_line_and_column) {
    assert_bad("",
               "$: the text is empty; expected a board, as a JSON grid [[...]] or jump list {...}");
    assert_bad("[[-1,-1],\n[-1 -1]]", "line 2, column 5: expected ',' or ']' but found '-1'");
    assert_bad("[[-1,-1],\r\n\r[-1,", "line 3, column 5: expected a value but the text ends");
    assert_bad("[[-1,- 1]]", "line 1, column 7: expected a digit but found ' '");
    assert_bad("[[01]]",
               "line 1, column 3: expected a number without a leading zero but found '01'");
    assert_bad("[[1.]]", "line 1, column 5: expected a digit but found ']'");
    assert_bad("[[1e+]]", "line 1, column 6: expected a digit but found ']'");
    assert_bad("[[nul]]", "line 1, column 3: expected a value but found 'nul'");
    assert_bad("[[-1]] x",
               "line 1, column 8: expected no more text after the closing bracket but found 'x'");
    assert_bad("[[-1]] /* open", "line 1, column 8: this comment is never closed; end it with */");
    assert_bad("[[/1]]", "line 1, column 3: expected a value but found '/1'");
    assert_bad("{'squares':9}",
               "line 1, column 2: expected a key in double quotes but found ''squares''");
    assert_bad("{\"squares\" 9}", "line 1, column 12: expected ':' but found '9'");
    assert_bad("{\"squares\":9 \"jumps\":[]}",
               "line 1, column 14: expected ',' or '}' but found '\"jumps\"'");
    assert_bad("{\"é\":\"a\\x\"}",
               "line 1, column 8: expected an escape such as \\\\ or \\u00e9 but found '\\x\"'");
    assert_bad(
        "{\"a\":\"\\u12g4\"}",
        "line 1, column 7: expected an escape such as \\\\ or \\u00e9 but found '\\u12g4\"'");
    assert_bad("{\"a\":\"b\n\"}",
               "line 1, column 8: expected the string's closing '\"' but the line ends");
    assert_bad(
        "{\"a\":\"b\t\"}",
        "line 1, column 8: expected the string's closing '\"' but found a tab; write it as \\t");
    assert_bad("\357\273\277[[\033[2J]]", "line 1, column 3: expected a value but found '\\u001B'");
    assert_bad("```json\n[[-1]]\n```",
               "line 1, column 1: found a Markdown fence; keep only the JSON inside it");
    assert_bad(
        "\"[[-1]]\"",
        "$: the JSON is encoded twice, as a string; unwrap it with json_extract(value, '$')");
    assert_bad("42", "$: 42 is not a board, as a JSON grid [[...]] or jump list {...}");
    assert_bad("board.json", "line 1, column 1: expected a board, as a JSON grid [[...]] or jump "
                             "list {...} but found 'board.json'");
    assert_bad("{die: 6}", "line 1, column 2: expected a key in double quotes but found 'die'");
    assert_bad("Here it is:\n```\n[[-1]]\n```",
               "line 2, column 1: found a Markdown fence; keep only the JSON inside it");
    assert_bad(
        "\"\\n [[-1]]\"",
        "$: the JSON is encoded twice, as a string; unwrap it with json_extract(value, '$')");
    assert_bad("\"north\"",
               "$: \"north\" is not a board, as a JSON grid [[...]] or jump list {...}");
}

TEST(bad_grids) {
    assert_bad("[]", "$: the grid is empty; the smallest is [[-1]]");
    assert_bad("[[]]", "$[0]: this row has 0 cells but the grid has 1 row; a grid must be square");
    assert_bad("[-1,-1]",
               "$[0]: -1 is not a row; a grid is an array of arrays, such as [[-1,-1],[-1,3]]");
    assert_bad("[{\"from\":16,\"to\":6}]", "$[0]: {\"from\":16,\"to\":6} is not a row; write a "
                                           "list of jumps as {\"squares\":100,\"jumps\":[...]}");
    assert_bad("[[16,6],[47,26],[49,11]]",
               "$: the rows look like [from,to] pairs, not a square grid; write them as "
               "{\"squares\":100,\"jumps\":[[16,6],...]}");
    assert_bad("[[-1,-1,-1],[-1,-1],[-1,-1,-1]]",
               "$[1]: this row has 2 cells but the grid has 3 rows; a grid must be square");
    assert_bad("[[-1],[-1,-1]]",
               "$[0]: this row has 1 cell but the grid has 2 rows; a grid must be square");
    assert_bad("[[-1,-1],[-1,-1,-1]]",
               "$[1]: this row has 3 cells but the grid has 2 rows; a grid must be square");
    assert_bad(
        "[[-1,-1,-1],[99,-1,-1],[-1,-1,-1]]",
        "$[1][0]: 99 is not a square; use a whole number from 1 to 9, or -1 for a plain square");
    assert_bad(
        "[[-1,0],[-1,-1]]",
        "$[0][1]: 0 is not a square; use a whole number from 1 to 4, or -1 for a plain square");
    assert_bad(
        "[[-1,-1],[-1,-2]]",
        "$[1][1]: -2 is not a square; use a whole number from 1 to 4, or -1 for a plain square");
    assert_bad(
        "[[2.5]]",
        "$[0][0]: 2.5 is not a square; use a whole number from 1 to 1, or -1 for a plain square");
    assert_bad("[[1.0000000000000000000001]]",
               "$[0][0]: 1.0000000000000000000001 is not a square; use a whole number from 1 to 1, "
               "or -1 for a plain square");
    assert_bad("[[4294967297]]", "$[0][0]: 4294967297 is not a square; use a whole number from 1 "
                                 "to 1, or -1 for a plain square");
    assert_bad("[[1e99999999999999999999]]",
               "$[0][0]: 1e99999999999999999999 is not a square; use a whole number from 1 to 1, "
               "or -1 for a plain square");
    assert_bad(
        "[[true]]",
        "$[0][0]: true is not a square; use a whole number from 1 to 1, or -1 for a plain square");
    assert_bad(
        "[[[-1]]]",
        "$[0][0]: [-1] is not a square; use a whole number from 1 to 1, or -1 for a plain square");
    assert_bad("[[\"1x\"]]", "$[0][0]: \"1x\" is not a square; use a whole number from 1 to 1, or "
                             "-1 for a plain square");
    assert_bad("[[\"éééééééééééééééééééééééééééééééééééééééé\"]]",
               "$[0][0]: \"ééééééééééééé... is not a square; use a whole number from 1 to 1, or -1 "
               "for a plain square");
    assert_bad("[[\"\342\201\240\302\205\342\200\213\357\273\277\"]]",
               "$[0][0]: \"\\u2060\\u0085\\u200B\\uFEFF\" is not a square; use a whole number from "
               "1 to 1, or -1 for a plain square");
    assert_bad("{\"grid\":[[-1,-1],[7,-1]]}", "$.grid[1][0]: 7 is not a square; use a whole number "
                                              "from 1 to 4, or -1 for a plain square");
}

TEST(bad_jumps) {
    assert_bad(
        "{\"squares\":30,\"jumps\":null}",
        "$.jumps: null is not a list of jumps; write [[16,6]] or {\"16\":6}, or [] for none");
    assert_bad("{\"squares\":30,\"jumps\":[7]}",
               "$.jumps[0]: 7 is not a jump; write [from,to] or {\"from\":16,\"to\":6}");
    assert_bad("{\"squares\":30,\"jumps\":[[7]]}",
               "$.jumps[0]: [7] is not a pair; write [from,to]");
    assert_bad("{\"squares\":30,\"jumps\":[[7,8,9]]}",
               "$.jumps[0]: [7,8,9] is not a pair; write [from,to]");
    assert_bad(
        "{\"squares\":30,\"jumps\":[[7,-1]]}",
        "$.jumps[0][1]: -1 is not a square; use a whole number from 1 to the number of squares");
    assert_bad("{\"squares\":30,\"jumps\":[[7,99999999]],\"name\":\"some room to look ahead\"}",
               "$.jumps[0][1]: 99999999 is not a square; use a whole number from 1 to the number "
               "of squares, which is at most 16777216");
    assert_bad("{\"squares\":30,\"jumps\":{\"x y\":3}}",
               "$.jumps.\"x y\": \"x y\" is not a square; use a whole number from 1 to the number "
               "of squares");
    assert_bad(
        "{\"squares\":30,\"jumps\":{\"7\":\"x\"}}",
        "$.jumps.7: \"x\" is not a square; use a whole number from 1 to the number of squares");
    assert_bad("{\"squares\":30,\"jumps\":[{\"from\":7}]}",
               "$.jumps[0]: {\"from\":7} needs \"from\" and \"to\" or \"start\" and \"end\"; under "
               "\"snakes\" or \"ladders\", head and tail or top and bottom also work");
    assert_bad(
        "{\"squares\":30,\"jumps\":[{\"head\":7,\"tail\":3}]}",
        "$.jumps[0]: {\"head\":7,\"tail\":3} needs \"from\" and \"to\" or \"start\" and \"end\"; "
        "under \"snakes\" or \"ladders\", head and tail or top and bottom also work");
    assert_bad(
        "{\"squares\":30,\"jumps\":[{\"from\":7,\"to\":3,\"start\":7,\"end\":4}]}",
        "$.jumps[0]: this jump goes both from 7 to 3 and from 7 to 4; keep one pair of keys");
    assert_bad(
        "{\"squares\":30,\"jumps\":[{\"from\":7,\"to\":\"x\"}]}",
        "$.jumps[0].to: \"x\" is not a square; use a whole number from 1 to the number of squares");
    assert_bad(
        "{\"size\":9,\"snakes______________________________\":[{\"éééééééééééééééééééé\":1}]}",
        "$.\"snakes______________________...\"[0]: {\"ééééééééééééé... needs \"from\" and \"to\" "
        "or \"start\" and \"end\"; under \"snakes\" or \"ladders\", head and tail or top and "
        "bottom also ");
    assert_bad("{\"size\":9,\"ladders______________________________\":[[1,2],[1,2],[1,2],[1,2],[1,"
               "2],[1,2],[1,2],[1,2],[1,2],[1,2],{\"éééééééééééééééééééé\":1}]}",
               "$.\"ladders_____________________...\"[10]: {\"ééééééééééééé... needs \"from\" and "
               "\"to\" or \"start\" and \"end\"; under \"snakes\" or \"ladders\", head and tail or "
               "top and bottom also");
    assert_bad("{\"squares\":30,\"jumps\":[{\"from\":7,\"From\":7,\"to\":3}]}",
               "$.jumps[0].From: this key is given twice; keep one");
    assert_bad("{\"squares\":30,\"jumps\":[[0,3]]}",
               "$.jumps[0]: a jump cannot start on square 0, where no roll lands; number the "
               "squares from 1");
    assert_bad("{\"squares\":30,\"jumps\":[[7,0]]}",
               "$.jumps[0]: a jump to square 0 needs a \"start\": add \"start\":0 if tokens begin "
               "off the board, or number the squares from 1");
    assert_bad("{\"squares\":30,\"jumps\":[[2,3],[7,31]]}",
               "$.jumps[1]: 31 is beyond the last square, 30; correct it or the size, which counts "
               "all the squares, not one side");
    assert_bad("{\"squares\":30,\"jumps\":{\"31\":7}}",
               "$.jumps.31: 31 is beyond the last square, 30; correct it or the size, which counts "
               "all the squares, not one side");
    assert_bad("{\"squares\":30,\"jumps\":[[7,3],[7,4]]}",
               "$.jumps[1]: square 7 has two jumps, to 3 and to 4; keep one");
    assert_bad("{\"squares\":30,\"jumps\":[[7,7],[7,4]]}",
               "$.jumps[1]: square 7 has two jumps, to 7 and to 4; keep one");
    assert_bad("{\"squares\":30,\"jumps\":[[5,20],[20,5]],\"chain\":true}",
               "square 5: the jump to 20 is part of a cycle, which \"chain\" would follow for "
               "ever; remove one of its jumps or set \"chain\":false");
    assert_bad(
        "{\"squares\":30,\"snakes\":[[4,17]],\"ladders\":[]}",
        "$.snakes[0]: this snake climbs from 4 to 17; swap its ends, or list it under \"jumps\"");
    assert_bad("{\"squares\":30,\"snakes\":[],\"ladders\":{\"17\":4}}",
               "$.ladders.17: this ladder descends from 17 to 4; swap its ends, or list it under "
               "\"jumps\"");
}

TEST(boards_that_are_not_understood) {
    assert_bad("{}", "$: the board has no \"snakes\", \"ladders\", \"jumps\" or \"grid\"; for a "
                     "board without any, write \"jumps\":[]");
    assert_bad("{\"size\":30,\"tiles\":[{\"id\":4}]}",
               "$: the board has no \"snakes\", \"ladders\", \"jumps\" or \"grid\"; for a board "
               "without any, write \"jumps\":[]");
    assert_bad("{\"snakes\":[[17,4]],\"ladders\":[]}",
               "$: the board has no size; add the number of squares, such as \"squares\":100, or "
               "\"rows\" and \"columns\"");
    assert_bad("{\"jumps\":[[101,4]]}", "$: the board has no size; add the number of squares, such "
                                        "as \"squares\":100, or \"rows\" and \"columns\"");
    assert_bad("{\"width\":600,\"height\":600,\"jumps\":[]}",
               "$: the board has no size; add the number of squares, such as \"squares\":100, or "
               "\"rows\" and \"columns\"");
    assert_bad("{\"squares\":\"big\",\"jumps\":[]}",
               "$.squares: \"big\" is not a count; use a whole number, at least 1");
    assert_bad("{\"board\":2.5,\"jumps\":[]}",
               "$.board: 2.5 is not a count; use a whole number, at least 1");
    assert_bad("{\"squares\":30,\"jumps\":[],\"size\":36}",
               "$.size: the sizes disagree, 36 here and 30 earlier; keep one, and count all the "
               "squares, not one side");
    assert_bad(
        "{\"squares\":30,\"jumps\":[],\"rows\":9,\"columns\":10}",
        "$.squares: the sizes disagree: 30 squares are not 9 rows of 10; correct or remove one");
    assert_bad("{\"squares\":30,\"jumps\":[],\"rows\":7}",
               "$.rows: the sizes disagree: 7 rows do not make 30 squares; add \"columns\" or "
               "remove \"rows\"");
    assert_bad("{\"rows\":20,\"jumps\":[[95,1]]}",
               "$.rows: the sizes disagree: 20 rows do not make 100 squares; add \"columns\" or "
               "remove \"rows\"");
    assert_bad("{\"squares\":30,\"jumps\":[],\"Jumps\":[]}",
               "$.Jumps: this key is given twice; keep one");
    assert_bad("{\"grid\":[[1]],\"board\":[[1]]}", "$.board: the board has two grids; keep one");
    assert_bad("{\"grid\":[[1]],\"jumps\":[]}",
               "$.grid: the board has both a grid and a list of jumps; keep one");
    assert_bad("{\"size\":2,\"grid\":[[1,1],[1,1]]}",
               "$.grid: the sizes disagree, 4 here and 2 earlier; keep one, and count all the "
               "squares, not one side");
    assert_bad("{\"squares\":30,\"snakes\":[],\"laders\":[[3,22]]}",
               "$.laders: this key is unknown and the board has no ladders; rename it if it holds "
               "them, or add \"ladders\":[]");
    assert_bad("{\"squares\":30,\"ladders\":[],\"\":{}}",
               "$.\"\": this key is unknown and the board has no snakes; rename it if it holds "
               "them, or add \"snakes\":[]");
    assert_bad("{\"squares\":30,\"jumps\":[],\"diceCount\":6}",
               "$.diceCount: this looks like a rule but is not one; state the die with \"die\", "
               "such as \"die\":6 or \"die\":\"2d6\"");
    assert_bad("{\"squares\":30,\"jumps\":[],\"dieSides\":8}",
               "$.dieSides: this looks like a rule but is not one; state the die with \"die\", "
               "such as \"die\":6 or \"die\":\"2d6\"");
    assert_bad("{\"squares\":30,\"jumps\":[],\"start_square\":1}",
               "$.start_square: this looks like a rule but is not one; state the first square with "
               "\"start\", such as \"start\":0 or \"start\":1");
}

TEST(bad_rules_in_a_board) {
    assert_bad("{\"squares\":30,\"jumps\":[],\"start\":31}",
               "$.start: 31 is beyond the last square; use 0 to 30");
    assert_bad("{\"squares\":30,\"jumps\":[],\"rules\":{\"start\":31}}",
               "$.rules.start: 31 is beyond the last square; use 0 to 30");
    assert_bad(
        "{\"squares\":30,\"jumps\":[],\"start\":-1}",
        "$.start: -1 is not a square to start on; use 0 (off the board) up to the last square");
    assert_bad("{\"squares\":30,\"jumps\":[],\"start\":0,\"rules\":{\"start\":0}}",
               "$.rules.start: this key is given twice; keep one");
    assert_bad("{\"squares\":30,\"jumps\":[],\"rules\":\"house\"}",
               "$.rules: \"house\" is not an object of rules, such as {\"start\":0}");
    assert_bad(
        "{\"squares\":30,\"jumps\":[],\"rules\":{\"size\":9}}",
        "$.rules.size: there is no such rule; use \"start\", \"die\", \"overshoot\" or \"chain\"");
    assert_bad("{\"squares\":30,\"jumps\":[],\"die\":0}",
               "$.die: 0 is not a die; use a number of faces (6), a list of faces ([2,4,6]) or a "
               "sum (\"2d6\")");
    assert_bad("{\"squares\":30,\"jumps\":[],\"die\":\"2d6+1\"}",
               "$.die: \"2d6+1\" is not a die; use a number of faces (6), a list of faces "
               "([2,4,6]) or a sum (\"2d6\")");
    assert_bad("{\"squares\":30,\"jumps\":[],\"die\":\"0d6\"}",
               "$.die: \"0d6\" is not a die; use a number of faces (6), a list of faces ([2,4,6]) "
               "or a sum (\"2d6\")");
    assert_bad("{\"squares\":30,\"jumps\":[],\"die\":\"1d2d3\"}",
               "$.die: \"1d2d3\" is not a die; use a number of faces (6), a list of faces "
               "([2,4,6]) or a sum (\"2d6\")");
    assert_bad("{\"squares\":30,\"jumps\":[],\"die\":\"9999999999d6\"}",
               "$.die: \"9999999999d6\" has too many dice; the limit is 10");
    assert_bad("{\"squares\":30,\"jumps\":[],\"die\":[]}",
               "$.die: the die has no faces; list some, such as [2,4,6]");
    assert_bad("{\"squares\":30,\"jumps\":[],\"die\":[1,0]}",
               "$.die[1]: 0 is not a face; use a whole number from 1 to 100");
    assert_bad(
        "{\"squares\":30,\"jumps\":[],\"overshoot\":\"wrap\"}",
        "$.overshoot: \"wrap\" is not an overshoot rule; use \"stay\", \"bounce\" or \"win\"");
    assert_bad("{\"squares\":30,\"jumps\":[],\"chain\":\"yes\"}",
               "$.chain: \"yes\" is not true or false");
}

TEST(raised_errors_name_the_function_and_the_argument) {
    assert_error("SELECT snl_min_moves('[[2]]')",
                 "snl_min_moves: $[0][0]: 2 is not a square; use a whole number from 1 to 1, or -1 "
                 "for a plain square");
    assert_error("SELECT * FROM snl_path('[[2]]')",
                 "snl_path: $[0][0]: 2 is not a square; use a whole number from 1 to 1, or -1 for "
                 "a plain square");
    assert_error("SELECT snl_min_moves(42)",
                 "snl_min_moves: $: 42 is a number; pass JSON, as TEXT or a BLOB");
    assert_error("SELECT snl_min_moves(1.5)",
                 "snl_min_moves: $: 1.5 is a number; pass JSON, as TEXT or a BLOB");
    assert_error("SELECT snl_min_moves(x'')", "snl_min_moves: $: the text is empty; expected a "
                                              "board, as a JSON grid [[...]] or jump list {...}");
    assert_error("SELECT snl_min_moves(x'5b5b315d5d00')",
                 "snl_min_moves: line 1, column 6: expected no more text after the closing bracket "
                 "but found '\\u0000'");
    assert_error("SELECT snl_min_moves(x'fffe5b00')",
                 "snl_min_moves: line 1, column 1: the bytes are UTF-16; save the file as UTF-8");
    assert_error("SELECT snl_min_moves(x'005b005b')",
                 "snl_min_moves: line 1, column 1: the bytes are UTF-16; save the file as UTF-8");
    assert_error("SELECT snl_min_moves(x'4b3b232d31')",
                 "snl_min_moves: line 1, column 1: the bytes are JSONB; turn them into text, as in "
                 "json(board)");
    assert_error("SELECT snl_min_moves(x'cb043b232d31')",
                 "snl_min_moves: line 1, column 1: the bytes are JSONB; turn them into text, as in "
                 "json(board)");
    assert_error("SELECT snl_min_moves(x'5b5b325d5d20')",
                 "snl_min_moves: $[0][0]: 2 is not a square; use a whole number from 1 to 1, or -1 "
                 "for a plain square");
    assert_error("SELECT snl_min_moves(x'5b5b22c0afeda080f4908080225d5d')",
                 "snl_min_moves: $[0][0]: \"\\xC0\\xAF\\xED\\xA0\\x80\\xF4... is not a square; use "
                 "a whole number from 1 to 1, or -1 for a plain square");
    assert_error("SELECT snl_min_moves('[[-1,-1],[-1,-1]]', '{\"strat\":0}')",
                 "snl_min_moves: rules $.strat: there is no such rule; use \"start\", \"die\", "
                 "\"overshoot\" or \"chain\"");
    assert_error("SELECT snl_min_moves('[[-1,-1],[-1,-1]]', '{\"start\":5}')",
                 "snl_min_moves: rules $.start: 5 is beyond the last square; use 0 to 4");
    assert_error("SELECT snl_min_moves('[[-1,-1],[-1,-1]]', '[6]')",
                 "snl_min_moves: rules $: [6] is not an object such as {\"start\":0}");
    assert_error("SELECT snl_min_moves('[[-1,-1],[-1,-1]]', 6)",
                 "snl_min_moves: rules $: 6 is a number; pass JSON, as TEXT or a BLOB");
    assert_error("SELECT * FROM snl_path('[[-1,-1],[-1,-1]]', '{} x')",
                 "snl_path: rules line 1, column 4: expected no more text after the closing "
                 "bracket but found 'x'");
    assert_error("SELECT * FROM snl_path('[[-1,-1],[-1,-1]]', 6)",
                 "snl_path: rules $: 6 is a number; pass JSON, as TEXT or a BLOB");
    assert_error("SELECT * FROM snl_path",
                 "snl_path: an argument is missing; write snl_path(board)");
    assert_error("SELECT * FROM snl_play('[[-1,-1],[-1,-1]]')",
                 "snl_play: an argument is missing; write snl_play(board, rolls)");
    assert_error("SELECT * FROM snl_play('[[-1,-1],[-1,-1]]', '[3,7]')",
                 "snl_play: rolls $[1]: 7 is not a roll of this die; use 1 to 6");
    assert_error("SELECT * FROM snl_play('[[-1,-1],[-1,-1]]', '[3]', '{\"die\":[2,4]}')",
                 "snl_play: rolls $[0]: 3 is not a roll of this die; use one of its faces, which "
                 "run from 2 to 4");
    assert_error(
        "SELECT * FROM snl_play('[[-1,-1],[-1,-1]]', '3,4')",
        "snl_play: rolls line 1, column 1: expected an array such as [2,6,3] but found '3'");
    assert_error("SELECT * FROM snl_play('[[-1,-1],[-1,-1]]', '[3,x]')",
                 "snl_play: rolls line 1, column 4: expected a value but found 'x'");
    assert_error("SELECT * FROM snl_play('[[-1,-1],[-1,-1]]', 3)",
                 "snl_play: rolls $: 3 is a number; pass JSON, as TEXT or a BLOB");
    assert_error("SELECT snl_grid('{\"size\":30,\"jumps\":[]}')",
                 "snl_grid: 30 squares in 10 columns are not an n x n grid; use snl_json");
    assert_error("SELECT snl_grid('{\"size\":4,\"jumps\":[[1,3]]}')",
                 "snl_grid: a grid always plays with \"start\":1 and this board does not; use "
                 "snl_json, or set that rule with snl_json(board, rules) first");
    assert_error("SELECT snl_grid(snl_json('[[-1,-1],[-1,-1]]', '{\"die\":5}'))",
                 "snl_grid: a grid always plays with \"die\":6 and this board does not; use "
                 "snl_json, or set that rule with snl_json(board, rules) first");
    assert_error("SELECT snl_grid(snl_json('[[-1,-1],[-1,-1]]', '{\"overshoot\":\"win\"}'))",
                 "snl_grid: a grid always plays with \"overshoot\":\"stay\" and this board does "
                 "not; use snl_json, or set that rule with snl_json(board, rules) first");
    assert_error("SELECT snl_grid(snl_json('[[-1,-1],[-1,-1]]', '{\"chain\":true}'))",
                 "snl_grid: a grid always plays with \"chain\":false and this board does not; use "
                 "snl_json, or set that rule with snl_json(board, rules) first");
    assert_error("SELECT snl_grid('{\"size\":4,\"start\":1,\"jumps\":[[2,0]]}')",
                 "snl_grid: square 2: a grid cannot hold its jump to square 0; use snl_json");
    assert_error("SELECT snl_random(0, 0, 0, 1)",
                 "snl_random: side: 0 is out of range; use 1 to 4096");
    assert_error("SELECT snl_random(3, 2, 2, 1)",
                 "snl_random: 2 snakes and 2 ladders do not fit; use 0 or more of each, and "
                 "together at most 3, a third of the squares");
    assert_error("SELECT snl_random(3, -1, 2, 1)",
                 "snl_random: -1 snakes and 2 ladders do not fit; use 0 or more of each, and "
                 "together at most 3, a third of the squares");
    assert_error("SELECT snl_random(3, 1, 1.5, 1)", "snl_random: ladders: '1.5' is not an integer");
    assert_error("SELECT snl_random(3, 1, 1, '7 up')",
                 "snl_random: seed: '7 up' is not an integer");
    assert_error("SELECT snl_svg('[[-1,-1],[-1,-1]]', NULL, 'no')",
                 "snl_svg: route: 'no' is not an integer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_syntax_names_the_line_and_column),
        cmocka_unit_test(bad_grids),
        cmocka_unit_test(bad_jumps),
        cmocka_unit_test(boards_that_are_not_understood),
        cmocka_unit_test(bad_rules_in_a_board),
        cmocka_unit_test(raised_errors_name_the_function_and_the_argument),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
