// snl_json, snl_grid and snl_random.
#include "sqlite/functions.h"

#include "board/random.h"
#include "board/write.h"

// The subtype makes SQLite's JSON functions nest the result and not quote it.
static bool result_json(snl_call *call, const snl_buffer *text) {
    enum { JSON_SUBTYPE = 'J' };
    if (!snl_result_buffer(call, text)) {
        return false;
    }
    sqlite3_result_subtype(call->context, JSON_SUBTYPE);
    return true;
}

static bool result_jump_list(snl_call *call, const snl_board *board) {
    snl_buffer text = {.arena = &call->work.arena};
    snl_write_jump_list(board, &text);
    return result_json(call, &text);
}

bool snl_answer_json(snl_call *call) {
    snl_board board;
    return snl_call_board(call, &board) && result_jump_list(call, &board);
}

bool snl_answer_grid(snl_call *call) {
    snl_board board;
    snl_buffer text = {.arena = &call->work.arena};
    return snl_call_board(call, &board) && snl_write_grid(&board, &text, &call->work.error) &&
           result_json(call, &text);
}

bool snl_answer_random(snl_call *call) {
    snl_work *work = &call->work;
    snl_recipe recipe;
    snl_board board;
    return snl_decode_integer(call->arguments[0], "side", &recipe.side, work) &&
           snl_decode_integer(call->arguments[1], "snakes", &recipe.snakes, work) &&
           snl_decode_integer(call->arguments[2], "ladders", &recipe.ladders, work) &&
           snl_decode_integer(call->arguments[3], "seed", &recipe.seed, work) &&
           snl_random_board(recipe, &board, &work->arena, &work->error) &&
           result_jump_list(call, &board);
}
