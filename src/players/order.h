// An order in which to solve a turn: each node after those that a roll of `again` leads to from it.
#ifndef SNL_PLAYERS_ORDER_H
#define SNL_PLAYERS_ORDER_H

#include "players/graph.h"

// Where such rolls can lead in a circle, as by a snake, there is no such order. A loop is a range
// of positions whose nodes need each other. In a *ring*, only the last is needed before its
// position; with one roll in `again`, every loop is a ring. Any other is a *tangle*.
typedef struct snl_loop {
    uint32_t begin, end;
    bool is_ring;
    double returns; // for by_turn.c: the chance that a turn goes round the ring from its last node
} snl_loop;

typedef struct snl_node_order {
    uint32_t *nodes; // by position; the finish is first
    snl_loop *loops; // ascending, and apart
    size_t loop_count;
} snl_node_order;

bool snl_order_nodes(const snl_graph *graph, snl_call *call, snl_node_order *order);

#endif
