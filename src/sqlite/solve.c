// snl_min_moves, snl_valid and snl_error.
#include "sqlite/functions.h"

#include "search/search.h"

bool snl_answer_min_moves(snl_call *call) {
    snl_board board;
    int32_t moves = 0;
    if (!snl_call_board(call, &board) || !snl_fewest_moves(&board, &call->work.arena, &moves)) {
        return false;
    }
    sqlite3_result_int(call->context, moves);
    return true;
}

bool snl_answer_valid(snl_call *call) {
    snl_board board;
    sqlite3_result_int(call->context, snl_call_board(call, &board));
    return !call->work.arena.exhausted;
}

bool snl_answer_error(snl_call *call) {
    snl_board board;
    if (!snl_call_board(call, &board) && !call->work.arena.exhausted) {
        sqlite3_result_text(call->context, call->work.error.message, -1, SQLITE_TRANSIENT);
    }
    return !call->work.arena.exhausted;
}
