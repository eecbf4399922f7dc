#include "sqlite/optional/functions.h"

#include "core/format/write.h"
#include "design/design.h"

static bool answer_design(snl_evaluation *it) {
    snl_call *call = &it->call;
    sqlite3_value *board_argument = snl_optional_argument(it, 1);
    snl_bytes json;
    snl_bytes board;
    snl_brief brief;
    if (!snl_decode_json(it->arguments[0], "brief ", &json, call) ||
        (board_argument && !snl_decode_json(board_argument, "", &board, call)) ||
        !snl_read_brief(json, board_argument ? &board : NULL, &brief, call) ||
        !snl_design_board(&brief, call)) {
        return false;
    }
    snl_buffer text = {.call = call};
    snl_write_jump_list(&brief.board, &text);
    return snl_result_buffer(it, &text);
}

// SELECT snl_design('{"players":4,"mean_rounds":20}')  -->  '{"squares":100,...}'
const snl_scalar snl_design_scalar = {
    .name = "snl_design", .least = 1, .most = 2, .gives_json = true, .answer = answer_design};
