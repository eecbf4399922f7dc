// The style 'plain': jumps anywhere, except that none ends where another starts.
#include "design/style.h"

// Jumps start on at most a third of the squares, so each loop that picks again soon succeeds.
bool snl_add_plain_jumps(snl_dealer *dealer) {
    snl_board *board = dealer->board;
    const uint32_t last = board->squares;
    for (uint32_t placed = 0; placed < dealer->snakes + dealer->ladders;) {
        if (!snl_spend(dealer->call, SNL_STEPS_PER_PICK)) {
            return false;
        }
        const uint32_t from = snl_pick(dealer, 2, last - 1);
        const bool is_snake = placed < dealer->snakes;
        if (snl_set_has(board->jumps, from) || (is_snake && snl_would_wall_off(dealer, from))) {
            continue;
        }
        snl_set_add(board->jumps, from);
        if (is_snake) {
            snl_set_add(dealer->heads, from);
        }
        placed++;
    }
    for (uint32_t from = 0; (from = snl_board_next_jump(board, from)) &&
                            snl_spend(dealer->call, SNL_STEPS_PER_PICK);) {
        do {
            board->jump_to[from] = snl_set_has(dealer->heads, from)
                                       ? snl_pick(dealer, 1, from - 1)
                                       : snl_pick(dealer, from + 1, last);
        } while (snl_set_has(board->jumps, board->jump_to[from]));
    }
    return !dealer->call->halt;
}
