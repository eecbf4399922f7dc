// The shortest games, from the levels that the search recorded.
#ifndef SNL_SEARCH_SHORTEST_H
#define SNL_SEARCH_SHORTEST_H

#include "board/move.h"

// The shortest game whose rolls come first in dictionary order. It has no rolls if the board
// cannot be finished, or is finished at the start.
bool snl_shortest_game(const snl_board *board, snl_arena *arena, snl_rolls *rolls);

// How many sequences of roll values are shortest games. Exact below 2^53.
bool snl_count_shortest_games(const snl_board *board, snl_arena *arena, double *count);

#endif
