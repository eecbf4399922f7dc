#include "format/object.h"

#include "format/grid.h"
#include "format/guards.h"
#include "format/jump_list.h"
#include "format/size.h"

// What the members have said so far. Each place is that of a key, or NULL if there is none.
typedef struct board_draft {
    snl_board *board; // made at once from a grid, or at the end from the rest
    snl_rules *rules;
    snl_jump_list list;
    snl_size size;
    uint64_t seen;
    snl_place grid, snakes, ladders, jumps;
    snl_place unknown_container, hint_at_die, hint_at_start;
    snl_doubts *doubts; // NULL unless they are wanted
    snl_string width_key, height_key;
} board_draft;

static bool read_wrapped_grid(snl_cursor *json, const snl_key *key, board_draft *draft) {
    if (draft->grid) {
        return snl_json_fail_at(json, key->place, "the board has two grids; keep one");
    }
    draft->grid = key->place;
    const snl_board *board = draft->board;
    snl_size *size = &draft->size;
    return snl_read_grid(json, draft->board) &&
           snl_state_measure(json, &size->squares, key->place, (int32_t)board->squares) &&
           snl_state_measure(json, &size->columns, key->place, (int32_t)board->columns);
}

static bool read_own_rules(snl_cursor *json, board_draft *draft) {
    if (snl_json_kind(json) == SNL_JSON_OBJECT) {
        return snl_read_rules_object(json, draft->rules, &draft->seen);
    }
    snl_value value;
    return snl_json_value(json, &value) &&
           (value.kind == SNL_JSON_NULL ||
            snl_json_refuse(json, value.place, "is not an object of rules, such as {\"start\":0}"));
}

static void note_unknown(const snl_key *key, const snl_value *value, board_draft *draft) {
    if (!draft->unknown_container && snl_is_container(value->kind)) {
        draft->unknown_container = key->place;
    }
    if (!draft->hint_at_die && snl_key_hints_at_die(key->name, value)) {
        draft->hint_at_die = key->place;
    }
    if (!draft->hint_at_start && snl_key_hints_at_start(key->name, value)) {
        draft->hint_at_start = key->place;
    }
    if (draft->doubts && key->meaning != SNL_KEY_WIDTH && key->meaning != SNL_KEY_HEIGHT) {
        snl_doubt_key(draft->doubts, key->name);
    }
}

// A member that is a measure or else unknown.
static bool read_other_member(snl_cursor *json, const snl_key *key, board_draft *draft) {
    snl_value value;
    if (!snl_json_value(json, &value)) {
        return false;
    }
    const bool is_number = value.whole != SNL_NOT_WHOLE || value.kind == SNL_JSON_NUMBER;
    snl_size *size = &draft->size;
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
        draft->width_key = key->name;
        break;
    case SNL_KEY_HEIGHT:
        size->height = value.whole;
        draft->height_key = key->name;
        break;
    default:
        break;
    }
    if (measure) {
        return snl_state_measure(json, measure, value.place, value.whole);
    }
    note_unknown(key, &value, draft);
    return true;
}

static bool read_member(snl_cursor *json, board_draft *draft) {
    snl_key key;
    if (!snl_read_key(json, &key)) {
        return false;
    }
    const bool is_board_key = key.meaning < SNL_KEY_FROM;
    if (is_board_key && !snl_note_key(json, &key, &draft->seen)) {
        return false;
    }
    switch (key.meaning) {
    case SNL_KEY_SNAKES:
        draft->snakes = key.place;
        return snl_read_jumps(json, key.meaning, &draft->list);
    case SNL_KEY_LADDERS:
        draft->ladders = key.place;
        return snl_read_jumps(json, key.meaning, &draft->list);
    case SNL_KEY_JUMPS:
        draft->jumps = key.place;
        return snl_read_jumps(json, key.meaning, &draft->list);
    case SNL_KEY_START:
    case SNL_KEY_DIE:
    case SNL_KEY_OVERSHOOT:
    case SNL_KEY_CHAIN:
        return snl_read_rule(json, &key, draft->rules);
    case SNL_KEY_RULES:
        return read_own_rules(json, draft);
    case SNL_KEY_GRID:
    case SNL_KEY_BOARD:
        return snl_json_kind(json) == SNL_JSON_ARRAY ? read_wrapped_grid(json, &key, draft)
                                                     : read_other_member(json, &key, draft);
    default:
        return read_other_member(json, &key, draft);
    }
}

// Refuses a board that may mean more than was understood: a wrong answer is worse.
static bool check_understood(snl_cursor *json, const board_draft *draft,
                             const snl_rules *argument) {
    const bool lists_jumps = draft->snakes || draft->ladders || draft->jumps;
    if (draft->grid && lists_jumps) {
        return snl_json_fail_at(json, draft->grid,
                                "the board has both a grid and a list of jumps; keep one");
    }
    if (!draft->grid && !lists_jumps) {
        return snl_json_fail_at(
            json, snl_json_top(json),
            "the board has no \"snakes\", \"ladders\", \"jumps\" or \"grid\"; %s",
            draft->unknown_container ? "if they are under another key, try snl_import"
                                     : "list them under one of those keys, or try snl_import");
    }
    if (!draft->snakes != !draft->ladders && draft->unknown_container) {
        const char *missing = draft->snakes ? "ladders" : "snakes";
        return snl_json_fail_at(
            json, draft->unknown_container,
            "this key is unknown and the board has no %s; if it holds them, rename it or try "
            "snl_import; only if there are none, add \"%s\":[]",
            missing, missing);
    }
    if (draft->hint_at_die && !draft->rules->given.die && !argument->given.die) {
        return snl_json_fail_at(json, draft->hint_at_die,
                                "this looks like a rule but is not one; state the die with "
                                "\"die\", such as \"die\":6 or \"die\":\"2d6\"");
    }
    if (draft->hint_at_start && !draft->rules->given.start && !argument->given.start) {
        return snl_json_fail_at(
            json, draft->hint_at_start,
            "this looks like a rule but is not one; state the first square "
            "with \"start\", such as \"start\":0 or \"start\":1, or try snl_import");
    }
    return true;
}

static bool build_from_list(snl_cursor *json, board_draft *draft, bool start_is_given) {
    snl_board *board = draft->board;
    if (!snl_board_create(board, draft->size.squares.value, draft->size.columns.value,
                          json->call) ||
        !snl_place_jumps(json, &draft->list, start_is_given, board)) {
        return false;
    }
    // A ladder on square 1 is there to be landed on, so the token must start before it.
    if (snl_set_has(board->jumps, 1) && board->jump_to[1] > 1) {
        board->start = 0;
    }
    return true;
}

// Whether "width" and "height" were ignored is known only once the size is settled.
static void note_size_doubts(const board_draft *draft) {
    const snl_size *size = &draft->size;
    const bool agree = size->width == (int64_t)size->columns.value &&
                       (int64_t)size->width * size->height == size->squares.value;
    if (!agree && draft->width_key.bytes) {
        snl_doubt_key(draft->doubts, draft->width_key);
    }
    if (!agree && draft->height_key.bytes) {
        snl_doubt_key(draft->doubts, draft->height_key);
    }
    if (size->is_assumed) {
        snl_doubt(draft->doubts, "no size given, so assumed %u squares", size->squares.value);
    }
}

bool snl_read_object(snl_cursor *json, const snl_rules *argument, snl_board *board,
                     snl_doubts *doubts) {
    snl_rules own;
    snl_rules_clear(&own);
    board_draft draft = {
        .board = board, .rules = &own, .list = {.entries = {.call = json->call}}, .doubts = doubts};
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        if (!read_member(json, &draft)) {
            return false;
        }
    }
    if (json->failed || !snl_json_finish(json) || !check_understood(json, &draft, argument) ||
        !snl_settle_size(json, &draft.size, draft.list.highest_square)) {
        return false;
    }
    if (doubts) {
        note_size_doubts(&draft);
    }
    return (draft.grid ||
            build_from_list(json, &draft, own.given.start || argument->given.start)) &&
           snl_apply_rules(board, &own, argument, json->call);
}
