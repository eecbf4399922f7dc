// An accelerator for the forward search, on a board so small that all of a set fits in one or two
// vector registers. It needs no list of words, and so takes far fewer branches that a CPU cannot
// foresee.
#ifndef SNL_CORE_SEARCH_SMALL_H
#define SNL_CORE_SEARCH_SMALL_H

#include "core/game/board.h"
#include "core/search/levels.h"

// For an ordinary die, and overshoots that are spent. Finds the fewest moves, and adds the levels
// before the finish to `log`, unless that is NULL. False if the board or the CPU does not suit it.
bool snl_search_small_board(const snl_board *board, snl_buffer *log, int32_t *fewest);

#endif
