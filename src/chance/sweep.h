// Expected totals: what a token gains, move by move, until it finishes or is trapped.
#ifndef SNL_CHANCE_SWEEP_H
#define SNL_CHANCE_SWEEP_H

#include "chance/model.h"

typedef struct snl_gain {
    const snl_wide *by_square; // for each move made from that square; or NULL, and then...
    double per_move;           // ...this for every move
    double at_finish, at_trap;
} snl_gain;

// Given `totals` for the hubs, fills them in for every other square. Sets `from_hubs[hub]` to what
// is gained up to the next hub, with that hub's total. The model's hubs must have been listed.
void snl_sweep(const snl_model *model, const snl_gain *gain, snl_wide *totals, snl_wide *from_hubs);

// The total from every square, in a new array.
snl_wide *snl_solve_totals(snl_model *model, const snl_gain *gain, snl_call *call);

// The total from the start, which must be neither a trap nor the last square.
bool snl_solve_start(snl_model *model, const snl_gain *gain, snl_call *call, snl_wide *total);

#endif
