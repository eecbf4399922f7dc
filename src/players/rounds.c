#include "players/rounds.h"

// Nodes between one snl_spend and the next.
enum { NODES_PER_STRETCH = 1 << 10 };

// A loop that is left once in k times takes about 37 k sweeps, as e^-37 is a double's precision,
// and loses k times that precision. So the limit on sweeps also keeps the error under 1e-11.
enum { MOST_LOOP_SWEEPS = 1000000 };
static const uint64_t most_loop_work = UINT64_C(6000000000);

// A negligible chance is 1e58 times the largest subnormal number, and seldom gets there so soon.
enum { TURNS_PER_CLEARING = 16 };

static void solve_by_edges(snl_rounds *rounds, uint32_t begin, uint32_t end) {
    const snl_graph *graph = rounds->graph;
    for (uint32_t place = begin; place < end; place++) {
        const uint32_t node = rounds->order.nodes[place];
        double sum = 0;
        for (size_t edge = graph->edges.first[node]; edge < graph->edges.first[node + 1]; edge++) {
            sum += graph->chances[edge] * rounds->chances[graph->edges.targets[edge]];
        }
        rounds->chances[snl_target(graph, node, true)] = sum;
    }
}

static uint32_t end_of_stretch(uint32_t begin, uint32_t end) {
    return end - begin < NODES_PER_STRETCH ? end : begin + NODES_PER_STRETCH;
}

// Equation (19) for the nodes in these places of the order. Does nothing once the call has halted.
static void solve_in_order(snl_rounds *rounds, uint32_t begin, uint32_t end, snl_call *call) {
    for (uint32_t stop = 0; begin < end; begin = stop) {
        stop = end_of_stretch(begin, end);
        if (!snl_spend(call, (stop - begin) * rounds->steps_per_node)) {
            return;
        }
        if (rounds->sixes) {
            snl_solve_sixes(rounds->sixes + begin, rounds->sixes + stop, rounds->chances);
        } else {
            solve_by_edges(rounds, begin, stop);
        }
    }
}

// The last node's value z is what one sweep gives it from 0, plus `returns` z.
static void solve_ring(snl_rounds *rounds, snl_loop loop, snl_call *call) {
    double *last =
        &rounds->chances[snl_target(rounds->graph, rounds->order.nodes[loop.end - 1], true)];
    *last = 0;
    solve_in_order(rounds, loop.begin, loop.end, call);
    *last /= 1 - loop.returns;
    solve_in_order(rounds, loop.begin, loop.end - 1, call);
}

// Gauss-Seidel sweeps from 0. No sweep can lower a value, even with rounding, so they come to rest.
static bool solve_tangle(snl_rounds *rounds, snl_loop loop, snl_call *call) {
    const snl_graph *graph = rounds->graph;
    double *now = rounds->chances + graph->stride;
    uint32_t edges = 0;
    for (uint32_t place = loop.begin; place < loop.end && snl_spend(call, 4); place++) {
        const uint32_t node = rounds->order.nodes[place];
        now[node] = rounds->last_sweep[place] = 0;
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
        solve_in_order(rounds, loop.begin, loop.end, call);
        has_risen = false;
        for (uint32_t place = loop.begin; place < loop.end && snl_spend(call, 4); place++) {
            const double value = now[rounds->order.nodes[place]];
            has_risen |= value > rounds->last_sweep[place] + SNL_NEGLIGIBLE_CHANCE;
            rounds->last_sweep[place] = value;
        }
    }
    return !call->halt;
}

// With all else 0, a sweep from 1 on a ring's last node leaves the chance of getting back there. If
// that is near 1, too few digits of 1 - `returns` would be right, so it is solved as a tangle.
static void measure_ring(snl_rounds *rounds, snl_loop *loop, snl_call *call) {
    double *now = rounds->chances + rounds->graph->stride;
    const uint32_t last = rounds->order.nodes[loop->end - 1];
    now[last] = 1;
    solve_in_order(rounds, loop->begin, loop->end, call);
    loop->returns = now[last];
    loop->is_ring = loop->returns < 0.99;
    for (uint32_t place = loop->begin; place < loop->end && snl_spend(call, 4); place++) {
        now[rounds->order.nodes[place]] = 0;
    }
}

bool snl_rounds_open(snl_rounds *rounds, const snl_graph *graph, snl_call *call) {
    *rounds = (snl_rounds){.graph = graph,
                           .steps_per_node = 2 + graph->edges.first[graph->nodes] / graph->nodes};
    if (!snl_order_nodes(graph, call, &rounds->order)) {
        return false;
    }
    const size_t loop_count = rounds->order.loop_count;
    rounds->sixes = snl_list_sixes(graph, &rounds->order, call);
    rounds->chances = snl_take_zeroed(call, graph->stride, 2 * sizeof *rounds->chances);
    rounds->earlier = snl_take_zeroed(call, graph->stride, sizeof *rounds->earlier);
    rounds->last_sweep = snl_take(call, loop_count ? graph->nodes : 0, sizeof *rounds->last_sweep);
    if (call->halt) {
        return false;
    }
    for (size_t i = 0; i < loop_count; i++) {
        if (rounds->order.loops[i].is_ring) {
            measure_ring(rounds, &rounds->order.loops[i], call);
        }
    }
    rounds->chances[snl_target(graph, graph->nodes - 1, true)] = 1;
    return !call->halt;
}

// For these nodes, u_t becomes u_(t-1) and joins the sum of the earlier turns.
static void pass_turn(snl_rounds *rounds, size_t begin, size_t end) {
    typedef double node_pair SNL_VECTOR_OF_BYTES(2 * sizeof(double));
    const size_t stride = rounds->graph->stride;
    double *before = rounds->chances;
    double *earlier = rounds->earlier;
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

static void begin_turn(snl_rounds *rounds, snl_call *call) {
    const uint32_t stride = rounds->graph->stride;
    rounds->turn++;
    for (uint32_t begin = 0; begin < stride && !call->halt; begin += NODES_PER_STRETCH) {
        const uint32_t end = end_of_stretch(begin, stride);
        pass_turn(rounds, begin, end);
        if (rounds->turn % TURNS_PER_CLEARING == 0) {
            clear_negligible_chances(end - begin, rounds->chances + begin);
        }
        snl_spend(call, end - begin);
    }
}

bool snl_rounds_step(snl_rounds *rounds, snl_call *call) {
    const snl_graph *graph = rounds->graph;
    begin_turn(rounds, call);
    uint32_t solved = 0;
    for (size_t i = 0; i < rounds->order.loop_count; i++) {
        const snl_loop loop = rounds->order.loops[i];
        solve_in_order(rounds, solved, loop.begin, call);
        if (loop.is_ring) {
            solve_ring(rounds, loop, call);
        } else if (!solve_tangle(rounds, loop, call)) {
            return false;
        }
        solved = loop.end;
    }
    solve_in_order(rounds, solved, graph->nodes, call);
    return !call->halt;
}
