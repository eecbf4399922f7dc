// The bounds here rest on one lemma. Write u_t for the vector of rounds.h, so that u_(t+1) = Q u_t
// for a matrix Q with no negative entry. Let F and A be the sums of u_t and of t u_t up to turn T,
// and N = I + Q + Q^2 + ... Suppose that u_T <= d F on every node that a token can reach, and that
// d T < 1. Then, on those nodes,
//
//     N F <= A / (1 - d T)    and    N N F <= T A / (1 - d T)^2.
//
// Proof: N F is the sum of min(t, T) u_t over all t, so at most A + T N u_T <= A + d T N F.
// Multiply by N and use A <= T F for the second.
//
// It compares each node only with itself, so it holds however rare the finish is, and whether or
// not the game is periodic.
#include "players/tokens.h"

// More than rounding can add to a sum of chances within the limit on turns.
static const double summing_error = 1e-9;

static bool seat_token(snl_tokens *tokens, uint32_t seat, const snl_wide *units, snl_call *call) {
    const snl_graph *graph = &tokens->graph;
    const uint32_t node = graph->seats[seat];
    SNL_ASSERT(node != graph->nodes - 1);
    for (uint32_t before = 0; before < seat; before++) {
        if (graph->seats[before] == node) {
            tokens->seats[seat] = tokens->seats[before];
            return true;
        }
    }
    const bool can_finish = snl_set_has(graph->can_finish, node);
    const snl_wide unit = units ? units[node] : snl_wide_small(can_finish);
    tokens->seats[seat] = (snl_token){.node = node,
                                      .can_finish = can_finish,
                                      .is_sure = !snl_set_has(graph->at_risk, node),
                                      .unit = unit,
                                      .plain_unit = snl_wide_to_double(unit),
                                      .ahead = snl_nodes_ahead_of(graph, node, call)};
    return tokens->seats[seat].ahead != NULL;
}

bool snl_tokens_open(snl_tokens *tokens, const snl_players *players, const snl_states *states,
                     uint32_t limit, snl_call *call) {
    const snl_wide *units = NULL;
    *tokens = (snl_tokens){.count = players->count, .limit = limit};
    tokens->seats = snl_take(call, tokens->count, sizeof *tokens->seats);
    if (!tokens->seats || !snl_graph_create(&tokens->graph, players, states, call) ||
        !snl_choose_units(&tokens->graph, limit, call, &units) ||
        !snl_rounds_open(&tokens->rounds, &tokens->graph, call)) {
        return false;
    }
    tokens->has_units = units != NULL;
    for (uint32_t seat = 0; seat < tokens->count; seat++) {
        if (!seat_token(tokens, seat, units, call)) {
            return false;
        }
    }
    return true;
}

bool snl_tokens_step(snl_tokens *tokens, snl_call *call) {
    enum { STEPS_PER_SEAT = 8 }; // with what race.c does for it
    if (!tokens->is_geometric && !snl_rounds_step(&tokens->rounds, call)) {
        return false;
    }
    const double turn = ++tokens->turn;
    for (snl_token *token = tokens->seats; token < tokens->seats + tokens->count; token++) {
        token->now = tokens->is_geometric ? token->now * tokens->ratio
                                          : snl_chance_this_turn(&tokens->rounds, token->node);
        token->finished += token->now;
        token->finished_turns += turn * token->now;
    }
    return snl_spend(call, STEPS_PER_SEAT * tokens->count);
}

// --- Tails ---

// u_T as a multiple of u_(T-1), as nearly as one number can say, but at most 1.
static double ratio_of_turns(const snl_rounds *rounds) {
    double now = 0;
    double before = 0;
    for (uint32_t node = 0; node < rounds->graph->nodes; node++) {
        now += snl_chance_this_turn(rounds, node);
        before += snl_chance_last_turn(rounds, node);
    }
    return now < before ? now / before : 1;
}

// The largest values on the nodes ahead of a token, where r = |u_T - ratio u_(T-1)|.
typedef struct tail_shape {
    double share;          // of u_T / F, which is the lemma's d
    double residual_share; // of r / F
    double residual;       // of r
} tail_shape;

// A chance that was taken for 0 counts as the most that it can have been. So there is no bound
// while a node that can finish has had no chance to speak of, and F = 0 gives an infinite share.
static tail_shape measure_tail(const snl_tokens *tokens, const snl_token *token) {
    const snl_rounds *rounds = &tokens->rounds;
    tail_shape shape = {.share = 0};
    for (uint32_t word = 0; word <= tokens->graph.nodes / 64; word++) {
        for (uint64_t bits = token->ahead[word] & tokens->graph.can_finish[word]; bits;) {
            const uint32_t node = snl_take_member(word, &bits);
            const double now = snl_chance_this_turn(rounds, node);
            const double residual = fabs(now - tokens->ratio * snl_chance_last_turn(rounds, node)) +
                                    SNL_NEGLIGIBLE_CHANCE;
            const double total = rounds->earlier[node] + now;
            const double per_total = total > 0 ? 1 / total : HUGE_VAL;
            const double share = (now + SNL_NEGLIGIBLE_CHANCE) * per_total;
            const double residual_share = residual * per_total;
            shape.share = share > shape.share ? share : shape.share;
            shape.residual = residual > shape.residual ? residual : shape.residual;
            shape.residual_share =
                residual_share > shape.residual_share ? residual_share : shape.residual_share;
        }
    }
    return shape;
}

// What is to come is at most N u_T <= d N F, and weighted by its distance, N N u_T <= d N N F.
static void bound_by_lemma(snl_token *token, double turn, double share) {
    const double slack = 1 - share * turn;
    token->later = slack > 0 ? share * token->finished_turns / slack : HUGE_VAL;
    token->later_turns = slack > 0 ? token->later * turn / slack : HUGE_VAL;
}

// With q the ratio, u_(T+k) differs from q^k u_T by at most the sum of q^i Q^j r over i + j = k,
// i < k. No row of Q sums to more than 1, so on each node that is at most (1 + q + ... + q^(k-1))
// times the largest r. This is what proves a game too long without following it to the limit.
static void bound_at_limit(const snl_tokens *tokens, snl_token *token, double residual) {
    if (tokens->has_units) { // where rows may sum to more
        token->most_by_limit = 1;
        return;
    }
    const double turns = tokens->limit + 1 - tokens->turn;
    const double power = pow(tokens->ratio, turns);
    const double powers = tokens->ratio < 1 ? (1 - power) / (1 - tokens->ratio) : turns;
    const double most = token->finished + powers * (token->now + turns * residual);
    token->most_by_limit = fmin(most * (1 + summing_error), 1);
    token->least_too_late =
        fmax(power * token->now - powers * residual, token->is_sure ? 1 - token->most_by_limit : 0);
}

// Summed over all k with the weight T + k, those differences come to at most
// (T N r + N N r + N r / (1 - q)) / (1 - q), and the lemma bounds that, since r <= (its share) F.
static bool has_geometric_tail(const snl_tokens *tokens, const snl_token *token, tail_shape shape,
                               double tolerance) {
    const double turn = tokens->turn;
    const double slack = 1 - shape.share * turn;
    if (slack <= 0 || tokens->ratio >= 1) {
        return false;
    }
    const double powers = 1 / (1 - tokens->ratio);
    const double error = shape.residual_share * token->finished_turns / slack *
                         (turn + turn / slack + powers) * powers;
    return error * tokens->count <= tolerance * token->finished;
}

static void bound_by_rounds(snl_tokens *tokens, double tolerance) {
    tokens->ratio = ratio_of_turns(&tokens->rounds);
    tokens->is_geometric = true;
    for (snl_token *token = tokens->seats; token < tokens->seats + tokens->count; token++) {
        if (token > tokens->seats && token->node == token[-1].node) {
            *token = token[-1];
            continue;
        }
        const tail_shape shape = measure_tail(tokens, token);
        bound_by_lemma(token, tokens->turn, shape.share);
        bound_at_limit(tokens, token, shape.residual);
        tokens->is_geometric &= has_geometric_tail(tokens, token, shape, tolerance);
    }
}

void snl_bound_tails(snl_tokens *tokens, double tolerance) {
    SNL_ASSERT(tokens->turn >= 2);
    if (!tokens->is_geometric) {
        bound_by_rounds(tokens, tolerance);
    }
    for (uint32_t seat = 0; tokens->is_geometric && seat < tokens->count; seat++) {
        snl_token *token = &tokens->seats[seat];
        token->later = token->now * tokens->ratio / (1 - tokens->ratio);
        token->later_turns = token->later / (1 - tokens->ratio);
    }
}
