// A cursor over JSON text, with the leniencies of files that people edit: comments, a trailing
// comma, any white space, and whole numbers written as 12.0 or "12". It builds nothing, and reads
// nothing past `end`.
//
// A function that returns false has written the error, except where false also means "no more
// items"; `failed` tells those apart. A container is read like this:
//
//     for (bool more = snl_json_enter(json, ']'); more; more = snl_json_next(json, ']')) { ... }
#ifndef SNL_BOARD_JSON_H
#define SNL_BOARD_JSON_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum { SNL_MAX_NESTING = 64, SNL_JSON_END = -1 };

// What snl_json_whole gives for a value that is not a whole number, and for one beyond all limits.
enum { SNL_NOT_WHOLE = INT32_MIN, SNL_HUGE_WHOLE = 1000000000 };

typedef struct snl_text {
    const uint8_t *bytes; // never NULL
    size_t size;
    bool is_blob; // and so might be JSONB
} snl_text;

typedef struct snl_json {
    const uint8_t *begin, *at, *end;
    const char *argument; // starts every message: "" for the board, or such as "rules "
    snl_error *error;
    uint32_t depth;
    bool is_blob, failed;
} snl_json;

static inline snl_json snl_json_over(snl_text text, const char *argument, snl_error *error) {
    return (snl_json){.begin = text.bytes,
                      .at = text.bytes,
                      .end = text.bytes + text.size,
                      .argument = argument,
                      .error = error,
                      .is_blob = text.is_blob};
}

// --- Errors (json_error.c). Each returns false. ---

// Bad syntax at the cursor: "line 3, column 7: expected <what> but found ...".
bool snl_json_expected(snl_json *json, const char *what);

bool snl_json_too_deep(snl_json *json);

// The text does not begin with the container that `wanted` describes.
bool snl_json_wrong_document(snl_json *json, const char *wanted);

// "<path>: <message>", for a value or key that starts at `place` and has been read. The path is
// worked out from the text, so readers keep no record of where they are.
bool snl_json_fail_at(snl_json *json, const uint8_t *place, const char *format, ...)
    SNL_PRINTF(3, 4);

// "<path>: <the value or key> <message>".
bool snl_json_refuse(snl_json *json, const uint8_t *place, const char *format, ...)
    SNL_PRINTF(3, 4);

// --- Structure (json.c) ---

int32_t snl_json_skip_space(snl_json *json);

// Moves to the next token and returns its first byte, or SNL_JSON_END.
static inline int32_t snl_json_peek(snl_json *json) {
    for (const uint8_t *at = json->at; at < json->end; at++) {
        if (*at != ' ' && *at != '\n') {
            json->at = at;
            return *at > ' ' && *at < 0x80 && *at != '/' ? *at : snl_json_skip_space(json);
        }
    }
    json->at = json->end;
    return SNL_JSON_END;
}

// Where the next token starts.
static inline const uint8_t *snl_json_place(snl_json *json) {
    snl_json_peek(json);
    return json->at;
}

static inline bool snl_json_leave(snl_json *json, int32_t closer) {
    if (snl_json_peek(json) != closer) {
        return false;
    }
    json->at++;
    json->depth--;
    return true;
}

// Steps into the container that snl_json_peek found. True if it has an item, with the cursor there.
static inline bool snl_json_enter(snl_json *json, int32_t closer) {
    if (++json->depth > SNL_MAX_NESTING) {
        return snl_json_too_deep(json);
    }
    json->at++;
    return !snl_json_leave(json, closer);
}

// After an item: true if there is another, with the cursor there.
static inline bool snl_json_next(snl_json *json, int32_t closer) {
    if (snl_json_peek(json) == ',') {
        json->at++;
        return !snl_json_leave(json, closer);
    }
    return !snl_json_leave(json, closer) &&
           snl_json_expected(json, closer == ']' ? "',' or ']'" : "',' or '}'");
}

// Reads the string that snl_json_peek found. `content` still has its escapes.
bool snl_json_string(snl_json *json, snl_text *content);

uint8_t snl_json_take_escape(snl_text *content);

// Takes the first character off a string's content, which is not empty. A character outside ASCII
// comes out as one or more bytes above 127, since no word that snl knows has one.
static inline uint8_t snl_json_take_character(snl_text *content) {
    if (*content->bytes == '\\') {
        return snl_json_take_escape(content);
    }
    content->size--;
    return *content->bytes++;
}

// Reads a member's key and colon, and moves to its value.
bool snl_json_key(snl_json *json, snl_text *content);

// Checks and steps over any value.
bool snl_json_skip(snl_json *json);

// Checks that only space and comments remain.
bool snl_json_finish(snl_json *json);

// --- Numbers (json_number.c) ---

// Reads the number at the cursor: see snl_json_whole.
bool snl_json_number(snl_json *json, int32_t *value);

// The number that a string's content spells: see snl_json_whole.
int32_t snl_json_quoted_whole(snl_text content);

bool snl_json_any_whole(snl_json *json, int32_t *value);

// Reads the digits at `at` if they are a plain number of at most eight, with something after them.
// Returns where they end, or NULL.
static inline const uint8_t *snl_json_plain_digits(const uint8_t *at, const uint8_t *end,
                                                   int32_t *value) {
    const uint8_t *stop = end - at > 8 ? at + 9 : end;
    if (at == stop || *at < '1' || *at > '9') {
        return NULL;
    }
    for (*value = *at++ - '0'; at < stop; at++) {
        if (*at < '0' || *at > '9') {
            return at;
        }
        *value = *value * 10 + (*at - '0');
    }
    return NULL;
}

// Reads any value, at the cursor. If it is a whole number in some spelling, `value` is that
// number, clamped to SNL_HUGE_WHOLE either way; if not, it is SNL_NOT_WHOLE.
static inline bool snl_json_whole(snl_json *json, int32_t *value) {
    const bool negative = json->at < json->end && *json->at == '-';
    const uint8_t *after = snl_json_plain_digits(json->at + negative, json->end, value);
    if (!after || *after == '.' || (*after | 0x20) == 'e') {
        return snl_json_any_whole(json, value);
    }
    *value = negative ? -*value : *value;
    json->at = after;
    return true;
}

#endif
