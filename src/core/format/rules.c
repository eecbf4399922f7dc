#include "core/format/rules.h"

const snl_rules snl_no_rules = {.given = {.start = false}};

const char *snl_overshoot_name(snl_overshoot overshoot) {
    return overshoot == SNL_STAY ? "stay" : overshoot == SNL_BOUNCE ? "bounce" : "win";
}

bool snl_add_face(snl_faces *faces, const snl_value *face, snl_call *call) {
    if (face->whole == SNL_NOT_WHOLE && face->kind == SNL_JSON_NUMBER) {
        return snl_refuse_value(call, face->place,
                                "is not a face; write probabilities as repeated faces: [1,2,2,2] "
                                "rolls a 1 a quarter of the time, and otherwise a 2");
    }
    if (face->whole < 1 || face->whole > SNL_MAX_ROLL) {
        return snl_refuse_value(call, face->place, "is not a face; use a whole number from 1 to %d",
                                SNL_MAX_ROLL);
    }
    faces->ways[face->whole]++;
    return ++faces->count <= SNL_MAX_FACES ||
           snl_refuse_at(call, faces->place, "the die has too many faces; the limit is %d",
                         SNL_MAX_FACES);
}

bool snl_set_faces(snl_rules *rules, const snl_faces *faces, snl_call *call) {
    if (!faces->count) {
        return snl_refuse_at(call, faces->place,
                             "the die has no faces; list some, such as [2,4,6]");
    }
    rules->given.die = true;
    snl_die_from_ways(&rules->die, faces->ways);
    return true;
}

// Reads "2d6" or "d6". Leaves `faces` 0 for any other string.
static void read_sum(snl_string content, int32_t *dice, int32_t *faces) {
    int32_t numbers[2] = {-1, 0};
    uint32_t at = 0;
    for (int32_t character = 0; (character = snl_string_take(&content)) != SNL_STRING_END;) {
        if (character >= '0' && character <= '9') {
            const int32_t before = numbers[at] < 0 ? 0 : numbers[at];
            numbers[at] = before > SNL_MAX_ROLL ? before : before * 10 + (character - '0');
        } else if ((character | 0x20) != 'd' || at++ > 0) {
            numbers[1] = 0;
            break;
        }
    }
    *dice = numbers[0] < 0 ? 1 : numbers[0];
    *faces = numbers[1];
}

static bool set_die(snl_call *call, const snl_value *value, snl_die *die) {
    snl_place place = value->place;
    int32_t faces = value->whole;
    int32_t dice = 1;
    if (faces == SNL_NOT_WHOLE) {
        read_sum(value->string, &dice, &faces);
    }
    if (dice < 1 || faces < 1) {
        return snl_refuse_value(call, place,
                                "is not a die; use a number of faces (6), a list of faces "
                                "([2,4,6]) or a sum (\"2d6\")");
    }
    if (dice > SNL_MAX_DICE) {
        return snl_refuse_value(call, place, "has too many dice; the limit is %d", SNL_MAX_DICE);
    }
    if (faces > SNL_MAX_ROLL / dice) {
        return snl_refuse_value(call, place, "can roll too much; the limit is %d", SNL_MAX_ROLL);
    }
    if (dice == 1 && faces == SNL_ORDINARY_FACES) {
        *die = snl_ordinary_die;
    } else {
        snl_die_from_sum(die, (uint32_t)dice, (uint32_t)faces);
    }
    return true;
}

static bool set_overshoot(snl_call *call, const snl_value *value, snl_overshoot *overshoot) {
    static const snl_overshoot choices[] = {SNL_STAY, SNL_BOUNCE, SNL_WIN};
    const snl_letters word = snl_letters_of(value->string);
    for (size_t i = 0; i < SNL_COUNT(choices); i++) {
        if (strcmp(word.head, snl_overshoot_name(choices[i])) == 0) {
            *overshoot = choices[i];
            return true;
        }
    }
    return snl_refuse_value(call, value->place,
                            "is not an overshoot rule; use \"stay\", \"bounce\" or \"win\"");
}

bool snl_set_rule(snl_rules *rules, snl_meaning rule, const snl_value *value, snl_call *call) {
    switch (rule) {
    case SNL_KEY_START:
        rules->given.start = true;
        rules->start = (uint32_t)value->whole;
        rules->start_place = value->place;
        return rules->start <= SNL_MAX_SQUARES ||
               snl_refuse_value(call, value->place,
                                "is not a square to start on; use 0 (off the board) up to the "
                                "last square");
    case SNL_KEY_DIE:
        rules->given.die = true;
        return set_die(call, value, &rules->die);
    case SNL_KEY_OVERSHOOT:
        rules->given.overshoot = true;
        return set_overshoot(call, value, &rules->overshoot);
    default:
        SNL_ASSERT(rule == SNL_KEY_CHAIN);
        rules->given.chain = true;
        return snl_value_as_flag(value, &rules->chain) ||
               snl_refuse_value(call, value->place, "is not true or false");
    }
}

static bool read_faces(snl_cursor *json, snl_rules *rules) {
    snl_faces faces = {.place = snl_json_place(json)};
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        snl_value face;
        if (!snl_json_value(json, &face) || !snl_add_face(&faces, &face, json->call)) {
            return false;
        }
    }
    return !json->failed && snl_set_faces(rules, &faces, json->call);
}

bool snl_read_rule(snl_cursor *json, const snl_key *key, snl_rules *rules) {
    if (key->meaning == SNL_KEY_DIE && snl_json_kind(json) == SNL_JSON_ARRAY) {
        return read_faces(json, rules) || snl_json_word_refusal(json);
    }
    snl_value value;
    if (!snl_json_value(json, &value)) {
        return false;
    }
    if (key->meaning >= SNL_KEY_PLAYERS && key->meaning <= SNL_KEY_LOSE_TURN) {
        return snl_json_refuse_at(json, key->place,
                                  "this key is about turns; put it in the players argument of "
                                  "snl_game, snl_seats or snl_rounds");
    }
    if (key->meaning < SNL_KEY_START || key->meaning > SNL_KEY_CHAIN) {
        return snl_json_refuse_at(json, key->place,
                                  "there is no such rule; use \"start\", \"die\", \"overshoot\" or "
                                  "\"chain\"");
    }
    return snl_set_rule(rules, key->meaning, &value, json->call) || snl_json_word_refusal(json);
}

bool snl_read_rules_object(snl_cursor *json, snl_rules *rules, uint64_t *seen) {
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        snl_key key;
        if (!snl_read_key(json, &key) || !snl_read_rule(json, &key, rules) ||
            !snl_note_key(json, &key, seen)) {
            return false;
        }
    }
    return !json->failed;
}

bool snl_read_rules(snl_bytes text, snl_rules *rules, snl_call *call) {
    snl_cursor json = snl_json_open(text, "rules ", call);
    uint64_t seen = 0;
    snl_rules_clear(rules);
    if (snl_json_kind(&json) != SNL_JSON_OBJECT) {
        return snl_json_wrong_document(&json, "an object such as {\"start\":0}");
    }
    return snl_read_rules_object(&json, rules, &seen) && snl_json_finish(&json);
}

bool snl_apply_rules(snl_board *board, const snl_rules *own, const snl_rules *argument,
                     snl_call *call) {
    const snl_rules *starter = argument->given.start ? argument : own;
    if (starter->given.start) {
        board->start = starter->start;
        if (board->start > board->squares) {
            const snl_message cause = snl_message_of("%u is beyond the last square; use 0 to %u",
                                                     board->start, board->squares);
            return starter == own ? snl_refuse_at(call, own->start_place, "%s", cause.text)
                                  : snl_refuse(call, "rules $.start: %s", cause.text);
        }
    }
    if (argument->given.die) {
        board->die = &argument->die;
    } else if (own->given.die) {
        snl_die *copy = snl_take(call, 1, sizeof *copy);
        if (!copy) {
            return false;
        }
        *copy = own->die;
        board->die = copy;
    }
    if (argument->given.overshoot || own->given.overshoot) {
        board->overshoot = argument->given.overshoot ? argument->overshoot : own->overshoot;
    }
    const bool chain = argument->given.chain ? argument->chain : own->given.chain && own->chain;
    return !chain || snl_board_chain_jumps(board, call);
}
