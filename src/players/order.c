#include "players/order.h"

enum { NODE_UNSEEN = INT32_MAX };

// A depth-first search along the edges within a turn. A node is appended when the search leaves it.
typedef struct node_sorter {
    const snl_graph *graph;
    snl_node_order *order;
    uint32_t count;
    uint32_t *path;
    uint32_t *next_edge; // by node; NODE_UNSEEN until the search gets there
    uint32_t *needed_at; // by node: the first position that needs it, or NODE_UNSEEN
} node_sorter;

// Earlier loops that overlap the new one are merged with it, and the result is a tangle.
static void add_loop(snl_node_order *order, snl_loop loop) {
    while (order->loop_count > 0 && order->loops[order->loop_count - 1].end > loop.begin) {
        const uint32_t begin = order->loops[--order->loop_count].begin;
        loop.begin = begin < loop.begin ? begin : loop.begin;
        loop.is_ring = false;
    }
    order->loops[order->loop_count++] = loop;
}

static void append_node(node_sorter *sorter, uint32_t node) {
    const snl_graph *graph = sorter->graph;
    const uint32_t position = sorter->count++;
    sorter->order->nodes[position] = node;
    if (sorter->needed_at[node] != NODE_UNSEEN) {
        add_loop(
            sorter->order,
            (snl_loop){.begin = sorter->needed_at[node], .end = position + 1, .is_ring = true});
    }
    for (uint32_t edge = graph->edges.first[node]; edge < graph->edges.first[node + 1]; edge++) {
        const uint32_t target = graph->edges.targets[edge];
        if (snl_is_same_turn(graph, target)) {
            uint32_t *needed_at = &sorter->needed_at[snl_target_node(graph, target)];
            *needed_at = position < *needed_at ? position : *needed_at;
        }
    }
}

static bool is_new_in_turn(const node_sorter *sorter, uint32_t target) {
    return snl_is_same_turn(sorter->graph, target) &&
           sorter->next_edge[snl_target_node(sorter->graph, target)] == NODE_UNSEEN;
}

static void append_nodes_from(node_sorter *sorter, uint32_t root, snl_call *call) {
    enum { STEPS_PER_NODE = 32 };
    const snl_edges *edges = &sorter->graph->edges;
    uint32_t depth = 0;
    sorter->path[depth++] = root;
    sorter->next_edge[root] = edges->first[root];
    while (depth > 0 && snl_spend(call, STEPS_PER_NODE)) {
        const uint32_t node = sorter->path[depth - 1];
        uint32_t edge = sorter->next_edge[node];
        while (edge < edges->first[node + 1] && !is_new_in_turn(sorter, edges->targets[edge])) {
            edge++;
        }
        sorter->next_edge[node] = edge;
        if (edge == edges->first[node + 1]) {
            append_node(sorter, node);
            depth--;
        } else {
            const uint32_t next = snl_target_node(sorter->graph, edges->targets[edge]);
            sorter->path[depth++] = next;
            sorter->next_edge[next] = edges->first[next];
        }
    }
}

bool snl_order_nodes(const snl_graph *graph, snl_call *call, snl_node_order *order) {
    const size_t nodes = graph->nodes;
    order->nodes = snl_take(call, nodes, sizeof *order->nodes);
    order->loops = snl_take(call, nodes / 2, sizeof *order->loops); // each has two nodes or more
    order->loop_count = 0;
    const snl_mark before = snl_mark_now(call);
    uint32_t *scratch = snl_take(call, nodes, 3 * sizeof *scratch);
    if (call->halt) {
        return false;
    }
    node_sorter sorter = {.graph = graph,
                          .order = order,
                          .path = scratch,
                          .next_edge = scratch + nodes,
                          .needed_at = scratch + 2 * nodes};
    for (size_t node = 0; node < nodes && snl_spend(call, 4); node++) {
        sorter.next_edge[node] = sorter.needed_at[node] = NODE_UNSEEN;
    }
    // Most rolls lead to higher nodes. So starting from the top gives an order that is nearly
    // descending, and reads memory nearly in sequence.
    for (uint32_t root = graph->nodes; root-- > 0 && snl_spend(call, 1);) {
        if (sorter.next_edge[root] == NODE_UNSEEN) {
            append_nodes_from(&sorter, root, call);
        }
    }
    snl_rewind(call, before);
    return !call->halt;
}
