// A cursor over a JSON document. The document may be text or JSONB, and code that uses the cursor
// cannot tell which. The cursor builds no tree. In text it allows comments, any white space and a
// trailing comma.
//
// Between calls the cursor rests where a value, or a member's key, starts. A reader asks what kind
// of value that is, and then reads it whole or enters it:
//
//     snl_items cells;
//     for (bool more = snl_json_enter(json, &cells); more; more = snl_json_next(json, &cells)) {
//         ... read one item, or one key and then its value ...
//     }
//
// A function that returns false has failed the call, except where false also means "no more items";
// `failed` tells the two apart. To refuse a value that is well formed but wrong, see place.h.
#ifndef SNL_CORE_JSON_CURSOR_H
#define SNL_CORE_JSON_CURSOR_H

#include "core/base/call.h"
#include "core/json/jsonb.h"
#include "core/json/text.h"

enum { SNL_MAX_NESTING = 64 };

typedef struct snl_cursor {
    const uint8_t *at;
    const uint8_t *end; // of the text; in JSONB, of the container that the cursor is in
    snl_payload document;
    snl_call *call;
    const char *argument; // starts every message: "" for the board, or a name like "rules "
    uint32_t depth;
    bool is_jsonb, failed;
} snl_cursor;

// A container that the cursor is in.
typedef struct snl_items {
    uint8_t closer;           // in text, the ']' or '}' that ends the container
    const uint8_t *outer_end; // in JSONB, the cursor's `end` after it leaves the container
} snl_items;

// Whether a BLOB is JSONB. A few BLOBs are valid both as JSONB and as JSON text. Those count as
// text, except for a number in the form that SQLite's jsonb() writes.
bool snl_is_jsonb(snl_bytes blob);

// A cursor at the start of the document, taken as JSONB or as text.
static inline snl_cursor snl_json_open_as(snl_bytes document, bool is_jsonb, const char *argument,
                                          snl_call *call) {
    const uint8_t *end = document.bytes + document.size;
    return (snl_cursor){.at = is_jsonb ? document.bytes : snl_text_skip_space(document.bytes, end),
                        .end = end,
                        .document = {.begin = document.bytes, .end = end},
                        .call = call,
                        .argument = argument,
                        .is_jsonb = is_jsonb};
}

static inline snl_cursor snl_json_open(snl_bytes document, const char *argument, snl_call *call) {
    return snl_json_open_as(document, document.is_blob && snl_is_jsonb(document), argument, call);
}

// --- Looking ---

static inline snl_kind snl_json_kind(const snl_cursor *json) {
    if (json->at == json->end) {
        return SNL_JSON_NOTHING;
    }
    return json->is_jsonb ? snl_jsonb_kind(*json->at) : snl_text_kind(*json->at);
}

static inline snl_place snl_json_place(const snl_cursor *json) {
    return json->at;
}

// The place of the whole document, whose path is "$".
static inline snl_place snl_json_top(const snl_cursor *json) {
    return json->document.begin;
}

// An upper bound on the number of values still to come. Each takes at least one byte, and in text a
// comma too.
static inline size_t snl_json_room(const snl_cursor *json) {
    return (size_t)(json->document.end - json->at) / (json->is_jsonb ? 1 : 2);
}

// --- Failing. Each returns false. ---

// Refuses bad syntax at the cursor: "line 3, column 7: expected <what> but found ...".
bool snl_json_expected(snl_cursor *json, const char *what);

bool snl_json_too_deep(snl_cursor *json);

// --- Containers ---

// Moves to the next token of a text, and says whether it is `byte`.
static inline bool snl_json_text_has(snl_cursor *json, uint8_t byte) {
    json->at = snl_text_skip_space(json->at, json->end);
    return json->at < json->end && *json->at == byte;
}

// Steps out of the container if it ends here.
static inline bool snl_json_leave(snl_cursor *json, const snl_items *items) {
    if (json->is_jsonb ? json->at != json->end : !snl_json_text_has(json, items->closer)) {
        return false;
    }
    json->at += !json->is_jsonb;
    json->end = items->outer_end;
    json->depth--;
    return true;
}

// Steps into the array or object at the cursor. True if it has an item, with the cursor there.
static inline bool snl_json_enter(snl_cursor *json, snl_items *items) {
    SNL_ASSERT(snl_is_container(snl_json_kind(json)));
    *items = (snl_items){.closer = *json->at == '[' ? ']' : '}', .outer_end = json->end};
    if (++json->depth > SNL_MAX_NESTING) {
        return snl_json_too_deep(json);
    }
    snl_payload inside = {.begin = json->at + 1, .end = json->end};
    if (json->is_jsonb && !snl_jsonb_payload(json->at, json->end, &inside)) {
        return snl_json_expected(json, SNL_JSONB_MUST_FIT);
    }
    json->at = inside.begin;
    json->end = inside.end;
    return !snl_json_leave(json, items);
}

// After an item: true if there is another, with the cursor there.
static inline bool snl_json_next(snl_cursor *json, const snl_items *items) {
    enum { STEPS_PER_ITEM = 8 };
    if (!snl_spend(json->call, STEPS_PER_ITEM)) {
        json->failed = true;
        return false;
    }
    if (json->is_jsonb || snl_json_text_has(json, ',')) {
        json->at += !json->is_jsonb;
        return !snl_json_leave(json, items);
    }
    return !snl_json_leave(json, items) &&
           snl_json_expected(json, items->closer == ']' ? "',' or ']'" : "',' or '}'");
}

// Reads a member's key, and moves to its value.
bool snl_json_key(snl_cursor *json, snl_string *key);

// --- Values ---

// Reads any value. An array or object is only checked for syntax and stepped over.
bool snl_json_value(snl_cursor *json, snl_value *value);

bool snl_json_skip(snl_cursor *json);

// The slow path of snl_json_whole, which reads a value of any kind.
bool snl_json_any_whole(snl_cursor *json, int32_t *whole);

// Reads the value at the cursor if it is -1 or a plain number (see number.h). For any other value
// it returns false, without moving the cursor or failing the call.
static inline bool snl_json_usual_number(snl_cursor *json, int32_t *whole) {
    const uint8_t *at = json->at;
    uint32_t number = 0;
    bool is_minus_one = false;
    const uint8_t *after = NULL;
    if (json->is_jsonb) {
        is_minus_one = snl_starts_with(at, json->end, SNL_JSONB_MINUS_ONE);
        after = is_minus_one ? at + strlen(SNL_JSONB_MINUS_ONE)
                             : snl_jsonb_plain_number(at, json->end, SNL_JSONB_INTEGER, &number);
    } else {
        is_minus_one = at < json->end && *at == '-';
        after = snl_plain_number(at + is_minus_one, json->end, &number);
        after =
            after && !snl_number_goes_on(*after) && (!is_minus_one || number == 1) ? after : NULL;
    }
    if (after) {
        *whole = is_minus_one ? -1 : (int32_t)number;
        json->at = after;
    }
    return after != NULL;
}

// Reads any value as a *whole*: its number, or SNL_NOT_WHOLE (see number.h).
static inline bool snl_json_whole(snl_cursor *json, int32_t *whole) {
    return snl_json_usual_number(json, whole) || snl_json_any_whole(json, whole);
}

// After the document's value: checks that nothing but space and comments remains.
static inline bool snl_json_finish(snl_cursor *json) {
    json->at = json->is_jsonb ? json->at : snl_text_skip_space(json->at, json->end);
    return json->at == json->end ||
           snl_json_expected(json, json->is_jsonb ? "no more bytes after the value"
                                                  : "no more text after the closing bracket");
}

#endif
