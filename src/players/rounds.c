#include "players/rounds.h"

// A loop that is left once in k times takes about 37 k sweeps, as e^-37 is a double's precision,
// and loses k times that precision. So the limit on sweeps also keeps the error under 1e-11.
enum { MOST_LOOP_SWEEPS = 1000000 };
static const uint64_t most_loop_work = UINT64_C(6000000000);

// --- The order of the nodes ---

typedef struct snl_loop {
    uint32_t begin, end;
} snl_loop;

enum { NODE_UNSEEN = UINT32_MAX / 2 };

// A depth-first search along the edges within a turn. A node is placed when the search leaves it.
typedef struct node_sorter {
    snl_rounds *rounds;
    uint32_t placed;
    uint32_t *path;
    uint32_t *next_edge; // by node; NODE_UNSEEN until the search gets there
    uint32_t *needed_at; // by node: the first place in the order that needs it, or NODE_UNSEEN
    snl_loop *loops;
} node_sorter;

// A node that is needed before its own place closes a loop, which swallows any that it overlaps.
static void place_node(node_sorter *sorter, uint32_t node) {
    snl_rounds *rounds = sorter->rounds;
    const snl_edges *edges = &rounds->graph->edges;
    snl_loop loop = {.begin = sorter->needed_at[node], .end = sorter->placed + 1};
    if (loop.begin != NODE_UNSEEN) {
        while (rounds->loop_count > 0 && sorter->loops[rounds->loop_count - 1].end > loop.begin) {
            const uint32_t begin = sorter->loops[--rounds->loop_count].begin;
            loop.begin = begin < loop.begin ? begin : loop.begin;
        }
        sorter->loops[rounds->loop_count++] = loop;
    }
    for (uint32_t edge = edges->first[node]; edge < edges->first[node + 1]; edge++) {
        uint32_t *needed_at = &sorter->needed_at[snl_target_node(edges->targets[edge])];
        if (snl_is_same_turn(edges->targets[edge]) && *needed_at == NODE_UNSEEN) {
            *needed_at = sorter->placed;
        }
    }
    rounds->order[sorter->placed++] = node;
}

static bool place_nodes_from(node_sorter *sorter, uint32_t root, snl_call *call) {
    const snl_edges *edges = &sorter->rounds->graph->edges;
    uint32_t depth = 0;
    sorter->path[depth++] = root;
    sorter->next_edge[root] = edges->first[root];
    while (depth > 0 && snl_spend(call, 4)) {
        const uint32_t node = sorter->path[depth - 1];
        if (sorter->next_edge[node] == edges->first[node + 1]) {
            place_node(sorter, node);
            depth--;
            continue;
        }
        const uint32_t target = edges->targets[sorter->next_edge[node]++];
        const uint32_t next = snl_target_node(target);
        if (snl_is_same_turn(target) && sorter->next_edge[next] == NODE_UNSEEN) {
            sorter->path[depth++] = next;
            sorter->next_edge[next] = edges->first[next];
        }
    }
    return depth == 0;
}

bool snl_rounds_open(snl_rounds *rounds, const snl_graph *graph, snl_call *call) {
    const uint32_t nodes = graph->nodes;
    snl_loop *loops = snl_take(call, nodes / 2, sizeof *loops); // each has two nodes or more
    *rounds = (snl_rounds){.graph = graph, .loops = loops};
    rounds->chances = snl_take_zeroed(call, nodes, 2 * sizeof *rounds->chances);
    rounds->earlier = snl_take_zeroed(call, nodes, sizeof *rounds->earlier);
    rounds->order = snl_take(call, nodes, sizeof *rounds->order);
    const snl_mark before = snl_mark_now(call);
    uint32_t *scratch = snl_take(call, nodes, 3 * sizeof *scratch);
    if (call->halt) {
        return false;
    }
    node_sorter sorter = {.rounds = rounds,
                          .path = scratch,
                          .next_edge = scratch + nodes,
                          .needed_at = scratch + 2 * nodes,
                          .loops = loops};
    for (uint32_t node = 0; node < nodes; node++) {
        sorter.next_edge[node] = sorter.needed_at[node] = NODE_UNSEEN;
    }
    for (uint32_t root = nodes; root-- > 0;) {
        if (sorter.next_edge[root] == NODE_UNSEEN && !place_nodes_from(&sorter, root, call)) {
            return false;
        }
    }
    snl_rewind(call, before);
    rounds->chances[snl_target(nodes - 1, true)] = 1;
    return true;
}

// --- One turn ---

static inline double sum_over_edges(const snl_graph *graph, const double *chances, uint32_t node) {
    double sum = 0;
    for (size_t edge = graph->edges.first[node]; edge < graph->edges.first[node + 1]; edge++) {
        sum += graph->chances[edge] * chances[graph->edges.targets[edge]];
    }
    return sum < SNL_NEGLIGIBLE_CHANCE ? 0 : sum;
}

static void solve_in_order(snl_rounds *rounds, uint32_t begin, uint32_t end) {
    for (uint32_t place = begin; place < end; place++) {
        const uint32_t node = rounds->order[place];
        rounds->chances[snl_target(node, true)] =
            sum_over_edges(rounds->graph, rounds->chances, node);
    }
}

// Gauss-Seidel sweeps from 0. No sweep can lower a value, even with rounding, so they come to rest.
static bool solve_loop(snl_rounds *rounds, snl_loop loop, snl_call *call) {
    const snl_graph *graph = rounds->graph;
    uint32_t edges = 0;
    for (uint32_t place = loop.begin; place < loop.end; place++) {
        const uint32_t node = rounds->order[place];
        rounds->chances[snl_target(node, true)] = 0;
        edges += graph->edges.first[node + 1] - graph->edges.first[node];
    }
    bool has_risen = true;
    for (uint32_t sweeps = 0; has_risen; sweeps++) {
        rounds->loop_work += edges;
        if (sweeps == MOST_LOOP_SWEEPS || rounds->loop_work > most_loop_work) {
            rounds->loop_work = most_loop_work; // so that every later step is refused too
            return snl_fail(call, "the turns are too long to follow: the rolls of \"again\" lead "
                                  "round a loop of squares too often");
        }
        if (!snl_spend(call, edges)) {
            return false;
        }
        has_risen = false;
        for (uint32_t place = loop.begin; place < loop.end; place++) {
            const uint32_t node = rounds->order[place];
            const double sum = sum_over_edges(graph, rounds->chances, node);
            has_risen |= sum > snl_chance_this_turn(rounds, node);
            rounds->chances[snl_target(node, true)] = sum;
        }
    }
    return true;
}

bool snl_rounds_step(snl_rounds *rounds, snl_call *call) {
    const snl_graph *graph = rounds->graph;
    for (uint32_t node = 0; node < graph->nodes; node++) {
        const double chance = snl_chance_this_turn(rounds, node);
        rounds->chances[snl_target(node, false)] = chance;
        rounds->earlier[node] += chance;
    }
    rounds->turn++;
    uint32_t solved = 0;
    for (size_t i = 0; i < rounds->loop_count; i++) {
        solve_in_order(rounds, solved, rounds->loops[i].begin);
        if (!solve_loop(rounds, rounds->loops[i], call)) {
            return false;
        }
        solved = rounds->loops[i].end;
    }
    solve_in_order(rounds, solved, graph->nodes);
    return snl_spend(call, graph->edges.first[graph->nodes]);
}
