#include "core/game/board.h"

bool snl_board_create(snl_board *board, uint32_t squares, uint32_t columns, snl_call *call) {
    *board = (snl_board){.squares = squares,
                         .columns = columns,
                         .start = 1,
                         .die = &snl_ordinary_die,
                         .overshoot = SNL_STAY};
    board->jumps = snl_board_empty_set(board, call);
    board->jump_to = snl_take(call, squares + 1, sizeof *board->jump_to);
    board->jump_end = board->jump_to;
    return board->jumps && board->jump_to;
}

// A chain is walked twice. The first walk finds where the chain stops, and ends early at a jump
// whose stop is already known. The second records that stop for each jump that the first walk
// passed. No jump is walked a third time, so the time is linear.
bool snl_board_chain_jumps(snl_board *board, snl_call *call) {
    enum { UNSEEN = SNL_MAX_SQUARES + 1, ON_THIS_CHAIN };
    enum { STEPS_PER_MARK = 8, STEPS_PER_LINK = 32 }; // a link is likely to miss the cache
    uint32_t *end = snl_take(call, board->squares + 1, sizeof *end);
    if (!end) {
        return false;
    }
    for (uint32_t from = 0;
         (from = snl_board_next_jump(board, from)) && snl_spend(call, STEPS_PER_MARK);) {
        end[from] = UNSEEN;
    }
    for (uint32_t from = 0;
         (from = snl_board_next_jump(board, from)) && snl_spend(call, STEPS_PER_MARK);) {
        uint32_t at = from;
        for (; snl_set_has(board->jumps, at) && end[at] == UNSEEN; at = board->jump_to[at]) {
            if (!snl_spend(call, STEPS_PER_LINK)) {
                return false;
            }
            end[at] = ON_THIS_CHAIN;
        }
        const uint32_t stop = snl_set_has(board->jumps, at) ? end[at] : at;
        if (stop == ON_THIS_CHAIN) {
            return snl_refuse(call,
                              "square %u: the jump to %u is part of a cycle, which \"chain\" would "
                              "follow for ever; remove one of its jumps or set \"chain\":false",
                              at, board->jump_to[at]);
        }
        for (uint32_t link = from; link != at && snl_spend(call, STEPS_PER_LINK);
             link = board->jump_to[link]) {
            end[link] = stop;
        }
    }
    board->chain = true;
    board->jump_end = end;
    return !call->halt;
}

bool snl_board_without_jump(snl_board *copy, const snl_board *board, uint32_t square,
                            snl_call *call) {
    *copy = *board;
    copy->jumps = snl_take(call, snl_board_words(board), sizeof *copy->jumps);
    if (!copy->jumps) {
        return false;
    }
    memcpy(copy->jumps, board->jumps, snl_board_words(board) * sizeof *copy->jumps);
    snl_set_remove(copy->jumps, square);
    return !board->chain || snl_board_chain_jumps(copy, call); // fewer jumps make no cycle
}

snl_jump_counts snl_board_count_jumps(const snl_board *board) {
    snl_jump_counts counts = {.snakes = 0};
    for (uint32_t from = 0; (from = snl_board_next_jump(board, from));) {
        const uint32_t to = board->jump_to[from];
        counts.snakes += to < from;
        counts.ladders += to > from;
        if (to == 0 && !counts.first_to_zero) {
            counts.first_to_zero = from;
        }
    }
    return counts;
}
