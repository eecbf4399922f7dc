// One token's game as a graph: a node for each state that can be reached, and an edge for each
// outcome of a roll. Nodes are numbered in the order of their states, so the finish is the last.
#ifndef SNL_PLAYERS_GRAPH_H
#define SNL_PLAYERS_GRAPH_H

#include "players/states.h"

typedef struct snl_edges {
    uint32_t *first; // a node's edges are from first[node] up to first[node + 1]
    uint32_t *targets;
} snl_edges;

typedef struct snl_graph {
    uint32_t nodes;
    uint32_t stride; // `nodes`, rounded up so that loops can take them in pairs
    snl_edges edges;
    double *chances;                 // by edge
    uint32_t seats[SNL_MAX_PLAYERS]; // the node that each seat's token begins on
    uint64_t *can_finish;            // a set of nodes; the others are traps
    uint64_t *at_risk;               // those from which a trap can be reached
} snl_graph;

// An edge's *target* is the node that it leads to, plus the stride if the turn goes on from there.
static inline uint32_t snl_target(const snl_graph *graph, uint32_t node, bool same_turn) {
    return same_turn ? graph->stride + node : node;
}

static inline bool snl_is_same_turn(const snl_graph *graph, uint32_t target) {
    return target >= graph->stride;
}

static inline uint32_t snl_target_node(const snl_graph *graph, uint32_t target) {
    return snl_is_same_turn(graph, target) ? target - graph->stride : target;
}

// `states` must have `can_finish` set, and must not be too many (see snl_has_too_many_states).
bool snl_graph_create(snl_graph *graph, const snl_players *players, const snl_states *states,
                      snl_call *call);

// The set of nodes that can be reached from `node`.
uint64_t *snl_nodes_ahead_of(const snl_graph *graph, uint32_t node, snl_call *call);

#endif
