// Whether every game ends.
#ifndef SNL_CORE_SEARCH_TRAP_H
#define SNL_CORE_SEARCH_TRAP_H

#include "core/search/forward.h"

// The lowest square that the token can reach and never finish from, or SNL_UNREACHABLE if there is
// none. Keeps no memory.
bool snl_lowest_trap(const snl_board *board, snl_call *call, int32_t *trap);

// The squares of word number `word` that are before the last square.
static inline uint64_t snl_before_last(const snl_board *board, uint32_t word) {
    return word < board->squares / 64 ? UINT64_MAX : snl_bit(board->squares) - 1;
}

// An accelerator. Most boards pass this test, which proves without a search that they have no trap:
// every square has a roll that gains ground. `landings` is an empty set to work in.
bool snl_can_always_advance(const snl_board *board, uint64_t *landings, snl_call *call);

#endif
