// The chance that a token stands on each square after a given number of moves. The first request
// computes all squares.
#ifndef SNL_CHANCE_POSITIONS_H
#define SNL_CHANCE_POSITIONS_H

#include "chance/occupancy.h"

typedef struct snl_positions {
    const snl_board *board;
    snl_call *call;
    uint32_t moves;
    uint32_t first_square; // snl_board_first_square, which takes a pass over the jumps
    snl_chance chance;
    snl_occupancy occupancy;
} snl_positions;

// Refuses `moves` below 0 or past snl_distribution_limit.
bool snl_positions_open(snl_positions *positions, const snl_board *board, int64_t moves,
                        snl_call *call);

// Refuses a board that is past the limits for chance figures.
bool snl_chance_of_position(snl_positions *positions, uint32_t square, double *probability);

#endif
