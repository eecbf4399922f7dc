// Whether every game ends.
#ifndef SNL_CORE_SEARCH_TRAP_H
#define SNL_CORE_SEARCH_TRAP_H

#include "core/search/forward.h"

// Finds the lowest *trap*: a square that the token can reach and never finish from. Gives
// SNL_UNREACHABLE if there is none. Gives back all its memory.
bool snl_lowest_trap(const snl_board *board, snl_call *call, int32_t *trap);

// The squares of word number `word` that are before the last square.
static inline uint64_t snl_before_last(const snl_board *board, uint32_t word) {
    return word < board->squares / 64 ? UINT64_MAX : snl_bit(board->squares) - 1;
}

// An accelerator: whether every square has a roll that gains ground. Most boards pass this test,
// which proves without a search that they have no trap. `landings` is an empty set to work in.
bool snl_can_always_advance(const snl_board *board, uint64_t *landings, snl_call *call);

#endif
