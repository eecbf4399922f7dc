#include "players/states.h"

#include "core/base/buffer.h"

enum { STEPS_PER_STATE_ROLL = 4 }; // for snl_spend

// SNL_CANCELLED is skipped, since a cancelled turn leads back to a state that was found before.
static inline void meet_state(snl_states *states, uint32_t state, snl_buffer *level) {
    if (state != SNL_CANCELLED && !snl_set_has(states->set, state)) {
        snl_set_add(states->set, state);
        states->count++;
        snl_buffer_add(level, &state, sizeof state);
    }
}

// Adds to `next` the new states that are one roll from those in `level`. If `next` is `level`
// itself, only the rolls that earn another are followed, so the level grows to cover a whole turn.
static bool search_level(const snl_players *players, snl_states *states, const snl_buffer *level,
                         snl_buffer *next) {
    const snl_die *die = players->board->die;
    for (size_t i = 0; i < level->size / sizeof(uint32_t); i++) {
        const uint32_t state = ((const uint32_t *)level->data)[i];
        if (state == snl_finished_state(players)) {
            continue;
        }
        for (uint32_t roll = 0; roll < die->count; roll++) {
            const snl_outcome outcome = snl_take_roll(players, state, die->rolls[roll]);
            if (next != level || outcome.rolls_again) {
                meet_state(states, outcome.state, next);
            }
        }
        if (!snl_spend(next->call, STEPS_PER_STATE_ROLL * die->count)) {
            return false;
        }
    }
    return !next->call->halt;
}

// With `by_turns`, each level of the search is a whole turn, so `fewest_rolls` counts turns. That
// search ends as soon as it reaches the finish.
static bool search_states(const snl_players *players, bool by_turns, snl_call *call,
                          snl_states *states) {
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
        snl_buffer *level = &levels[rolls % 2];
        snl_buffer *next = &levels[1 - rolls % 2];
        next->size = 0;
        if ((states->can_finish && (by_turns || snl_has_too_many_states(players, states))) ||
            (by_turns && !search_level(players, states, level, level)) ||
            !search_level(players, states, level, next)) {
            break;
        }
    }
    snl_rewind(call, before);
    return !call->halt;
}

bool snl_find_states(const snl_players *players, snl_call *call, snl_states *states) {
    return search_states(players, false, call, states);
}

bool snl_fewest_turns(const snl_players *players, const snl_states *states, snl_call *call,
                      uint32_t *turns) {
    snl_states by_turns = *states; // without `again`, each roll is a turn
    const bool found = !players->again.count || search_states(players, true, call, &by_turns);
    *turns = by_turns.fewest_rolls;
    return found;
}
