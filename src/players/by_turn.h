// The chance u_t of finishing on exactly turn t, from every node at once, for t = 1, 2, ... It is
// equation (19) of docs/mathematics.md:
//
//     u_t(node) = the sum over its edges of chance * (u_t or u_(t-1))(the node that it leads to)
//
// An edge within the turn uses u_t, and an edge that ends the turn uses u_(t-1). u_0 is 1 at the
// finish and 0 elsewhere. As the equations run backward from the finish, one solution serves every
// seat, wherever it stands.
#ifndef SNL_PLAYERS_BY_TURN_H
#define SNL_PLAYERS_BY_TURN_H

#include "players/six_edges.h"

// Smaller chances are taken for 0, since subnormal numbers are a hundred times slower on many CPUs.
#define SNL_NEGLIGIBLE_CHANCE 1e-250

typedef struct snl_by_turn {
    const snl_graph *graph;
    uint32_t turn;
    uint32_t steps_per_node; // for snl_spend
    double *chances;         // by target: u_(t-1) of each node, and then u_t
    double *earlier;         // by node: u_0 + ... + u_(t-1)
    snl_node_order order;
    const snl_six_edges *six_edges; // or NULL
    double *last_sweep;             // scratch for tangles, by position in the order
    uint64_t loop_work;             // edges that have been read in tangles
} snl_by_turn;

// Begins at turn 0.
bool snl_by_turn_open(snl_by_turn *by_turn, const snl_graph *graph, snl_call *call);

// Goes on to the next turn. Refuses if the tangles (see order.h) have taken too much work.
bool snl_by_turn_step(snl_by_turn *by_turn, snl_call *call);

static inline double snl_chance_this_turn(const snl_by_turn *by_turn, uint32_t node) {
    return by_turn->chances[snl_target(by_turn->graph, node, true)];
}

static inline double snl_chance_last_turn(const snl_by_turn *by_turn, uint32_t node) {
    return by_turn->chances[snl_target(by_turn->graph, node, false)];
}

#endif
