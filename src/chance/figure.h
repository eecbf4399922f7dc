// A *figure* is one number in a table. Each is a double, so that all can be kept and passed alike.
#ifndef SNL_CHANCE_FIGURE_H
#define SNL_CHANCE_FIGURE_H

#include "core/search/forward.h"

#include <math.h>

// A figure that does not exist, such as the mean of a game that cannot be finished. Use isnan.
#define SNL_NO_FIGURE ((double)NAN)

// The chance of finishing on a given move or round, and by then.
typedef struct snl_length_figures {
    double probability, cumulative;
} snl_length_figures;

static inline double snl_figure_of_moves(int32_t moves) {
    return moves == SNL_UNREACHABLE ? SNL_NO_FIGURE : moves;
}

#endif
