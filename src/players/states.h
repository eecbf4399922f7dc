// The states that the players' tokens can get into, found by a breadth-first search.
#ifndef SNL_PLAYERS_STATES_H
#define SNL_PLAYERS_STATES_H

#include "players/turn.h"

// The graph takes 12 bytes for each pair of a state and a roll, and a round reads them all.
enum { SNL_MAX_STATE_ROLLS = 20000000 };

typedef struct snl_states {
    bool can_finish;       // whether some token can finish
    uint32_t fewest_rolls; // in which some token can finish; a lost turn counts as one roll
    // The states that were found. If there are too many (see snl_has_too_many_states), the search
    // stops as soon as it has reached the finish, and these fields are incomplete.
    uint64_t *set;
    uint32_t words;
    uint32_t count;
} snl_states;

bool snl_find_states(const snl_players *players, snl_call *call, snl_states *states);

// The fewest turns in which some token can finish. `states` must have `can_finish` set.
bool snl_fewest_turns(const snl_players *players, const snl_states *states, snl_call *call,
                      uint32_t *turns);

static inline bool snl_has_too_many_states(const snl_players *players, const snl_states *states) {
    return (uint64_t)states->count * players->board->die->count > SNL_MAX_STATE_ROLLS;
}

// This is here because race.c, match.c, solo.c and units.c all need it, and all include this file.
static inline bool snl_refuse_long_game(uint32_t limit, snl_call *call) {
    return snl_refuse(call,
                      "the game is too long to follow to its end; the limit for this board and die "
                      "is %u rounds",
                      limit);
}

#endif
