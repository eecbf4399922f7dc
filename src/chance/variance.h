// How much the length of the games that finish varies.
#ifndef SNL_CHANCE_VARIANCE_H
#define SNL_CHANCE_VARIANCE_H

#include "chance/chance.h"

// The start must be able to finish.
bool snl_stddev_moves(snl_chance *chance, double *deviation);

#endif
