// Write u_t for the vector of by_turn.h, so that u_(t+1) = Q u_t for a matrix Q with no negative
// entry. Let F and A be the sums of u_t and of t u_t from turn 1 to turn T. Let N be the sum of all
// powers of Q, from I on.
//
// Lemma, equation (22). If u_T <= d F on every node that a token can reach, and d T < 1, then on
// those nodes
//
//     N F <= A / (1 - d T)    and    N N F <= T A / (1 - d T)^2.
//
// Proof: N F is the sum of min(t, T) u_t over all t, so at most A + T N u_T <= A + d T N F.
// Multiply by N and use A <= T F for the second.
//
// The lemma compares u_T on a node only with F on the same node. So it holds however rare the
// finish is, and whether or not the game is periodic.
#include "players/bounds.h"

// Exceeds the relative error that rounding can give a sum of chances, within the limit on turns.
static const double summing_error = 1e-9;

// For snl_spend: the work of a look at the nodes in one word of a set.
enum { STEPS_PER_NODE_WORD = 2 * 64 };

// Estimates q, the ratio of u_T to u_(T-1), as one number for all nodes, and at most 1. The bounds
// hold for any q, and are tight if u_T really is q u_(T-1).
static double ratio_of_turns(const snl_by_turn *by_turn, snl_call *call) {
    const uint32_t nodes = by_turn->graph->nodes;
    double now = 0;
    double before = 0;
    for (uint32_t node = 0; node < nodes && (node % 64 || snl_spend(call, STEPS_PER_NODE_WORD));
         node++) {
        now += snl_chance_this_turn(by_turn, node);
        before += snl_chance_last_turn(by_turn, node);
    }
    return now < before ? now / before : 1;
}

// The largest values on any node that a token can reach, where r = |u_T - q u_(T-1)|.
typedef struct tail_shape {
    double fraction;          // of u_T / F, which is the lemma's d
    double residual_fraction; // of r / F
    double residual;          // of r
} tail_shape;

// by_turn.c may have rounded a chance down to 0, so SNL_NEGLIGIBLE_CHANCE is added to each. A node
// that can finish, but whose F is still 0 or negligible, then makes d too large to give a bound.
static tail_shape measure_tail(const snl_solos *solos, const snl_solo *solo, snl_call *call) {
    const snl_by_turn *by_turn = &solos->by_turn;
    tail_shape shape = {.fraction = 0};
    for (uint32_t word = 0; word <= solos->graph.nodes / 64 && snl_spend(call, STEPS_PER_NODE_WORD);
         word++) {
        for (uint64_t bits = solo->ahead[word] & solos->graph.can_finish[word]; bits;) {
            const uint32_t node = snl_take_member(word, &bits);
            const double now = snl_chance_this_turn(by_turn, node);
            const double residual = fabs(now - solos->ratio * snl_chance_last_turn(by_turn, node)) +
                                    SNL_NEGLIGIBLE_CHANCE;
            const double total = by_turn->earlier[node] + now;
            const double per_total = total > 0 ? 1 / total : HUGE_VAL;
            const double fraction = (now + SNL_NEGLIGIBLE_CHANCE) * per_total;
            const double residual_fraction = residual * per_total;
            shape.fraction = fraction > shape.fraction ? fraction : shape.fraction;
            shape.residual = residual > shape.residual ? residual : shape.residual;
            shape.residual_fraction = residual_fraction > shape.residual_fraction
                                          ? residual_fraction
                                          : shape.residual_fraction;
        }
    }
    return shape;
}

// Equation (23). The sum of u_t after turn T is at most N u_T <= d N F. The sum of (t - T) u_t is
// at most N N u_T <= d N N F.
static void bound_by_lemma(snl_solo *solo, double turn, double fraction) {
    const double slack = 1 - fraction * turn;
    solo->later = slack > 0 ? fraction * solo->finished_turns / slack : HUGE_VAL;
    solo->later_turns = slack > 0 ? solo->later * turn / slack : HUGE_VAL;
}

// Equation (25): u_(T+k) differs from q^k u_T by at most the sum of q^(k-j) Q^j r for j from 1 to
// k. No row of Q sums to more than 1, so on each node that is at most (1 + q + ... + q^(k-1)) times
// the largest r. This is what proves a game too long without following it to the limit.
static void bound_at_limit(const snl_solos *solos, snl_solo *solo, double residual) {
    if (solos->has_units) { // with units, a row of Q may sum to more than 1
        solo->most_by_limit = 1;
        return;
    }
    const double turns = solos->limit + 1 - solos->turn; // k, for the first turn past the limit
    const double power = pow(solos->ratio, turns);
    const double powers = solos->ratio < 1 ? (1 - power) / (1 - solos->ratio) : turns;
    const double most = solo->finished + powers * (solo->now + turns * residual);
    solo->most_by_limit = fmin(most * (1 + summing_error), 1);
    solo->least_too_late =
        fmax(power * solo->now - powers * residual, solo->is_sure ? 1 - solo->most_by_limit : 0);
}

// Equation (26). Summed over all k with the weight T + k, the differences in equation (25) come to
// at most (T N r + N N r + N r / (1 - q)) / (1 - q). The lemma bounds each of those terms, since
// r <= residual_fraction * F.
static bool has_geometric_tail(const snl_solos *solos, const snl_solo *solo, tail_shape shape,
                               double tolerance) {
    const double turn = solos->turn;
    const double slack = 1 - shape.fraction * turn;
    if (slack <= 0 || solos->ratio >= 1) {
        return false;
    }
    const double powers = 1 / (1 - solos->ratio);
    const double error = shape.residual_fraction * solo->finished_turns / slack *
                         (turn + turn / slack + powers) * powers;
    return error * solos->count <= tolerance * solo->finished;
}

static void bound_by_turns(snl_solos *solos, double tolerance, snl_call *call) {
    solos->ratio = ratio_of_turns(&solos->by_turn, call);
    solos->is_geometric = true;
    for (snl_solo *solo = solos->seats; solo < solos->seats + solos->count; solo++) {
        if (solo > solos->seats && solo->node == solo[-1].node) {
            *solo = solo[-1];
            continue;
        }
        const tail_shape shape = measure_tail(solos, solo, call);
        bound_by_lemma(solo, solos->turn, shape.fraction);
        bound_at_limit(solos, solo, shape.residual);
        solos->is_geometric &= has_geometric_tail(solos, solo, shape, tolerance);
    }
}

bool snl_bound_tails(snl_solos *solos, double tolerance, snl_call *call) {
    SNL_ASSERT(solos->turn >= 2);
    if (!solos->is_geometric) {
        bound_by_turns(solos, tolerance, call);
    }
    for (uint32_t seat = 0; solos->is_geometric && seat < solos->count; seat++) {
        snl_solo *solo = &solos->seats[seat];
        solo->later = solo->now * solos->ratio / (1 - solos->ratio);
        solo->later_turns = solo->later / (1 - solos->ratio);
    }
    return !call->halt;
}
