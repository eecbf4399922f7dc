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
// the scale would overflow, the occupancy is instead *conditioned*: it moves as a token would that
// is known to finish, by equation (14). That stays in range, but needs chances for every square.
typedef struct snl_occupancy {
    snl_chance *chance;
    uint32_t moves;
    double just_finished; // the fraction of the finishing games that takes `moves` moves
    double finished;      // the fraction that takes at most `moves` moves
    // The occupancy by square, now and a move ago, without the games that have finished. Each array
    // has zeros before square 0, as many as the largest roll. The cells after the last square, up
    // to `size`, mean nothing.
    double *now, *before;
    size_t size;
    double *conditioned_rolls; // NULL unless conditioned
    bool all_finishes;         // no part of the occupancy will end in a trap
    bool ordinary, avx2;       // which of the loops in advance.c to use
    snl_transfer *jumps;
    snl_overshoot_move *overshoots;
    size_t jump_count, overshoot_count;
} snl_occupancy;

// Begins at 0 moves, with everything on the start, which must be able to finish.
bool snl_occupancy_open(snl_occupancy *occupancy, snl_chance *chance);

// The same, but the start may be a trap. This occupancy is neither scaled nor conditioned, so its
// fractions are of all games, finishing or not.
bool snl_occupancy_open_plain(snl_occupancy *occupancy, snl_chance *chance);

// Counts and removes what stands on the last square.
static inline void snl_take_finished(snl_occupancy *occupancy, uint32_t last) {
    occupancy->just_finished = occupancy->now[last];
    occupancy->finished += occupancy->just_finished;
    occupancy->now[last] = 0;
}

#endif
