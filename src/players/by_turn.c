#include "players/by_turn.h"

// Nodes between one snl_spend and the next.
enum { NODES_PER_STRETCH = 1 << 10 };

// If a token leaves a loop once in k times round, solving the loop takes about 37 k sweeps, as
// e^-37 is a double's precision. The result errs by k times that precision, so the limit on sweeps
// also keeps the error under 1e-11.
enum { MOST_LOOP_SWEEPS = 1000000 };
static const uint64_t most_loop_work = UINT64_C(6000000000);

// How often negligible chances are set to 0. SNL_NEGLIGIBLE_CHANCE is 1e58 times the largest
// subnormal number, and a chance seldom shrinks by that much in so few turns.
enum { TURNS_PER_CLEARING = 16 };

static void solve_by_edges(snl_by_turn *by_turn, uint32_t begin, uint32_t end) {
    const snl_graph *graph = by_turn->graph;
    for (uint32_t position = begin; position < end; position++) {
        const uint32_t node = by_turn->order.nodes[position];
        double sum = 0;
        for (size_t edge = graph->edges.first[node]; edge < graph->edges.first[node + 1]; edge++) {
            sum += graph->chances[edge] * by_turn->chances[graph->edges.targets[edge]];
        }
        by_turn->chances[snl_target(graph, node, true)] = sum;
    }
}

static uint32_t end_of_stretch(uint32_t begin, uint32_t end) {
    return end - begin < NODES_PER_STRETCH ? end : begin + NODES_PER_STRETCH;
}

// Equation (19) for the nodes in these positions of the order. Does nothing once the call has
// halted.
static void solve_in_order(snl_by_turn *by_turn, uint32_t begin, uint32_t end, snl_call *call) {
    for (uint32_t stop = 0; begin < end; begin = stop) {
        stop = end_of_stretch(begin, end);
        if (!snl_spend(call, (stop - begin) * by_turn->steps_per_node)) {
            return;
        }
        if (by_turn->six_edges) {
            snl_solve_six_edges(by_turn->six_edges + begin, by_turn->six_edges + stop,
                                by_turn->chances);
        } else {
            solve_by_edges(by_turn, begin, stop);
        }
    }
}

// The value of the ring's last node is z = a + `returns` * z, where a is what one sweep gives that
// node if it starts at 0. Once z is known, a second sweep gives the other nodes.
static void solve_ring(snl_by_turn *by_turn, snl_loop loop, snl_call *call) {
    double *last =
        &by_turn->chances[snl_target(by_turn->graph, by_turn->order.nodes[loop.end - 1], true)];
    *last = 0;
    solve_in_order(by_turn, loop.begin, loop.end, call);
    *last /= 1 - loop.returns;
    solve_in_order(by_turn, loop.begin, loop.end - 1, call);
}

// Repeats Gauss-Seidel sweeps, from values of 0, until no value rises. That must happen, since no
// sweep can lower a value, even with rounding.
static bool solve_tangle(snl_by_turn *by_turn, snl_loop loop, snl_call *call) {
    const snl_graph *graph = by_turn->graph;
    double *now = by_turn->chances + graph->stride;
    uint32_t edges = 0;
    for (uint32_t position = loop.begin; position < loop.end && snl_spend(call, 4); position++) {
        const uint32_t node = by_turn->order.nodes[position];
        now[node] = by_turn->last_sweep[position] = 0;
        edges += graph->edges.first[node + 1] - graph->edges.first[node];
    }
    bool has_risen = true;
    for (uint32_t sweeps = 0; has_risen; sweeps++) {
        by_turn->loop_work += edges;
        if (sweeps == MOST_LOOP_SWEEPS || by_turn->loop_work > most_loop_work) {
            by_turn->loop_work = most_loop_work; // so that every later step is refused too
            return snl_refuse(call, "the turns are too long to follow: the rolls of \"again\" lead "
                                    "round a loop of squares too often");
        }
        solve_in_order(by_turn, loop.begin, loop.end, call);
        has_risen = false;
        for (uint32_t position = loop.begin; position < loop.end && snl_spend(call, 4);
             position++) {
            const double value = now[by_turn->order.nodes[position]];
            has_risen |= value > by_turn->last_sweep[position] + SNL_NEGLIGIBLE_CHANCE;
            by_turn->last_sweep[position] = value;
        }
    }
    return !call->halt;
}

// Finds `returns`, by one sweep with the ring's last node at 1 and every other value at 0. If
// `returns` is near 1, too few digits of 1 - `returns` are right, so the ring becomes a tangle.
static void measure_ring(snl_by_turn *by_turn, snl_loop *loop, snl_call *call) {
    double *now = by_turn->chances + by_turn->graph->stride;
    const uint32_t last = by_turn->order.nodes[loop->end - 1];
    now[last] = 1;
    solve_in_order(by_turn, loop->begin, loop->end, call);
    loop->returns = now[last];
    loop->is_ring = loop->returns < 0.99;
    for (uint32_t position = loop->begin; position < loop->end && snl_spend(call, 4); position++) {
        now[by_turn->order.nodes[position]] = 0;
    }
}

bool snl_by_turn_open(snl_by_turn *by_turn, const snl_graph *graph, snl_call *call) {
    *by_turn = (snl_by_turn){.graph = graph,
                             .steps_per_node = 2 + graph->edges.first[graph->nodes] / graph->nodes};
    if (!snl_order_nodes(graph, call, &by_turn->order)) {
        return false;
    }
    const size_t loop_count = by_turn->order.loop_count;
    by_turn->six_edges = snl_list_six_edges(graph, &by_turn->order, call);
    by_turn->chances = snl_take_zeroed(call, graph->stride, 2 * sizeof *by_turn->chances);
    by_turn->earlier = snl_take_zeroed(call, graph->stride, sizeof *by_turn->earlier);
    by_turn->last_sweep =
        snl_take(call, loop_count ? graph->nodes : 0, sizeof *by_turn->last_sweep);
    if (call->halt) {
        return false;
    }
    for (size_t i = 0; i < loop_count; i++) {
        if (by_turn->order.loops[i].is_ring) {
            measure_ring(by_turn, &by_turn->order.loops[i], call);
        }
    }
    by_turn->chances[snl_target(graph, graph->nodes - 1, true)] = 1;
    return !call->halt;
}

// For these nodes, u_t becomes u_(t-1) and joins the sum of the earlier turns.
static void pass_turn(snl_by_turn *by_turn, size_t begin, size_t end) {
    typedef double node_pair SNL_VECTOR_OF_BYTES(2 * sizeof(double));
    const size_t stride = by_turn->graph->stride;
    double *before = by_turn->chances;
    double *earlier = by_turn->earlier;
    SNL_UNROLL(4)
    for (size_t node = begin; node < end; node += 2) {
        node_pair now;
        node_pair sum;
        memcpy(&now, &before[stride + node], sizeof now);
        memcpy(&sum, &earlier[node], sizeof sum);
        sum += now;
        memcpy(&before[node], &now, sizeof now);
        memcpy(&earlier[node], &sum, sizeof sum);
    }
}

static void clear_negligible_chances(size_t size, double *chances) {
    for (size_t node = 0; node < size; node++) {
        chances[node] = chances[node] < SNL_NEGLIGIBLE_CHANCE ? 0 : chances[node];
    }
}

static void begin_turn(snl_by_turn *by_turn, snl_call *call) {
    const uint32_t stride = by_turn->graph->stride;
    by_turn->turn++;
    for (uint32_t begin = 0; begin < stride && !call->halt; begin += NODES_PER_STRETCH) {
        const uint32_t end = end_of_stretch(begin, stride);
        pass_turn(by_turn, begin, end);
        if (by_turn->turn % TURNS_PER_CLEARING == 0) {
            clear_negligible_chances(end - begin, by_turn->chances + begin);
        }
        snl_spend(call, end - begin);
    }
}

bool snl_by_turn_step(snl_by_turn *by_turn, snl_call *call) {
    const snl_graph *graph = by_turn->graph;
    begin_turn(by_turn, call);
    uint32_t solved = 0;
    for (size_t i = 0; i < by_turn->order.loop_count; i++) {
        const snl_loop loop = by_turn->order.loops[i];
        solve_in_order(by_turn, solved, loop.begin, call);
        if (loop.is_ring) {
            solve_ring(by_turn, loop, call);
        } else if (!solve_tangle(by_turn, loop, call)) {
            return false;
        }
        solved = loop.end;
    }
    solve_in_order(by_turn, solved, graph->nodes, call);
    return !call->halt;
}
