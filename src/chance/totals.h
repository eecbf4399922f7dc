// Solves equation (1), x(s) = gain(s) + the mean of x after a move from s, for any gain.
#ifndef SNL_CHANCE_TOTALS_H
#define SNL_CHANCE_TOTALS_H

#include "chance/sweep.h"

// Lists the hubs, then fills and factors their matrix, unless that has been done. The same factors
// serve every gain.
bool snl_prepare_hubs(snl_model *model, snl_call *call);

// The total from every square, in a new array that is kept.
snl_wide *snl_solve_totals(snl_model *model, const snl_gain *gain, snl_call *call);

// The total from the start, which must be neither a trap nor the last square.
bool snl_solve_start(snl_model *model, const snl_gain *gain, snl_call *call, snl_wide *total);

#endif
