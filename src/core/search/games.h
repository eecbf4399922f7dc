// The shortest games, from the levels that the search recorded.
#ifndef SNL_CORE_SEARCH_GAMES_H
#define SNL_CORE_SEARCH_GAMES_H

#include "core/game/replay.h"

// The shortest game whose rolls come first in dictionary order. It has no moves if the board
// cannot be finished, or is finished at the start.
bool snl_shortest_game(const snl_board *board, snl_call *call, snl_replay *game);

// Counts the different sequences of rolls that are shortest games. The count is exact below 2^53.
bool snl_count_shortest_games(const snl_board *board, snl_call *call, double *count);

#endif
