// An accelerator for filling the hubs' matrix, which is most of the work of a mean.
//
// totals.c makes one snl_sweep for each column. Where plain doubles are enough, one sweep here
// makes many columns at once, in vector lanes.
#ifndef SNL_CHANCE_LANES_H
#define SNL_CHANCE_LANES_H

#include "chance/model.h"

enum { SNL_LANES = 32 };

// Scratch memory that the blocks of one matrix share. It starts zeroed.
typedef struct snl_lanes {
    void *values;
} snl_lanes;

// Fills the columns from `first` up to `end`. There may be at most SNL_LANES of them, and no more
// than in any earlier call with these `lanes`. False if the call has halted, or if these columns
// need the plain sweep.
bool snl_fill_columns_in_lanes(snl_lanes *lanes, const snl_model *model, uint32_t first,
                               uint32_t end, snl_call *call);

#endif
