#include "core/format/object.h"

#include "core/format/grid.h"
#include "core/format/jump_list.h"

// What the object's members have said so far. Each place is where such a key was found, or NULL.
typedef struct object_reader {
    snl_draft draft;
    uint64_t seen;
    snl_place grid, snakes, ladders, jumps;
    snl_place unknown_container, hint_at_die, hint_at_start;
    snl_string width_key, height_key;
} object_reader;

static bool read_wrapped_grid(snl_cursor *json, const snl_key *key, object_reader *reader) {
    if (reader->grid) {
        return snl_json_refuse_at(json, key->place, "the board has two grids; keep one");
    }
    reader->grid = key->place;
    return snl_read_grid(json, reader->draft.board) && snl_draft_grid(&reader->draft, key->place);
}

static bool read_own_rules(snl_cursor *json, object_reader *reader) {
    if (snl_json_kind(json) == SNL_JSON_OBJECT) {
        return snl_read_rules_object(json, reader->draft.rules, &reader->seen);
    }
    snl_value value;
    return snl_json_value(json, &value) &&
           (value.kind == SNL_JSON_NULL ||
            snl_json_refuse_value(json, value.place,
                                  "is not an object of rules, such as {\"start\":0}"));
}

static void note_unknown(const snl_key *key, const snl_value *value, object_reader *reader) {
    if (!reader->unknown_container && snl_is_container(value->kind)) {
        reader->unknown_container = key->place;
    }
    if (!reader->hint_at_die && snl_key_hints_at_die(key->name, value)) {
        reader->hint_at_die = key->place;
    }
    if (!reader->hint_at_start && snl_key_hints_at_start(key->name, value)) {
        reader->hint_at_start = key->place;
    }
    if (reader->draft.warnings && key->meaning != SNL_KEY_WIDTH && key->meaning != SNL_KEY_HEIGHT) {
        snl_warn_of_key(reader->draft.warnings, SNL_WARNING_OTHER, key->name);
    }
}

// Whether this member is the "snl" of a game file: an object that is empty, or whose first key is
// "players" or "picture". Such an object is surely not a list of jumps under a misspelt key.
static bool is_at_game_settings(snl_cursor json, const snl_key *key) {
    snl_items items;
    snl_string first;
    return snl_json_kind(&json) == SNL_JSON_OBJECT &&
           strcmp(snl_letters_of(key->name).head, "snl") == 0 &&
           (!snl_json_enter(&json, &items) ||
            (snl_json_key(&json, &first) && snl_is_game_setting(first)));
}

// Reads a member that states a size or dimension, or that snl does not know.
static bool read_other_member(snl_cursor *json, const snl_key *key, object_reader *reader) {
    if (is_at_game_settings(*json, key)) {
        return snl_json_skip(json);
    }
    snl_value value;
    if (!snl_json_value(json, &value)) {
        return false;
    }
    const bool is_number = value.whole != SNL_NOT_WHOLE || value.kind == SNL_JSON_NUMBER;
    snl_size *size = &reader->draft.size;
    snl_measure *measure = NULL;
    switch (key->meaning) {
    case SNL_KEY_SQUARES:
        measure = &size->squares;
        break;
    case SNL_KEY_BOARD:
    case SNL_KEY_TILES:
        measure = is_number ? &size->squares : NULL;
        break;
    case SNL_KEY_ROWS:
        measure = &size->rows;
        break;
    case SNL_KEY_COLUMNS:
        measure = &size->columns;
        break;
    case SNL_KEY_WIDTH:
        size->width = value.whole;
        reader->width_key = key->name;
        break;
    case SNL_KEY_HEIGHT:
        size->height = value.whole;
        reader->height_key = key->name;
        break;
    default:
        break;
    }
    if (measure) {
        return snl_state_measure(json->call, measure, value.place, value.whole);
    }
    note_unknown(key, &value, reader);
    return true;
}

static bool read_member(snl_cursor *json, object_reader *reader) {
    snl_key key;
    if (!snl_read_key(json, &key)) {
        return false;
    }
    const bool is_board_key = key.meaning < SNL_KEY_FROM;
    if (is_board_key && !snl_note_key(json, &key, &reader->seen)) {
        return false;
    }
    switch (key.meaning) {
    case SNL_KEY_SNAKES:
        reader->snakes = key.place;
        return snl_read_jumps(json, key.meaning, &reader->draft);
    case SNL_KEY_LADDERS:
        reader->ladders = key.place;
        return snl_read_jumps(json, key.meaning, &reader->draft);
    case SNL_KEY_JUMPS:
        reader->jumps = key.place;
        return snl_read_jumps(json, key.meaning, &reader->draft);
    case SNL_KEY_START:
    case SNL_KEY_DIE:
    case SNL_KEY_OVERSHOOT:
    case SNL_KEY_CHAIN:
        return snl_read_rule(json, &key, reader->draft.rules);
    case SNL_KEY_RULES:
        return read_own_rules(json, reader);
    case SNL_KEY_GRID:
    case SNL_KEY_BOARD:
        return snl_json_kind(json) == SNL_JSON_ARRAY ? read_wrapped_grid(json, &key, reader)
                                                     : read_other_member(json, &key, reader);
    default:
        return read_other_member(json, &key, reader);
    }
}

// Refuses a board that may mean more than was understood, since a wrong answer is worse than none.
static bool check_understood(snl_cursor *json, const object_reader *reader,
                             const snl_rules *argument) {
    const bool lists_jumps = reader->snakes || reader->ladders || reader->jumps;
    if (reader->grid && lists_jumps) {
        return snl_json_refuse_at(json, reader->grid,
                                  "the board has both a grid and a list of jumps; keep one");
    }
    if (!reader->grid && !lists_jumps) {
        return snl_json_refuse_at(
            json, snl_json_top(json),
            "the board has no \"snakes\", \"ladders\", \"jumps\" or \"grid\"; %s",
            reader->unknown_container ? "if they are under another key, try snl_import"
                                      : "list them under one of those keys, or try snl_import");
    }
    if (!reader->snakes != !reader->ladders && reader->unknown_container) {
        const char *missing = reader->snakes ? "ladders" : "snakes";
        return snl_json_refuse_at(
            json, reader->unknown_container,
            "this key is unknown and the board has no %s; if it holds them, rename it or try "
            "snl_import; only if there are none, add \"%s\":[]",
            missing, missing);
    }
    if (reader->hint_at_die && !reader->draft.rules->given.die && !argument->given.die) {
        return snl_json_refuse_at(json, reader->hint_at_die,
                                  "this looks like a rule but is not one; state the die with "
                                  "\"die\", such as \"die\":6 or \"die\":\"2d6\"");
    }
    if (reader->hint_at_start && !reader->draft.rules->given.start && !argument->given.start) {
        return snl_json_refuse_at(
            json, reader->hint_at_start,
            "this looks like a rule but is not one; state the first square "
            "with \"start\", such as \"start\":0 or \"start\":1, or try snl_import");
    }
    return true;
}

// Whether "width" and "height" were ignored is known only once the size is settled.
static void warn_of_size(const object_reader *reader) {
    const snl_size *size = &reader->draft.size;
    const bool agree = size->width == (int64_t)size->columns.value &&
                       (int64_t)size->width * size->height == size->squares.value;
    if (!agree && reader->width_key.bytes) {
        snl_warn_of_key(reader->draft.warnings, SNL_WARNING_OTHER, reader->width_key);
    }
    if (!agree && reader->height_key.bytes) {
        snl_warn_of_key(reader->draft.warnings, SNL_WARNING_OTHER, reader->height_key);
    }
}

bool snl_read_object(snl_cursor *json, const snl_rules *argument, snl_board *board,
                     snl_warnings *warnings) {
    snl_rules own;
    snl_rules_clear(&own);
    object_reader reader = {.draft = {.call = json->call,
                                      .board = board,
                                      .rules = &own,
                                      .warnings = warnings,
                                      .size = {.board = snl_json_top(json)},
                                      .jumps = {.call = json->call}}};
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        if (!read_member(json, &reader)) {
            return snl_json_word_refusal(json);
        }
    }
    if (json->failed || !snl_json_finish(json) || !check_understood(json, &reader, argument) ||
        !snl_build_board(&reader.draft, argument)) {
        return snl_json_word_refusal(json);
    }
    if (warnings) {
        warn_of_size(&reader);
    }
    return true;
}
