// The chance of each length of game, from the shortest until a negligible fraction of the games is
// left. Lengths are computed only as far as they are asked for, and are kept to be read again.
#ifndef SNL_CHANCE_BY_LENGTH_H
#define SNL_CHANCE_BY_LENGTH_H

#include "chance/distribution.h"
#include "chance/figure.h"
#include "core/base/buffer.h"

typedef struct snl_by_length {
    const snl_board *board;
    uint32_t first, end; // the lengths that have figures; `end` is UINT32_MAX until it is found
    snl_buffer kept;     // snl_length_figures, from `first` on
    snl_chance chance;
    double finish_probability;
    snl_occupancy occupancy; // after as many moves as the last length in `kept`
} snl_by_length;

// Finds `first`, but computes no chances.
bool snl_by_length_open(snl_by_length *figures, const snl_board *board, snl_call *call);

// Computes lengths until `moves` has its figures, or is known to be at or past `end`. Refuses a
// board that fails snl_check_chance_limits, and a length past snl_distribution_limit.
bool snl_reach_length(snl_by_length *figures, uint32_t moves);

// `moves` must have been reached.
static inline snl_length_figures snl_figures_of_length(const snl_by_length *figures,
                                                       uint32_t moves) {
    SNL_ASSERT(moves >= figures->first && moves <= figures->occupancy.moves);
    return ((const snl_length_figures *)figures->kept.data)[moves - figures->first];
}

#endif
