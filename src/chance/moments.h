// An accelerator for the variance, on a board of ordinary size that has no trap.
#ifndef SNL_CHANCE_MOMENTS_H
#define SNL_CHANCE_MOMENTS_H

#include "chance/chance.h"

// With T the length of a game that finishes, the means of T and of T (T + 1) / 2.
typedef struct snl_moments {
    snl_wide mean, pairs;
} snl_moments;

// False if the call has halted, or if this board needs the plain sweeps. The start must not be the
// last square.
bool snl_find_moments_in_doubles(snl_chance *chance, snl_moments *moments);

#endif
