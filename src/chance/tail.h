// An accelerator for percentiles. Once the occupancy has settled into a fixed shape, each move ends
// the same fraction of the games that are left, so the rest of the distribution is geometric.
// A median of 700,000 moves can then be found by following only a few dozen.
#ifndef SNL_CHANCE_TAIL_H
#define SNL_CHANCE_TAIL_H

#include "chance/occupancy.h"

// The fewest moves by which `fraction` has finished, or limit + 1 if that is more. False unless the
// last move proves that going on would give exactly this. Less than `fraction` has finished so far.
bool snl_prove_from_tail(snl_occupancy *occupancy, double fraction, uint32_t limit,
                         uint32_t *moves);

#endif
