#include "search/trap.h"

#include "search/backward.h"

// The traps in reach are what is left of the forward search's levels once the squares that can
// finish are taken out.
static bool search_for_trap(const snl_board *board, snl_call *call, int32_t *trap) {
    uint64_t *can_finish = snl_board_empty_set(board, call);
    if (!can_finish) {
        return false;
    }
    snl_set_add(can_finish, board->squares);
    snl_levels levels;
    if (!snl_add_squares_leading_to(board, can_finish, call) ||
        !snl_record_levels(board, SNL_WHOLE_BOARD, call, &levels)) {
        return false;
    }
    for (size_t i = 0; i < levels.count && snl_spend(call, 1); i++) {
        const uint32_t word = levels.parts[i].word;
        uint64_t traps = levels.parts[i].bits & ~can_finish[word];
        if (traps) {
            const int32_t lowest = (int32_t)snl_take_member(word, &traps);
            *trap = *trap == SNL_UNREACHABLE || lowest < *trap ? lowest : *trap;
        }
    }
    return !call->halt;
}

bool snl_lowest_trap(const snl_board *board, snl_call *call, int32_t *trap) {
    const snl_mark before = snl_mark_now(call);
    *trap = SNL_UNREACHABLE;
    const bool searched = search_for_trap(board, call, trap);
    snl_rewind(call, before);
    return searched;
}
