// All games at once: how much of the probability stands on each square, move after move.
#ifndef SNL_CHANCE_MASS_H
#define SNL_CHANCE_MASS_H

#include "chance/chance.h"

// The amounts are scaled so that the games that finish sum to 1. When finishing is so rare that the
// scale would overflow, they are instead *conditioned* on finishing. That is always in range, but
// gives each square a die of its own.
typedef struct snl_mass {
    snl_chance *chance;
    double *now, *next;        // by square
    double *conditioned_rolls; // NULL unless conditioned
    struct snl_transfer *jumps, *overshoots;
    size_t jump_count, overshoot_count;
} snl_mass;

// Puts everything on the start, which must be able to finish.
bool snl_mass_open(snl_mass *mass, snl_chance *chance);

// Makes move number `move`, counted from 1.
void snl_mass_move(snl_mass *mass, uint32_t move);

// Removes and returns what stands on the last square.
double snl_mass_take_finished(snl_mass *mass);

// The share of the finishing games that is still on the board.
double snl_mass_left(const snl_mass *mass);

#endif
