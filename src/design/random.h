// New boards from a seed.
#ifndef SNL_DESIGN_RANDOM_H
#define SNL_DESIGN_RANDOM_H

#include "core/game/board.h"

typedef struct snl_recipe {
    int64_t side, snakes, ladders, seed;
    const snl_bytes *style; // its name, or NULL for 'plain'
} snl_recipe;

// The same recipe must give the same board in every release.
bool snl_random_board(snl_recipe recipe, snl_board *board, snl_call *call);

#endif
