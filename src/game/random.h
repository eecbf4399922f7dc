// New boards from a seed.
#ifndef SNL_GAME_RANDOM_H
#define SNL_GAME_RANDOM_H

#include "game/board.h"

typedef struct snl_recipe {
    int64_t side, snakes, ladders, seed;
} snl_recipe;

// Users keep seeds in place of boards, so a recipe must give the same board for ever: neither the
// generator nor the order of its draws may change.
bool snl_random_board(snl_recipe recipe, snl_board *board, snl_call *call);

#endif
