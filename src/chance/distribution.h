// The length of the games that finish, found by playing all games at once, a move at a time.
#ifndef SNL_CHANCE_DISTRIBUTION_H
#define SNL_CHANCE_DISTRIBUTION_H

#include "chance/mass.h"

typedef struct snl_lengths {
    uint32_t moves;
    double share, cumulative; // of the finishing games: those of `moves` moves, and of at most that
    snl_mass mass;
} snl_lengths;

// The most moves that a distribution or a percentile may be followed for.
uint32_t snl_distribution_limit(const snl_board *board);

// Begins at 0 moves. The start must be able to finish.
bool snl_lengths_open(snl_lengths *distribution, snl_chance *chance);

void snl_lengths_step(snl_lengths *distribution);

// Whether under 1e-12 of the finishing games is longer than `moves`.
bool snl_lengths_is_spent(const snl_lengths *distribution);

// Steps on to the fewest moves by which `share` has finished. Gives SNL_UNREACHABLE if that is past
// the limit. Successive calls must ask for ascending shares.
bool snl_percentile(snl_lengths *distribution, double share, int32_t *moves);

#endif
