// An accelerator for by_turn.c. With an ordinary die a node has six edges of equal chance, so they
// can be laid out in the order of solving and added without a loop.
#ifndef SNL_PLAYERS_SIX_EDGES_H
#define SNL_PLAYERS_SIX_EDGES_H

#include "players/order.h"

typedef struct snl_six_edges {
    uint32_t targets[SNL_ORDINARY_FACES];
    uint32_t result; // the node's own target, within the turn
    double chance;   // of each edge
} snl_six_edges;

// An entry for each position in the order. NULL if the call has halted, or if the graph does not
// suit: the nodes have too few edges, or some node has more than six, or edges of unequal chance.
const snl_six_edges *snl_list_six_edges(const snl_graph *graph, const snl_node_order *order,
                                        snl_call *call);

// Equation (19) for the nodes from `begin` up to `end`. `chances` is by target.
void snl_solve_six_edges(const snl_six_edges *begin, const snl_six_edges *end, double *chances);

#endif
