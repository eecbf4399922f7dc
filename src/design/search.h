// The search for jumps that meet a brief.
#ifndef SNL_DESIGN_SEARCH_H
#define SNL_DESIGN_SEARCH_H

#include "design/trial.h"

// Moves the layout's jumps until they meet the brief, or until the limit on work is reached. A
// jump's *home* is where it began, in `homes`. `*nearest` is the best trial. Fails only if the call
// halts.
bool snl_search_for_design(snl_brief *brief, snl_layout *layout, const snl_jump *homes,
                           snl_trial *nearest);

#endif
