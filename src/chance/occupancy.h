// All games at once: the *occupancy* is the chance of standing on each square, move after move.
#ifndef SNL_CHANCE_OCCUPANCY_H
#define SNL_CHANCE_OCCUPANCY_H

#include "chance/chance.h"

// Loops take whole blocks of squares, so that a compiler makes vector code of them.
enum { SNL_OCCUPANCY_BLOCK = 8 };

// Moves all that has landed on one cell to another.
typedef struct snl_transfer {
    uint32_t from, to;
} snl_transfer;

typedef struct snl_overshoot_move {
    uint32_t from, to;
    double chance;
} snl_overshoot_move;

// The occupancy is scaled so that the games that finish sum to 1. When finishing is so rare that
// the scale would overflow, it is instead *conditioned* on finishing. That is always in range, but
// gives each square a die of its own.
typedef struct snl_occupancy {
    snl_chance *chance;
    uint32_t moves;
    double just_finished; // the fraction of the finishing games that takes `moves` moves
    double finished;      // and at most that many
    // By square, now and a move ago, without what has finished. Zeros come before square 0, for the
    // longest roll. After the last square come cells that mean nothing, up to `size`.
    double *now, *before;
    size_t size;
    double *conditioned_rolls; // NULL unless conditioned
    bool all_finishes;         // none of it will end in a trap
    bool ordinary, avx2;       // which loops move it
    snl_transfer *jumps;
    snl_overshoot_move *overshoots;
    size_t jump_count, overshoot_count;
} snl_occupancy;

// Begins at 0 moves, with everything on the start, which must be able to finish.
bool snl_occupancy_open(snl_occupancy *occupancy, snl_chance *chance);

// The same for any start, but neither scaled nor conditioned: its fractions are of all games.
bool snl_occupancy_open_plain(snl_occupancy *occupancy, snl_chance *chance);

// Counts and removes what stands on the last square.
static inline void snl_take_finished(snl_occupancy *occupancy, uint32_t last) {
    occupancy->just_finished = occupancy->now[last];
    occupancy->finished += occupancy->just_finished;
    occupancy->now[last] = 0;
}

#endif
