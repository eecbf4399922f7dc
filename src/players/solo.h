// A seat's *solo* is the game that its token would play alone. Tokens never meet, so the race needs
// nothing else from them: p(t), the chance that each finishes on its turn t.
#ifndef SNL_PLAYERS_SOLO_H
#define SNL_PLAYERS_SOLO_H

#include "players/by_turn.h"
#include "players/units.h"

// T is the number of turns so far. Chances here are multiples of `unit`. A *plain* chance is an
// ordinary probability, not such a multiple.
typedef struct snl_solo {
    uint32_t node;            // where the token begins
    bool can_finish, is_sure; // is_sure: the token is sure to finish
    snl_wide unit;            // see units.h
    double plain_unit;        // `unit` as a double, which may have underflowed
    const uint64_t *ahead;    // the set of nodes that the token can reach
    double now;               // p(T)
    double finished;          // the sum of p(t) up to T
    double finished_turns;    // the sum of t p(t) up to T
    // Bounds, as of the last snl_bound_tails. The first two may be infinite, and are the sums
    // themselves if the tail is geometric.
    double later;          // an upper bound on the sum of p(t) after T
    double later_turns;    // an upper bound on the sum of (t - T) p(t) after T
    double most_by_limit;  // an upper bound on the plain chance of finishing within the limit
    double least_too_late; // a lower bound on the plain chance of finishing after the limit
} snl_solo;

typedef struct snl_solos {
    snl_solo *seats;
    uint32_t count;
    uint32_t turn, limit;
    snl_graph graph;
    snl_by_turn by_turn;
    bool has_units;
    // Set once each p(t + 1) is known to be p(t) times `ratio`. `by_turn` is then no longer used.
    bool is_geometric;
    double ratio;
} snl_solos;

// Begins at turn 0. The arguments are as for snl_graph_create; no token may be finished already.
bool snl_solos_open(snl_solos *solos, const snl_players *players, const snl_states *states,
                    uint32_t limit, snl_call *call);

// Goes on to the next turn. If it refuses, so does every later step.
bool snl_solos_step(snl_solos *solos, snl_call *call);

// S(T), the plain chance that the token has not finished, to within rounding.
static inline double snl_still_playing(const snl_solo *solo) {
    const double left = 1 - solo->finished * solo->plain_unit;
    return left > 0 ? left : 0;
}

#endif
