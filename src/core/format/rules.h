// The rules as a user wrote them, in a board or as an argument.
#ifndef SNL_CORE_FORMAT_RULES_H
#define SNL_CORE_FORMAT_RULES_H

#include "core/format/keys.h"
#include "core/game/board.h"

typedef struct snl_rules {
    struct {
        bool start, die, overshoot, chain;
    } given; // the fields below are defined only where given
    uint32_t start;
    snl_place start_place; // for the refusal, if the board proves too small
    snl_overshoot overshoot;
    bool chain;
    snl_die die;
} snl_rules;

extern const snl_rules snl_no_rules;

const char *snl_overshoot_name(snl_overshoot overshoot);

// Marks every rule as not given. This is cheaper than zeroing the struct, whose die is large.
static inline void snl_rules_clear(snl_rules *rules) {
    memset(&rules->given, 0, sizeof rules->given);
}

// `rule` is SNL_KEY_START, SNL_KEY_DIE, SNL_KEY_OVERSHOOT or SNL_KEY_CHAIN. For a die that is a
// list of faces, use snl_add_face and snl_set_faces instead.
bool snl_set_rule(snl_rules *rules, snl_meaning rule, const snl_value *value, snl_call *call);

// The faces of a die, as its list is read. Initialise it with only `place`, the list's place.
typedef struct snl_faces {
    snl_place place;
    uint32_t count;
    uint64_t ways[SNL_MAX_ROLL + 1];
} snl_faces;

bool snl_add_face(snl_faces *faces, const snl_value *face, snl_call *call);
bool snl_set_faces(snl_rules *rules, const snl_faces *faces, snl_call *call);

// Reads the value at the cursor as the rule that `key` names. Refuses any other key.
bool snl_read_rule(snl_cursor *json, const snl_key *key, snl_rules *rules);

// Adds the object at the cursor to `rules`. `seen` is as for snl_note_key.
bool snl_read_rules_object(snl_cursor *json, snl_rules *rules, uint64_t *seen);

// Reads a function's `rules` argument.
bool snl_read_rules(snl_bytes text, snl_rules *rules, snl_call *call);

// Applies the rules to a board that has all its jumps. A rule in `argument` overrides the same rule
// in `own`. The board may point into `argument` afterwards, but not into `own`.
bool snl_apply_rules(snl_board *board, const snl_rules *own, const snl_rules *argument,
                     snl_call *call);

#endif
