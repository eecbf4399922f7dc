#include "board/read.h"

#include "base/buffer.h"
#include "board/grid.h"
#include "board/object.h"
#include "board/scan.h"

static bool read_any_grid(snl_json *json, snl_board *board, snl_arena *arena) {
    const snl_mark before = arena->now;
    const snl_text rest = {.bytes = json->at, .size = (size_t)(json->end - json->at)};
    if (snl_scanners()->scan(rest, board, arena)) {
        return true;
    }
    snl_arena_rewind(arena, before);
    return !arena->exhausted && snl_read_grid(json, board, arena) && snl_json_finish(json);
}

bool snl_read_board(snl_text text, const snl_rules *argument, snl_board *board, snl_arena *arena,
                    snl_error *error) {
    snl_json json = snl_json_over(text, "", error);
    switch (snl_json_peek(&json)) {
    case '[':
        return read_any_grid(&json, board, arena) &&
               snl_apply_rules(board, &snl_no_rules, argument, arena, error);
    case '{':
        return snl_read_object(&json, argument, board, arena);
    default:
        return snl_json_wrong_document(&json, "a board, as a JSON grid [[...]] or jump list {...}");
    }
}

bool snl_read_rolls(snl_text text, const snl_die *die, snl_rolls *rolls, snl_arena *arena,
                    snl_error *error) {
    snl_json json = snl_json_over(text, "rolls ", error);
    if (snl_json_peek(&json) != '[') {
        return snl_json_wrong_document(&json, "an array such as [2,6,3]");
    }
    snl_buffer values = {.arena = arena};
    for (bool more = snl_json_enter(&json, ']'); more; more = snl_json_next(&json, ']')) {
        const uint8_t *place = json.at;
        int32_t roll = 0;
        if (!snl_json_whole(&json, &roll)) {
            return false;
        }
        if (roll < 1 || roll > SNL_MAX_ROLL || !memchr(die->rolls, roll, die->count)) {
            const bool has_gaps = die->count != die->largest - die->rolls[0] + 1;
            return snl_json_refuse(&json, place, "is not a roll of this die; use %s%u to %u",
                                   has_gaps ? "one of its faces, which run from " : "",
                                   die->rolls[0], die->largest);
        }
        snl_buffer_add(&values, &(uint8_t){(uint8_t)roll}, 1);
    }
    *rolls = (snl_rolls){.values = values.data, .count = (uint32_t)values.size};
    return !json.failed && snl_json_finish(&json) && !arena->exhausted;
}
