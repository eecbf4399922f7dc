#include "board/jump_list.h"

typedef struct listed_jump {
    const uint8_t *place;
    uint32_t from, to;
} listed_jump;

static bool check_square(snl_json *json, const uint8_t *place, int32_t value, uint32_t *square) {
    *square = (uint32_t)value;
    return *square <= SNL_MAX_SQUARES ||
           snl_json_refuse(json, place,
                           "is not a square; use a whole number from 1 to the number of squares%s",
                           value > 0 ? ", which is at most 16777216" : "");
}

static inline bool read_square(snl_json *json, uint32_t *square) {
    const uint8_t *place = json->at;
    int32_t value = 0;
    return snl_json_whole(json, &value) && check_square(json, place, value, square);
}

static bool read_map_entry(snl_json *json, listed_jump *jump) {
    snl_text key;
    return snl_json_key(json, &key) &&
           check_square(json, jump->place, snl_json_quoted_whole(key), &jump->from) &&
           read_square(json, &jump->to);
}

static bool read_pair(snl_json *json, listed_jump *jump) {
    if (snl_json_enter(json, ']') && read_square(json, &jump->from) && snl_json_next(json, ']') &&
        read_square(json, &jump->to) && !snl_json_next(json, ']')) {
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
    const uint8_t *place; // of the value; NULL if the key is absent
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
static bool settle_ends(snl_json *json, const named_ends *pairs, listed_jump *jump) {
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

static bool read_jump_object(snl_json *json, snl_meaning kind, listed_jump *jump) {
    named_ends pairs[SNL_COUNT(end_keys)] = {{.from = {.place = NULL}}};
    uint64_t seen = 0;
    for (bool more = snl_json_enter(json, '}'); more; more = snl_json_next(json, '}')) {
        snl_key key;
        if (!snl_read_key(json, &key)) {
            return false;
        }
        named_end read = {.place = json->at};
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

static bool read_list_item(snl_json *json, snl_meaning kind, listed_jump *jump) {
    switch (snl_json_peek(json)) {
    case '[':
        return read_pair(json, jump);
    case '{':
        return read_jump_object(json, kind, jump);
    default:
        return snl_json_skip(json) &&
               snl_json_refuse(json, jump->place,
                               "is not a jump; write [from,to] or {\"from\":16,\"to\":6}");
    }
}

// Reads [16,6] or "16":6 as programs write them, with at most a space between the two squares.
// Anything else is left where it is, for the functions above.
static inline bool read_compact_jump(snl_json *json, bool in_map, listed_jump *jump) {
    enum { LONGEST = sizeof "\"12345678\": 12345678]" };
    const uint8_t *at = json->at;
    int32_t from = 0;
    int32_t to = 0;
    if (json->end - at < LONGEST || *at != (in_map ? '"' : '[')) {
        return false;
    }
    at = snl_json_plain_digits(at + 1, at + 10, &from);
    if (!at || (in_map && *at++ != '"') || *at++ != (in_map ? ':' : ',')) {
        return false;
    }
    at += *at == ' ';
    at = snl_json_plain_digits(at, at + 9, &to);
    if (!at || (in_map ? *at != ',' : *at++ != ']') || from > SNL_MAX_SQUARES ||
        to > SNL_MAX_SQUARES) {
        return false;
    }
    jump->from = (uint32_t)from;
    jump->to = (uint32_t)to;
    json->at = at;
    return true;
}

static bool check_direction(snl_json *json, snl_meaning kind, const listed_jump *jump) {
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

bool snl_read_jumps(snl_json *json, snl_meaning kind, snl_jump_list *list) {
    const uint8_t *place = json->at;
    const int32_t opener = snl_json_peek(json);
    if (opener != '[' && opener != '{') {
        return snl_json_skip(json) &&
               snl_json_refuse(json, place,
                               "is not a list of jumps; write [[16,6]] or {\"16\":6}, or [] for "
                               "none");
    }
    const bool in_map = opener == '{';
    const int32_t closer = in_map ? '}' : ']';
    for (bool more = snl_json_enter(json, closer); more; more = snl_json_next(json, closer)) {
        listed_jump jump = {.place = json->at};
        const bool was_read =
            in_map ? read_compact_jump(json, true, &jump) || read_map_entry(json, &jump)
                   : read_compact_jump(json, false, &jump) || read_list_item(json, kind, &jump);
        if (!was_read || !check_direction(json, kind, &jump)) {
            return false;
        }
        const uint32_t higher = jump.from > jump.to ? jump.from : jump.to;
        list->highest_square = higher > list->highest_square ? higher : list->highest_square;
        snl_buffer_add(&list->entries, &jump, sizeof jump);
    }
    return !json->failed && !list->entries.arena->exhausted;
}

bool snl_place_jumps(snl_json *json, const snl_jump_list *list, bool start_is_given,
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
