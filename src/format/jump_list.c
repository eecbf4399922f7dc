#include "format/jump_list.h"

typedef struct listed_jump {
    snl_place place;
    uint32_t from, to;
} listed_jump;

static bool check_square(snl_cursor *json, snl_place place, int32_t value, uint32_t *square) {
    *square = (uint32_t)value;
    return *square <= SNL_MAX_SQUARES ||
           snl_json_refuse(json, place,
                           "is not a square; use a whole number from 1 to the number of squares%s",
                           value > 0 ? ", which is at most 16777216" : "");
}

static inline bool read_square(snl_cursor *json, uint32_t *square) {
    snl_place place = snl_json_place(json);
    int32_t value = 0;
    return snl_json_whole(json, &value) && check_square(json, place, value, square);
}

static bool read_map_entry(snl_cursor *json, listed_jump *jump) {
    snl_string key;
    return snl_json_key(json, &key) &&
           check_square(json, jump->place, snl_string_whole(key), &jump->from) &&
           read_square(json, &jump->to);
}

static bool read_pair(snl_cursor *json, listed_jump *jump) {
    snl_items ends;
    if (snl_json_enter(json, &ends) && read_square(json, &jump->from) &&
        snl_json_next(json, &ends) && read_square(json, &jump->to) && !snl_json_next(json, &ends)) {
        return !json->failed;
    }
    return !json->failed && snl_json_refuse(json, jump->place, "is not a pair; write [from,to]");
}

// The pairs of keys that can name a jump's ends. The directed ones need a snake or a ladder.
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

// Where a key's value belongs among `pairs`, which matches `end_keys`; NULL for any other key.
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

// Half a pair is just another key, such as a "top" in pixels. Whole pairs must agree.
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
            return snl_json_fail_at(
                json, jump->place,
                "this jump goes both from %u to %u and from %u to %u; keep one pair of keys",
                earlier.from, earlier.to, jump->from, jump->to);
        }
        found = true;
    }
    return found ||
           snl_json_refuse(json, jump->place,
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
               snl_json_refuse(json, jump->place,
                               "is not a jump; write [from,to] or {\"from\":16,\"to\":6}");
    }
}

static bool check_direction(snl_cursor *json, snl_meaning kind, const listed_jump *jump) {
    if (jump->from == 0) {
        return snl_json_fail_at(json, jump->place,
                                "a jump cannot start on square 0, where no roll lands; number the "
                                "squares from 1");
    }
    if ((kind == SNL_KEY_SNAKES && jump->to > jump->from) ||
        (kind == SNL_KEY_LADDERS && jump->to < jump->from)) {
        return snl_json_fail_at(
            json, jump->place, "this %s from %u to %u; swap its ends, or list it under \"jumps\"",
            kind == SNL_KEY_SNAKES ? "snake climbs" : "ladder descends", jump->from, jump->to);
    }
    return true;
}

bool snl_read_jumps(snl_cursor *json, snl_meaning kind, snl_jump_list *list) {
    snl_place place = snl_json_place(json);
    const snl_kind container = snl_json_kind(json);
    if (!snl_is_container(container)) {
        return snl_json_skip(json) &&
               snl_json_refuse(json, place,
                               "is not a list of jumps; write [[16,6]] or {\"16\":6}, or [] for "
                               "none");
    }
    const bool in_map = container == SNL_JSON_OBJECT;
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        listed_jump jump = {.place = snl_json_place(json)};
        const bool was_read =
            in_map ? read_map_entry(json, &jump) : read_list_item(json, kind, &jump);
        if (!was_read || !check_direction(json, kind, &jump)) {
            return false;
        }
        const uint32_t higher = jump.from > jump.to ? jump.from : jump.to;
        list->highest_square = higher > list->highest_square ? higher : list->highest_square;
        snl_buffer_add(&list->entries, &jump, sizeof jump);
    }
    return !json->failed && !json->call->halt;
}

bool snl_place_jumps(snl_cursor *json, const snl_jump_list *list, bool start_is_given,
                     snl_board *board) {
    const listed_jump *jumps = list->entries.data;
    const size_t count = list->entries.size / sizeof *jumps;
    bool any_to_itself = false;
    for (size_t i = 0; i < count; i++) {
        const listed_jump jump = jumps[i];
        if (jump.from > board->squares || jump.to > board->squares) {
            return snl_json_fail_at(json, jump.place,
                                    "%u is beyond the last square, %u; correct it or the size, "
                                    "which counts all the squares, not one side",
                                    jump.from > board->squares ? jump.from : jump.to,
                                    board->squares);
        }
        if (jump.to == 0 && !start_is_given) {
            return snl_json_fail_at(json, jump.place,
                                    "a jump to square 0 needs a \"start\": add \"start\":0 if "
                                    "tokens begin off the board, or number the squares from 1");
        }
        if (snl_set_has(board->jumps, jump.from) && board->jump_to[jump.from] != jump.to) {
            return snl_json_fail_at(json, jump.place,
                                    "square %u has two jumps, to %u and to %u; keep one", jump.from,
                                    board->jump_to[jump.from], jump.to);
        }
        // A jump to its own square is entered too, so that a rival is noticed, and removed below.
        snl_set_add(board->jumps, jump.from);
        board->jump_to[jump.from] = jump.to;
        any_to_itself |= jump.from == jump.to;
    }
    for (size_t i = 0; any_to_itself && i < count; i++) {
        if (jumps[i].from == jumps[i].to) {
            snl_set_remove(board->jumps, jumps[i].from);
        }
    }
    return true;
}
