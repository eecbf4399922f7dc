// An order in which to solve the nodes for one turn. A node's value depends on the nodes that its
// `again` rolls lead to, so those come before it.
#ifndef SNL_PLAYERS_ORDER_H
#define SNL_PLAYERS_ORDER_H

#include "players/graph.h"

// No such order exists where `again` rolls can lead in a circle, as by a snake. A *loop* is a range
// of positions in the order whose nodes depend on each other. It is a *ring* if its last node is
// the only one that an earlier node depends on. Any other loop is a *tangle*. If `again` has only
// one roll, every loop is a ring.
typedef struct snl_loop {
    uint32_t begin, end;
    bool is_ring;
    double returns; // for by_turn.c: the chance that a turn goes round the ring from its last node
} snl_loop;

typedef struct snl_node_order {
    uint32_t *nodes; // by position; the finish is first
    snl_loop *loops; // ascending; no two overlap
    size_t loop_count;
} snl_node_order;

bool snl_order_nodes(const snl_graph *graph, snl_call *call, snl_node_order *order);

#endif
