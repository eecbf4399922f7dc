#include "core/search/trap.h"

#include "core/search/backward.h"
#include "core/search/frontier.h"
#include "core/search/spread.h"

// This counts only rolls that do not overshoot, and relies on their landing on from + roll.
bool snl_can_always_advance(const snl_board *board, uint64_t *landings, snl_call *call) {
    const uint32_t last_word = board->squares / 64;
    for (uint32_t word = 0; word <= last_word; word++) {
        landings[word] = snl_before_last(board, word) << 1 | 1; // every square up to the last...
        for (uint64_t jumps = board->jumps[word]; jumps && snl_spend(call, SNL_STEPS_PER_JUMP);) {
            const uint32_t from = snl_take_member(word, &jumps);
            const uint64_t is_snake = board->jump_end[from] < from;
            landings[word] ^= is_snake << (from % 64); // ...except those with a snake
        }
    }
    uint64_t stuck = 0;
    for (uint32_t word = 0; word <= last_word; word++) {
        const snl_span span = {.words = {landings[word], landings[word + 1], landings[word + 2]}};
        stuck |= snl_before_last(board, word) &
                 ~snl_gather(board->die, snl_die_is_ordinary(board->die), span);
    }
    return !stuck && snl_accelerate(call, SNL_FAST_NO_TRAPS);
}

// A trap is a square that the forward search reaches and the backward search does not.
static bool search_for_trap(const snl_board *board, snl_call *call, int32_t *trap) {
    uint64_t *can_finish = snl_board_empty_set(board, call);
    if (!can_finish || snl_can_always_advance(board, can_finish, call)) {
        return !call->halt;
    }
    memset(can_finish, 0, snl_board_words(board) * sizeof *can_finish);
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
