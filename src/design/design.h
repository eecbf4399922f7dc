// Boards made or tuned to order.
#ifndef SNL_DESIGN_DESIGN_H
#define SNL_DESIGN_DESIGN_H

#include "design/brief.h"

// Gives the brief's board jumps that meet the brief, or refuses with what to change.
bool snl_design_board(snl_brief *brief, snl_call *call);

#endif
