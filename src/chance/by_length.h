// The figures of each length of game, from the shortest until a negligible fraction is left. They
// are computed only as far as they are asked for, and kept, so that any can be asked for again at
// once.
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
    snl_occupancy occupancy; // at the last that is kept
} snl_by_length;

// Finds `first`, and no more.
bool snl_by_length_open(snl_by_length *figures, const snl_board *board, snl_call *call);

// Goes on until `moves` has its figures, or is known to be at or past `end`. Refuses to go past the
// limits for chance figures or for a distribution.
bool snl_reach_length(snl_by_length *figures, uint32_t moves);

// `moves` must have been reached.
static inline snl_length_figures snl_figures_of_length(const snl_by_length *figures,
                                                       uint32_t moves) {
    SNL_ASSERT(moves >= figures->first && moves <= figures->occupancy.moves);
    return ((const snl_length_figures *)figures->kept.data)[moves - figures->first];
}

#endif
