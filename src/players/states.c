#include "players/states.h"

#include "base/buffer.h"

enum { STEPS_PER_STATE_ROLL = 4 }; // for snl_spend

// A cancelled turn leads back to a state that the search has had.
static inline void meet_state(snl_states *states, uint32_t state, snl_buffer *level) {
    if (state != SNL_CANCELLED && !snl_set_has(states->set, state)) {
        snl_set_add(states->set, state);
        states->count++;
        snl_buffer_add(level, &state, sizeof state);
    }
}

static bool search_level(const snl_players *players, snl_states *states, const snl_buffer *level,
                         snl_buffer *next) {
    const snl_die *die = players->board->die;
    const uint32_t *members = level->data;
    for (size_t i = 0; i < level->size / sizeof *members; i++) {
        if (members[i] == snl_finished_state(players)) {
            continue;
        }
        for (uint32_t roll = 0; roll < die->count; roll++) {
            meet_state(states, snl_take_roll(players, members[i], die->rolls[roll]).state, next);
        }
        if (!snl_spend(next->call, STEPS_PER_STATE_ROLL * die->count)) {
            return false;
        }
    }
    return !next->call->halt;
}

bool snl_find_states(const snl_players *players, snl_call *call, snl_states *states) {
    const uint32_t finished = snl_finished_state(players);
    *states = (snl_states){.words = finished / 64 + 1};
    states->set = snl_take_zeroed(call, states->words, sizeof *states->set);
    if (!states->set) {
        return false;
    }
    const snl_mark before = snl_mark_now(call);
    snl_buffer levels[2] = {{.call = call}, {.call = call}};
    for (uint32_t seat = 0; seat < players->count; seat++) {
        meet_state(states, snl_first_state(players, players->squares[seat]), &levels[0]);
    }
    for (uint32_t rolls = 0; levels[rolls % 2].size > 0; rolls++) {
        if (!states->can_finish && snl_set_has(states->set, finished)) {
            states->can_finish = true;
            states->fewest_rolls = rolls;
        }
        snl_buffer *next = &levels[1 - rolls % 2];
        next->size = 0;
        if ((states->can_finish && snl_has_too_many_states(players, states)) ||
            !search_level(players, states, &levels[rolls % 2], next)) {
            break;
        }
    }
    snl_rewind(call, before);
    return !call->halt;
}
