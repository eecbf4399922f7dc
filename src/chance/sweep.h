// One pass down the board, which carries values from the hubs to every other square.
#ifndef SNL_CHANCE_SWEEP_H
#define SNL_CHANCE_SWEEP_H

#include "chance/model.h"

// What a token gains, move by move, until it finishes or is trapped. The mean of the sum is the
// *total* from the square where it began. Each figure is the total of some gain.
typedef struct snl_gain {
    const snl_wide *by_square; // the gain of each move made from that square, or NULL
    double per_move;           // the gain of every move, if `by_square` is NULL
    double at_finish, at_trap;
} snl_gain;

// Given `totals` for the hubs, fills them in for every other square. Sets `from_hubs[hub]` to the
// mean gain from that hub to the next hub that the token stands on, plus the next hub's total.
// snl_model_list_hubs must have been called.
bool snl_sweep(const snl_model *model, const snl_gain *gain, snl_wide *totals, snl_wide *from_hubs,
               snl_call *call);

#endif
