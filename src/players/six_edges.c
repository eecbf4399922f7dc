#include "players/six_edges.h"

// With fewer edges than this to a node, the plain loop is about as quick and takes less memory.
enum { FEWEST_EDGES = 4 };

enum { STEPS_PER_SIX = 32 }; // for snl_spend

// A node with fewer than six edges is padded with edges to the finish, within the turn. Those add
// nothing, since the finish is solved first and its u_t is 0.
static bool list_six(const snl_graph *graph, uint32_t node, snl_six_edges *six) {
    const uint32_t first = graph->edges.first[node];
    const uint32_t count = graph->edges.first[node + 1] - first;
    bool are_equal = count <= SNL_ORDINARY_FACES;
    six->result = snl_target(graph, node, true);
    six->chance = count ? graph->chances[first] : 0;
    for (uint32_t i = 0; i < SNL_ORDINARY_FACES; i++) {
        six->targets[i] =
            i < count ? graph->edges.targets[first + i] : snl_target(graph, graph->nodes - 1, true);
        are_equal &= i >= count || graph->chances[first + i] == six->chance;
    }
    return are_equal;
}

const snl_six_edges *snl_list_six_edges(const snl_graph *graph, const snl_node_order *order,
                                        snl_call *call) {
    if (graph->edges.first[graph->nodes] < FEWEST_EDGES * graph->nodes ||
        !snl_allows(call, SNL_FAST_SIX_EDGES)) {
        return NULL;
    }
    const snl_mark before = snl_mark_now(call);
    snl_six_edges *six_edges = snl_take(call, graph->nodes, sizeof *six_edges);
    for (uint32_t position = 0; six_edges && position < graph->nodes; position++) {
        if (!list_six(graph, order->nodes[position], &six_edges[position]) ||
            !snl_spend(call, STEPS_PER_SIX)) {
            snl_rewind(call, before);
            return NULL;
        }
    }
    snl_accelerate(call, SNL_FAST_SIX_EDGES);
    return six_edges;
}

// The sixth edge is added last. A six most often earns another roll, and then its term must wait
// for a node that has only just been solved.
void snl_solve_six_edges(const snl_six_edges *begin, const snl_six_edges *end, double *chances) {
    for (const snl_six_edges *six = begin; six < end; six++) {
        const uint32_t *to = six->targets;
        chances[six->result] = six->chance * (chances[to[0]] + chances[to[1]] + chances[to[2]] +
                                              chances[to[3]] + chances[to[4]] + chances[to[5]]);
    }
}
