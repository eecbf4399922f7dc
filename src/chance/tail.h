// An accelerator for percentiles. Once the occupancy has settled into a fixed shape, each move ends
// the same fraction of the games that are left, so the rest of the distribution is geometric.
// A median of 700,000 moves can then be found by following only a few dozen.
#ifndef SNL_CHANCE_TAIL_H
#define SNL_CHANCE_TAIL_H

#include "chance/occupancy.h"

// Sets `*moves` to the fewest moves by which `fraction` of the games has finished, capped at
// limit + 1. Returns true only if the latest move proves that the plain method would agree. The
// occupancy must not have reached `fraction` yet.
bool snl_prove_from_tail(snl_occupancy *occupancy, double fraction, uint32_t limit,
                         uint32_t *moves);

#endif
