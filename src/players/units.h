// Games that are finished too rarely for a double, such as once in 1e400.
//
// Each node gets a *unit*, a scale factor near its chance of finishing, and the node's chances are
// kept as multiples of its unit. The equations keep their form: an edge's chance is multiplied by
// the unit of the node that it leads to, and divided by that of the node that it leaves.
#ifndef SNL_PLAYERS_UNITS_H
#define SNL_PLAYERS_UNITS_H

#include "chance/wide.h"
#include "players/graph.h"

// Sets `*units` to an array by node, and rescales the graph's chances to match. If no node needs a
// unit, sets `*units` to NULL instead. A node that can reach no trap has the unit 1. Refuses if
// finding the units takes more passes over the graph than `limit`, the limit on rounds.
bool snl_choose_units(snl_graph *graph, uint32_t limit, snl_call *call, const snl_wide **units);

#endif
