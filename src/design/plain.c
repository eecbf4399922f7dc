// The style 'plain': jumps anywhere, except that none ends where another starts.
#include "design/style.h"

// Jumps start on at most a third of the squares, so each loop that draws again soon succeeds.
bool snl_add_plain_jumps(snl_unfinished *draft) {
    snl_board *board = draft->board;
    const uint32_t last = board->squares;
    for (uint32_t placed = 0; placed < draft->snakes + draft->ladders;) {
        if (!snl_spend(draft->call, SNL_STEPS_PER_DRAW)) {
            return false;
        }
        const uint32_t from = snl_draw(draft, 2, last - 1);
        const bool is_snake = placed < draft->snakes;
        if (snl_set_has(board->jumps, from) || (is_snake && snl_would_wall_off(draft, from))) {
            continue;
        }
        snl_set_add(board->jumps, from);
        if (is_snake) {
            snl_set_add(draft->heads, from);
        }
        placed++;
    }
    for (uint32_t from = 0;
         (from = snl_board_next_jump(board, from)) && snl_spend(draft->call, SNL_STEPS_PER_DRAW);) {
        do {
            board->jump_to[from] = snl_set_has(draft->heads, from)
                                       ? snl_draw(draft, 1, from - 1)
                                       : snl_draw(draft, from + 1, last);
        } while (snl_set_has(board->jumps, board->jump_to[from]));
    }
    return !draft->call->halt;
}
