// An accelerator for the forward search, on a board so small that a whole set fits in one or two
// vector registers. It needs no list of words, and so takes far fewer unpredictable branches.
#ifndef SNL_CORE_SEARCH_SMALL_H
#define SNL_CORE_SEARCH_SMALL_H

#include "core/game/board.h"
#include "core/search/levels.h"

// Finds the fewest moves, and adds the levels before the finish to `log`, unless that is NULL. The
// die must be ordinary, and overshoots must leave the token in place. Returns false if the board is
// too large or the CPU lacks AVX2.
bool snl_search_small_board(const snl_board *board, snl_buffer *log, int32_t *fewest);

#endif
