// Whether every game ends.
#ifndef SNL_SEARCH_TRAP_H
#define SNL_SEARCH_TRAP_H

#include "search/forward.h"

// The lowest square that the token can reach and never finish from, or SNL_UNREACHABLE if there is
// none. Keeps no memory.
bool snl_lowest_trap(const snl_board *board, snl_call *call, int32_t *trap);

#endif
