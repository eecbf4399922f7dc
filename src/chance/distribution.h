// How far the distribution of a game's length is followed: to its end, or to a limit on work.
#ifndef SNL_CHANCE_DISTRIBUTION_H
#define SNL_CHANCE_DISTRIBUTION_H

#include "chance/occupancy.h"

// A fraction of the games that is too small to count.
#define SNL_NEGLIGIBLE_FRACTION 1e-12

// The most moves that a distribution or a percentile may be followed for.
uint32_t snl_distribution_limit(const snl_board *board);

// Sets `*spent` if, of the games that will finish, only a negligible fraction is still playing.
bool snl_occupancy_is_spent(const snl_occupancy *occupancy, bool *spent);

#endif
