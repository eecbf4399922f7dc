#include "core/format/read.h"

#include "core/base/buffer.h"
#include "core/format/grid.h"
#include "core/format/object.h"

static bool suggest_import(snl_call *call) {
    static const char hint[] = "; or try snl_import";
    if (!call->halt && call->refusal.kind == SNL_REFUSAL_SYNTAX &&
        strlen(call->refusal.text) + strlen(hint) <= SNL_MAX_MESSAGE) {
        snl_refuse(call, "%s%s", call->refusal.text, hint);
    }
    return false;
}

static bool read_any_form(snl_cursor *json, const snl_rules *argument, snl_board *board,
                          snl_warnings *warnings) {
    switch (snl_json_kind(json)) {
    case SNL_JSON_ARRAY:
        return snl_read_grid(json, board) && snl_json_finish(json) &&
               snl_apply_rules(board, &snl_no_rules, argument, json->call);
    case SNL_JSON_OBJECT:
        return snl_read_object(json, argument, board, warnings);
    default:
        return snl_json_wrong_document(json, "a board, as a JSON grid [[...]] or jump list {...}");
    }
}

bool snl_read_board_with_warnings(snl_bytes text, const snl_rules *argument, snl_board *board,
                                  snl_warnings *warnings, snl_call *call) {
    snl_cursor json = snl_json_open(text, "", call);
    return read_any_form(&json, argument, board, warnings) || suggest_import(call);
}

bool snl_take_rolls(snl_cursor *json, const snl_die *die, snl_rolls *rolls) {
    snl_buffer values = {.call = json->call};
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        snl_place place = snl_json_place(json);
        int32_t roll = 0;
        if (!snl_json_whole(json, &roll)) {
            return false;
        }
        if (!snl_die_can_roll(die, roll)) {
            const bool has_gaps = die->count != die->largest - die->rolls[0] + 1;
            return snl_json_refuse_value(json, place, "is not a roll of this die; use %s%u to %u",
                                         has_gaps ? "one of its faces, which run from " : "",
                                         die->rolls[0], die->largest);
        }
        snl_buffer_add(&values, &(uint8_t){(uint8_t)roll}, 1);
    }
    *rolls = (snl_rolls){.values = values.data, .count = (uint32_t)values.size};
    return !json->failed && !json->call->halt;
}

bool snl_read_rolls(snl_bytes text, const snl_die *die, snl_rolls *rolls, snl_call *call) {
    snl_cursor json = snl_json_open(text, "rolls ", call);
    if (snl_json_kind(&json) != SNL_JSON_ARRAY) {
        return snl_json_wrong_document(&json, "an array such as [2,6,3]");
    }
    return snl_take_rolls(&json, die, rolls) && snl_json_finish(&json);
}
