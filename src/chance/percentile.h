// The fewest moves by which a given fraction of the finishing games has finished.
#ifndef SNL_CHANCE_PERCENTILE_H
#define SNL_CHANCE_PERCENTILE_H

#include "chance/distribution.h"

// One distribution, followed as far as the fractions asked for so far have needed.
typedef struct snl_percentiles {
    snl_chance *chance;
    uint32_t fewest, limit;
    double last_fraction;
    snl_occupancy occupancy; // opened when the first move is needed
    bool is_bounded;
    double most_within_limit; // no larger fraction finishes within `limit` moves
} snl_percentiles;

// `fewest` is the length of the shortest game, so the start must be able to finish.
void snl_percentiles_begin(snl_percentiles *percentiles, snl_chance *chance, uint32_t fewest);

// Gives SNL_UNREACHABLE if the answer is past snl_distribution_limit. Successive calls must ask for
// ascending fractions, above 0 and below 1.
bool snl_percentile(snl_percentiles *percentiles, double fraction, int32_t *moves);

#endif
