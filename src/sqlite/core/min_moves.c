#include "sqlite/core/functions.h"

#include "core/search/forward.h"

static bool answer_min_moves(snl_evaluation *it) {
    snl_board board;
    int32_t moves = 0;
    if (!snl_board_argument(it, &board) || !snl_fewest_moves(&board, &it->call, &moves)) {
        return false;
    }
    sqlite3_result_int(it->context, moves);
    return true;
}

// SELECT snl_min_moves('{"squares":20,"jumps":[[3,15]]}')  -->  2
const snl_scalar snl_min_moves_scalar = {
    .name = "snl_min_moves", .least = 1, .most = 2, .rules_at = 1, .answer = answer_min_moves};
