// How often things happen in a game that finishes, on average. The start must be able to finish.
#ifndef SNL_CHANCE_VISITS_H
#define SNL_CHANCE_VISITS_H

#include "chance/chance.h"

// By square: the mean number of moves that end there, after any jump.
const double *snl_mean_visits(snl_chance *chance);

// By the square where a jump starts: how often the jump is taken, even as a link of a chain.
const double *snl_mean_uses(snl_chance *chance);

#endif
