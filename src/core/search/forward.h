// The breadth-first search that every shortest-game answer comes from.
#ifndef SNL_CORE_SEARCH_FORWARD_H
#define SNL_CORE_SEARCH_FORWARD_H

#include "core/game/board.h"
#include "core/search/levels.h"

// Finds the fewest moves that finish the game, or SNL_UNREACHABLE. Gives back all its memory.
bool snl_fewest_moves(const snl_board *board, snl_call *call, int32_t *moves);

typedef enum snl_extent { SNL_BEFORE_FINISH, SNL_WHOLE_BOARD } snl_extent;

// The same search, keeping its levels: those before the finish is reached, or all of them.
bool snl_record_levels(const snl_board *board, snl_extent extent, snl_call *call,
                       snl_levels *levels);

// For each square, the fewest moves that put the token there, or SNL_UNREACHABLE.
int32_t *snl_moves_from_start(const snl_board *board, snl_call *call);

#endif
