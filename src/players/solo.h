// A seat's *solo* is the game that its token would play alone. Tokens never meet, so the race needs
// nothing else from them: p(t), the chance that each finishes on its turn t.
#ifndef SNL_PLAYERS_SOLO_H
#define SNL_PLAYERS_SOLO_H

#include "players/by_turn.h"
#include "players/units.h"

// T is the number of turns so far. Chances are multiples of `unit`, unless they are called plain.
typedef struct snl_solo {
    uint32_t node;            // that it begins on
    bool can_finish, is_sure; // to finish
    snl_wide unit;            // see units.h
    double plain_unit;        // the same, which may have underflowed
    const uint64_t *ahead;    // the nodes that it can reach
    double now;               // p(T)
    double finished;          // the sum of p(t) up to T
    double finished_turns;    // and of t p(t)
    // Bounds, as of the last snl_bound_tails. The first two may be infinite, and are the sums
    // themselves if the tail is geometric.
    double later;          // at least the sum of p(t) after T
    double later_turns;    // and of (t - T) p(t)
    double most_by_limit;  // at least the plain chance of finishing within the limit
    double least_too_late; // at most that of finishing after it
} snl_solo;

typedef struct snl_solos {
    snl_solo *seats;
    uint32_t count;
    uint32_t turn, limit;
    snl_graph graph;
    snl_by_turn by_turn;
    bool has_units;
    // Once it is known that each p(t + 1) is p(t) times `ratio`, `by_turn` is left behind.
    bool is_geometric;
    double ratio;
} snl_solos;

// Begins at turn 0. The arguments are as for snl_graph_create; no token may be finished already.
bool snl_solos_open(snl_solos *solos, const snl_players *players, const snl_states *states,
                    uint32_t limit, snl_call *call);

// Goes on to the next turn. If it refuses, so does every later step.
bool snl_solos_step(snl_solos *solos, snl_call *call);

// S(T), the plain chance that it has not finished, to within rounding.
static inline double snl_still_playing(const snl_solo *solo) {
    const double left = 1 - solo->finished * solo->plain_unit;
    return left > 0 ? left : 0;
}

#endif
