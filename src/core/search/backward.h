// The search run backward: from which squares can the token get to a goal, and how soon?
#ifndef SNL_CORE_SEARCH_BACKWARD_H
#define SNL_CORE_SEARCH_BACKWARD_H

#include "core/game/board.h"

// For each square, the fewest moves that finish from there, or SNL_UNREACHABLE.
int32_t *snl_moves_to_finish(const snl_board *board, snl_call *call);

// Adds to the set `goals` every square from which some series of rolls reaches a goal.
bool snl_add_squares_leading_to(const snl_board *board, uint64_t *goals, snl_call *call);

#endif
