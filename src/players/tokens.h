// When each seat's token would finish if it played on alone: the chances so far, turn by turn, and
// bounds on those that are still to come.
#ifndef SNL_PLAYERS_TOKENS_H
#define SNL_PLAYERS_TOKENS_H

#include "players/rare.h"
#include "players/rounds.h"

// With p(t) its chance of finishing on turn t, in its own unit, and T the turns so far.
typedef struct snl_token {
    uint32_t node;
    bool can_finish, is_sure; // to finish
    snl_wide unit;            // see rare.h
    double plain_unit;        // the same, which may have underflowed
    const uint64_t *ahead;    // the nodes that it can reach
    double now;               // p(T)
    double finished;          // the sum of p(t) up to T
    double finished_turns;    // and of t p(t)
    // Bounds, as of the last snl_bound_tails. The first two may be infinite, and are the
    // sums themselves if the tail is geometric.
    double later;          // at least the sum of p(t) after T
    double later_turns;    // and of (t - T) p(t)
    double most_by_limit;  // at least the chance, as a plain number, of finishing within the limit
    double least_too_late; // at most that of finishing after it
} snl_token;

typedef struct snl_tokens {
    snl_token *seats;
    uint32_t count;
    uint32_t turn, limit;
    snl_graph graph;
    snl_rounds rounds;
    bool has_units;
    // Once it is known that each p(t + 1) is p(t) times `ratio`, `rounds` is left behind.
    bool is_geometric;
    double ratio;
} snl_tokens;

// Begins at turn 0. The arguments are as for snl_graph_create; no token may be finished already.
bool snl_tokens_open(snl_tokens *tokens, const snl_players *players, const snl_states *states,
                     uint32_t limit, snl_call *call);

// Refuses as snl_rounds_step does.
bool snl_tokens_step(snl_tokens *tokens, snl_call *call);

// Costs about as much as a step, for each square that a token began on. Needs two steps before it.
// The tails are geometric from then on if that can move no sum of t p(t), as a multiple of the sum
// of p(t) and added up over the seats, by more than `tolerance`.
void snl_bound_tails(snl_tokens *tokens, double tolerance);

// The chance that it has not finished, to within rounding.
static inline double snl_still_playing(const snl_token *token) {
    const double left = 1 - token->finished * token->plain_unit;
    return left > 0 ? left : 0;
}

#endif
