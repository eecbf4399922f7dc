// Games that are finished too rarely for a double, such as once in 1e400.
//
// Each node gets a *unit*, near its chance of finishing, and its chances are kept as multiples of
// that. The equations keep their form: an edge's chance is multiplied by the unit of the node that
// it leads to, and divided by that of the node that it leaves.
#ifndef SNL_PLAYERS_UNITS_H
#define SNL_PLAYERS_UNITS_H

#include "chance/wide.h"
#include "players/graph.h"

// Sets `*units` to an array by node, having changed the graph's chances to suit; or to NULL, if
// doubles will do as they are. A node that is not at risk has the unit 1. Refuses if that
// takes more passes over the graph than the `limit` on rounds.
bool snl_choose_units(snl_graph *graph, uint32_t limit, snl_call *call, const snl_wide **units);

#endif
