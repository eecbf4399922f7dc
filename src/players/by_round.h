// The chance that a game is won in each round, from the first that can be won until a negligible
// fraction of the won games is left. The race is followed only as far as the rounds asked for need.
#ifndef SNL_PLAYERS_BY_ROUND_H
#define SNL_PLAYERS_BY_ROUND_H

#include "players/match.h"

typedef struct snl_by_round {
    snl_match match;
    uint32_t first, end; // the rounds that have figures; `end` is UINT32_MAX until it is found
    uint32_t reached;    // the last round that is known to be before `end`
    double won_since;    // the chance of a win in the rounds played after `reached`
} snl_by_round;

// Finds `first`, but plays no rounds. `figures` must be zeroed, except for an open `match`.
bool snl_by_round_open(snl_by_round *figures);

// Goes on until `round` has its figures, or is known to be at or past `end`. May refuse.
bool snl_reach_round(snl_by_round *figures, uint32_t round);

// `round` must have been reached.
snl_length_figures snl_figures_of_round(const snl_by_round *figures, uint32_t round);

#endif
