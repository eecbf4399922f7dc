#include "core/format/jump_list.h"

typedef struct listed_jump {
    snl_place place;
    uint32_t from, to;
    // Where `from` and `to` were read. `from_place` is NULL if two pairs of keys name the ends,
    // since a stencil has holes for only one pair.
    snl_place from_place, to_place;
    uint32_t keys; // how many keys the jump has, if it is an object
} listed_jump;

static bool check_square(snl_cursor *json, snl_place place, int32_t value, uint32_t *square) {
    *square = (uint32_t)value;
    return *square <= SNL_MAX_SQUARES || snl_check_square(json->call, place, value) ||
           snl_json_word_refusal(json);
}

static bool read_square(snl_cursor *json, snl_place *place, uint32_t *square) {
    *place = snl_json_place(json);
    int32_t value = 0;
    return snl_json_whole(json, &value) && check_square(json, *place, value, square);
}

static bool read_map_entry(snl_cursor *json, listed_jump *jump) {
    snl_string key;
    jump->from_place = jump->place;
    return snl_json_key(json, &key) &&
           check_square(json, jump->place, snl_string_whole(key), &jump->from) &&
           read_square(json, &jump->to_place, &jump->to);
}

static bool read_pair(snl_cursor *json, listed_jump *jump) {
    snl_items ends;
    if (snl_json_enter(json, &ends) && read_square(json, &jump->from_place, &jump->from) &&
        snl_json_next(json, &ends) && read_square(json, &jump->to_place, &jump->to) &&
        !snl_json_next(json, &ends)) {
        return !json->failed;
    }
    return !json->failed &&
           snl_json_refuse_value(json, jump->place, "is not a pair; write [from,to]");
}

// The pairs of keys that can name a jump's ends. A `directed` pair counts only under "snakes" or
// "ladders". A jump goes from `first` to `second`, but a ladder goes from "bottom" to "top".
static const struct end_keys {
    snl_meaning first, second;
    bool directed, second_starts_ladder;
} end_keys[] = {
    {.first = SNL_KEY_FROM, .second = SNL_KEY_TO},
    {.first = SNL_KEY_START, .second = SNL_KEY_END},
    {.first = SNL_KEY_HEAD, .second = SNL_KEY_TAIL, .directed = true},
    {.first = SNL_KEY_TOP,
     .second = SNL_KEY_BOTTOM,
     .directed = true,
     .second_starts_ladder = true},
};

typedef struct named_end {
    snl_place place; // of the value; NULL if the key is absent
    int32_t value;
} named_end;

typedef struct named_ends {
    named_end from, to;
} named_ends;

// The slot in `pairs` for this key's value, or NULL if the key names no end. `pairs` has one entry
// for each row of `end_keys`.
static named_end *end_named_by(snl_meaning key, snl_meaning kind, named_ends *pairs) {
    for (size_t i = 0; i < SNL_COUNT(end_keys); i++) {
        const struct end_keys *keys = &end_keys[i];
        if ((key == keys->first || key == keys->second) &&
            !(keys->directed && kind == SNL_KEY_JUMPS)) {
            const bool reversed = keys->second_starts_ladder && kind == SNL_KEY_LADDERS;
            return (key == keys->first) != reversed ? &pairs[i].from : &pairs[i].to;
        }
    }
    return NULL;
}

// A key without its partner is ignored: in {"from":16,"to":6,"top":40}, "top" may be in pixels. If
// a jump has several whole pairs of keys, they must name the same squares.
static bool settle_ends(snl_cursor *json, const named_ends *pairs, listed_jump *jump) {
    bool found = false;
    for (const named_ends *pair = pairs; pair < pairs + SNL_COUNT(end_keys); pair++) {
        const listed_jump earlier = *jump;
        if (!pair->from.place || !pair->to.place) {
            continue;
        }
        if (!check_square(json, pair->from.place, pair->from.value, &jump->from) ||
            !check_square(json, pair->to.place, pair->to.value, &jump->to)) {
            return false;
        }
        if (found && (jump->from != earlier.from || jump->to != earlier.to)) {
            return snl_json_refuse_at(
                json, jump->place,
                "this jump goes both from %u to %u and from %u to %u; keep one pair of keys",
                earlier.from, earlier.to, jump->from, jump->to);
        }
        jump->from_place = found ? NULL : pair->from.place;
        jump->to_place = pair->to.place;
        found = true;
    }
    return found || snl_json_refuse_value(
                        json, jump->place,
                        "needs \"from\" and \"to\" or \"start\" and \"end\"; under \"snakes\" "
                        "or \"ladders\", head and tail or top and bottom also work");
}

static bool read_jump_object(snl_cursor *json, snl_meaning kind, listed_jump *jump) {
    named_ends pairs[SNL_COUNT(end_keys)] = {{.from = {.place = NULL}}};
    uint64_t seen = 0;
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        snl_key key;
        if (!snl_read_key(json, &key)) {
            return false;
        }
        jump->keys++;
        named_end read = {.place = snl_json_place(json)};
        named_end *end = end_named_by(key.meaning, kind, pairs);
        if (!snl_json_whole(json, &read.value) || (end && !snl_note_key(json, &key, &seen))) {
            return false;
        }
        if (end) {
            *end = read;
        }
    }
    return !json->failed && settle_ends(json, pairs, jump);
}

static bool read_list_item(snl_cursor *json, snl_meaning kind, listed_jump *jump) {
    switch (snl_json_kind(json)) {
    case SNL_JSON_ARRAY:
        return read_pair(json, jump);
    case SNL_JSON_OBJECT:
        return read_jump_object(json, kind, jump);
    default:
        return snl_json_skip(json) &&
               snl_json_refuse_value(json, jump->place,
                                     "is not a jump; write [from,to] or {\"from\":16,\"to\":6}");
    }
}

// Adds the jump that has just been read, and the jumps after it that differ only in their numbers
// (see core/json/stencil.h). Returns as snl_json_next does.
static bool add_jumps(snl_cursor *json, const snl_items *items, snl_meaning kind,
                      const listed_jump *jump, snl_draft *draft) {
    if (!snl_draft_jump(draft, kind, (snl_pair){jump->place, jump->from, jump->to})) {
        return snl_json_word_refusal(json);
    }
    if (!jump->from_place) {
        return snl_json_next(json, items);
    }
    const size_t first = draft->jumps.size / sizeof(snl_pair);
    const bool reversed = jump->to_place < jump->from_place;
    const snl_example example = {.begin = jump->place,
                                 .end = snl_json_place(json),
                                 .first = reversed ? jump->to_place : jump->from_place,
                                 .second = reversed ? jump->from_place : jump->to_place};
    const bool more = snl_json_next_unlike(json, items, &example, &draft->jumps);
    snl_pair *like = draft->jumps.data;
    for (size_t i = first; reversed && i < draft->jumps.size / sizeof *like; i++) {
        like[i] = (snl_pair){like[i].place, like[i].second, like[i].first};
    }
    return snl_check_jumps(draft, kind, first) ? more : snl_json_word_refusal(json);
}

bool snl_read_jumps(snl_cursor *json, snl_meaning kind, snl_draft *draft) {
    snl_place place = snl_json_place(json);
    const snl_kind container = snl_json_kind(json);
    if (!snl_is_container(container)) {
        return snl_json_skip(json) &&
               snl_json_refuse_value(
                   json, place,
                   "is not a list of jumps; write [[16,6]] or {\"16\":6}, or [] for "
                   "none");
    }
    const bool in_map = container == SNL_JSON_OBJECT;
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more;) {
        listed_jump jump = {.place = snl_json_place(json)};
        more = (in_map ? read_map_entry(json, &jump) : read_list_item(json, kind, &jump)) &&
               add_jumps(json, &items, kind, &jump, draft);
        if (draft->warnings && jump.keys > 2) {
            draft->warnings->jumps_say_more = true;
        }
    }
    return !json->failed && !json->call->halt;
}
