// An accelerator for the variance, on a board of ordinary size that has no trap.
#ifndef SNL_CHANCE_MOMENTS_H
#define SNL_CHANCE_MOMENTS_H

#include "chance/chance.h"

// `mean` is the mean of T and `pairs` that of T (T + 1) / 2, for T the length of a finishing game.
typedef struct snl_moments {
    snl_wide mean, pairs;
} snl_moments;

// False if the call has halted, or if this board needs the plain sweeps. The start must not be the
// last square.
bool snl_find_moments_in_doubles(snl_chance *chance, snl_moments *moments);

#endif
