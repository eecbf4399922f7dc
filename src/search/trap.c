#include "search/trap.h"

#include "search/backward.h"

static bool search_for_trap(const snl_board *board, snl_call *call, int32_t *trap) {
    uint64_t *can_finish = snl_board_empty_set(board, call);
    if (!can_finish) {
        return false;
    }
    snl_set_add(can_finish, board->squares);
    const int32_t *moves = snl_add_squares_leading_to(board, can_finish, call)
                               ? snl_moves_from_start(board, call)
                               : NULL;
    for (uint32_t square = 0; moves && square < board->squares; square++) {
        if (moves[square] != SNL_UNREACHABLE && !snl_set_has(can_finish, square)) {
            *trap = (int32_t)square;
            break;
        }
    }
    return moves != NULL;
}

bool snl_lowest_trap(const snl_board *board, snl_call *call, int32_t *trap) {
    const snl_mark before = snl_mark_now(call);
    *trap = SNL_UNREACHABLE;
    const bool searched = search_for_trap(board, call, trap);
    snl_rewind(call, before);
    return searched;
}
