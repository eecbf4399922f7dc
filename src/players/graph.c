#include "players/graph.h"

// For snl_spend: the work of making an edge, and of following one to a node far off in memory.
enum { STEPS_PER_NEW_EDGE = 8, STEPS_PER_FAR_EDGE = 8 };

typedef struct graph_builder {
    snl_graph *graph;
    const snl_players *players;
    const snl_states *states;
    uint32_t *nodes_before; // how many states there are below each word of their set
    uint32_t edge_count;
} graph_builder;

// Reports the work of following a node's edges.
static bool spend_on_edges(const snl_edges *edges, uint32_t node, snl_call *call) {
    return snl_spend(call, STEPS_PER_FAR_EDGE * (1 + edges->first[node + 1] - edges->first[node]));
}

static uint32_t node_of_state(const graph_builder *builder, uint32_t state) {
    const uint64_t below = builder->states->set[state / 64] & (snl_bit(state) - 1);
    return builder->nodes_before[state / 64] + snl_count_bits(below);
}

static bool may_be_cancelled(const snl_players *players, uint32_t state) {
    return players->third == SNL_THIRD_CANCELS && state % SNL_PHASES == 0;
}

// A roll gets no edge if it leaves the state as it is and earns another roll, as a six that
// overshoots may. Rolling until something else comes up is the same as rolling a die without that
// face.
//
// If the die has more than six distinct rolls, neighbouring rolls with the same outcome share an
// edge. A smaller die keeps an edge for each roll, because six_edges.c needs edges of equal chance.
static void add_edges_of(graph_builder *builder, uint32_t node, uint32_t state) {
    const snl_die *die = builder->players->board->die;
    const snl_graph *graph = builder->graph;
    uint32_t *targets = graph->edges.targets;
    double *chances = graph->chances;
    const uint32_t first = builder->edge_count;
    uint32_t end = first;
    double total_weight = die->total_weight;
    for (uint32_t i = 0; i < die->count; i++) {
        const snl_outcome outcome = snl_take_roll(builder->players, state, die->rolls[i]);
        if (outcome.state == state && outcome.rolls_again) {
            total_weight -= die->weights[i];
        } else if (outcome.state != SNL_CANCELLED) {
            const uint32_t target =
                snl_target(graph, node_of_state(builder, outcome.state), outcome.rolls_again);
            if (die->count <= SNL_ORDINARY_FACES || end == first || targets[end - 1] != target) {
                targets[end] = target;
                chances[end++] = 0;
            }
            chances[end - 1] += die->weights[i];
        }
    }
    for (uint32_t edge = first; edge < end; edge++) {
        chances[edge] /= total_weight;
    }
    if (may_be_cancelled(builder->players, state)) {
        targets[end] = snl_target(graph, node, false);
        chances[end++] = 1;
    }
    builder->edge_count = end;
}

// The chance that a roll from `node` earns another.
static double chance_to_go_on(const snl_graph *graph, uint32_t node) {
    double chance = 0;
    for (uint32_t edge = graph->edges.first[node]; edge < graph->edges.first[node + 1]; edge++) {
        chance += snl_is_same_turn(graph, graph->edges.targets[edge]) ? graph->chances[edge] : 0;
    }
    return chance;
}

// A state does not remember where its turn began, so a roll that cancels the turn has no edge.
// Instead, each node on which a turn begins has a last edge to itself. This sets that edge's
// chance, which is the chance that two rolls each earn another and the third is also in `again`.
static bool weigh_cancelled_turns(const graph_builder *builder, snl_call *call) {
    const snl_graph *graph = builder->graph;
    const uint32_t *first = graph->edges.first;
    const double again = snl_chance_of_again(builder->players);
    double *goes_on = snl_take(call, graph->nodes, sizeof *goes_on);
    if (!goes_on) {
        return false;
    }
    for (uint32_t node = 0; node < graph->nodes && spend_on_edges(&graph->edges, node, call);
         node++) {
        goes_on[node] = chance_to_go_on(graph, node);
    }
    for (uint32_t word = 0, node = 0; word < builder->states->words; word++) {
        for (uint64_t bits = builder->states->set[word];
             bits && node + 1 < graph->nodes && spend_on_edges(&graph->edges, node, call); node++) {
            if (!may_be_cancelled(builder->players, snl_take_member(word, &bits))) {
                continue;
            }
            double twice = 0;
            for (uint32_t edge = first[node]; edge < first[node + 1]; edge++) {
                const uint32_t target = graph->edges.targets[edge];
                if (snl_is_same_turn(graph, target)) {
                    twice += graph->chances[edge] * goes_on[snl_target_node(graph, target)];
                }
            }
            graph->chances[first[node + 1] - 1] = twice * again;
        }
    }
    return !call->halt;
}

static bool add_all_edges(graph_builder *builder, snl_call *call) {
    const snl_players *players = builder->players;
    const snl_states *states = builder->states;
    snl_graph *graph = builder->graph;
    for (uint32_t word = 0, nodes = 0; word < states->words; word++) {
        builder->nodes_before[word] = nodes;
        nodes += snl_count_bits(states->set[word]);
    }
    for (uint32_t seat = 0; seat < players->count; seat++) {
        graph->seats[seat] =
            node_of_state(builder, snl_first_state(players, players->squares[seat]));
    }
    graph->edges.first[0] = 0;
    for (uint32_t word = 0, node = 0; word < states->words; word++) {
        for (uint64_t bits = states->set[word]; bits; node++) {
            const uint32_t state = snl_take_member(word, &bits);
            if (state != snl_finished_state(players)) {
                add_edges_of(builder, node, state);
            }
            graph->edges.first[node + 1] = builder->edge_count;
            if (!snl_spend(call, STEPS_PER_NEW_EDGE * players->board->die->count)) {
                return false;
            }
        }
    }
    return players->third != SNL_THIRD_CANCELS || weigh_cancelled_turns(builder, call);
}

// --- What leads where ---

static uint64_t *empty_node_set(const snl_graph *graph, snl_call *call) {
    return snl_take_zeroed(call, graph->nodes / 64 + 1, sizeof(uint64_t));
}

// Adds to `set` every node that `edges` lead to from it, in any number of steps.
static bool close_node_set(const snl_graph *graph, const snl_edges *edges, uint64_t *set,
                           snl_call *call) {
    const uint32_t nodes = graph->nodes;
    const snl_mark before = snl_mark_now(call);
    uint32_t *stack = snl_take(call, nodes, sizeof *stack);
    uint32_t height = 0;
    for (uint32_t word = 0; stack && word <= nodes / 64 && snl_spend(call, 64); word++) {
        for (uint64_t bits = set[word]; bits;) {
            stack[height++] = snl_take_member(word, &bits);
        }
    }
    while (height > 0 && spend_on_edges(edges, stack[height - 1], call)) {
        const uint32_t node = stack[--height];
        for (uint32_t edge = edges->first[node]; edge < edges->first[node + 1]; edge++) {
            const uint32_t next = snl_target_node(graph, edges->targets[edge]);
            if (!snl_set_has(set, next)) {
                snl_set_add(set, next);
                stack[height++] = next;
            }
        }
    }
    snl_rewind(call, before);
    return !call->halt;
}

uint64_t *snl_nodes_ahead_of(const snl_graph *graph, uint32_t node, snl_call *call) {
    uint64_t *set = empty_node_set(graph, call);
    if (!set) {
        return NULL;
    }
    snl_set_add(set, node);
    return close_node_set(graph, &graph->edges, set, call) ? set : NULL;
}

// A counting sort by target. Each entry of `first` is set to the end of its node's list, and moves
// back to the start as the list is filled.
static bool reverse_edges(const snl_graph *graph, snl_edges *reversed, snl_call *call) {
    const snl_edges *edges = &graph->edges;
    const uint32_t count = edges->first[graph->nodes];
    reversed->first = snl_take_zeroed(call, graph->nodes + 1, sizeof *reversed->first);
    reversed->targets = snl_take(call, count, sizeof *reversed->targets);
    if (!reversed->first || !reversed->targets) {
        return false;
    }
    for (uint32_t edge = 0; edge < count && snl_spend(call, STEPS_PER_FAR_EDGE); edge++) {
        reversed->first[snl_target_node(graph, edges->targets[edge])]++;
    }
    for (uint32_t node = 0; node < graph->nodes && snl_spend(call, 1); node++) {
        reversed->first[node + 1] += reversed->first[node];
    }
    for (uint32_t node = 0; node < graph->nodes && spend_on_edges(edges, node, call); node++) {
        for (uint32_t edge = edges->first[node]; edge < edges->first[node + 1]; edge++) {
            const uint32_t to = snl_target_node(graph, edges->targets[edge]);
            reversed->targets[--reversed->first[to]] = snl_target(graph, node, false);
        }
    }
    return !call->halt;
}

// Most games pass this test, which proves that they have no trap without a search: from every node
// but the finish, an edge leads to a higher one.
static bool can_always_climb(const snl_graph *graph, snl_call *call) {
    for (uint32_t node = 0; node + 1 < graph->nodes && snl_spend(call, 4); node++) {
        uint32_t edge = graph->edges.first[node];
        const uint32_t end = graph->edges.first[node + 1];
        while (edge < end && snl_target_node(graph, graph->edges.targets[edge]) <= node) {
            edge++;
        }
        if (edge == end) {
            return false;
        }
    }
    return true;
}

// Under "cancel", a node in the middle of a turn can count as a trap, although cancelling the turn
// would free the token. That marks no node as at risk wrongly: some roll from such a node ends the
// turn, and leaves the token in a real trap.
static bool find_trapped_nodes(snl_graph *graph, snl_call *call) {
    if (can_always_climb(graph, call) && snl_accelerate(call, SNL_FAST_CLIMBING)) {
        memset(graph->can_finish, UINT8_MAX, (graph->nodes / 64 + 1) * sizeof(uint64_t));
        return !call->halt;
    }
    snl_edges reversed;
    snl_set_add(graph->can_finish, graph->nodes - 1);
    if (!reverse_edges(graph, &reversed, call) ||
        !close_node_set(graph, &reversed, graph->can_finish, call)) {
        return false;
    }
    for (uint32_t word = 0; word <= graph->nodes / 64; word++) {
        graph->at_risk[word] = ~graph->can_finish[word];
    }
    graph->at_risk[graph->nodes / 64] &= snl_bit(graph->nodes) - 1;
    return close_node_set(graph, &reversed, graph->at_risk, call);
}

bool snl_graph_create(snl_graph *graph, const snl_players *players, const snl_states *states,
                      snl_call *call) {
    SNL_ASSERT(states->can_finish && !snl_has_too_many_states(players, states));
    const size_t edges_per_node =
        (size_t)players->board->die->count + (players->third == SNL_THIRD_CANCELS);
    *graph = (snl_graph){.nodes = states->count, .stride = states->count + states->count % 2};
    graph->edges.first = snl_take(call, graph->nodes + 1, sizeof(uint32_t));
    graph->edges.targets = snl_take(call, graph->nodes * edges_per_node, sizeof(uint32_t));
    graph->chances = snl_take(call, graph->nodes * edges_per_node, sizeof(double));
    graph->can_finish = empty_node_set(graph, call);
    graph->at_risk = empty_node_set(graph, call);
    const snl_mark before = snl_mark_now(call);
    graph_builder builder = {.graph = graph,
                             .players = players,
                             .states = states,
                             .nodes_before = snl_take(call, states->words, sizeof(uint32_t))};
    const bool done =
        !call->halt && add_all_edges(&builder, call) && find_trapped_nodes(graph, call);
    snl_rewind(call, before);
    return done;
}
