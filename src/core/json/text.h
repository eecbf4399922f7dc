// The tokens of JSON text, with the leniencies of files that people edit: comments, and any white
// space. Nothing here reads at or past `end`.
#ifndef SNL_CORE_JSON_TEXT_H
#define SNL_CORE_JSON_TEXT_H

#include "core/json/value.h"

// Where the next token starts, or `end`. A comment that is never closed counts as a token.
const uint8_t *snl_text_skip_any_space(const uint8_t *at, const uint8_t *end);

// The same, but spaces and line feeds are skipped inline, which usually saves the function call.
static inline const uint8_t *snl_text_skip_space(const uint8_t *at, const uint8_t *end) {
    for (; at < end; at++) {
        if (*at != ' ' && *at != '\n') {
            return *at > ' ' && *at < 0x80 && *at != '/' ? at : snl_text_skip_any_space(at, end);
        }
    }
    return end;
}

// The kind of value that would start with this byte.
static inline snl_kind snl_text_kind(uint8_t first) {
    switch (first) {
    case '[':
        return SNL_JSON_ARRAY;
    case '{':
        return SNL_JSON_OBJECT;
    case '"':
        return SNL_JSON_STRING;
    case 't':
        return SNL_JSON_TRUE;
    case 'f':
        return SNL_JSON_FALSE;
    case 'n':
        return SNL_JSON_NULL;
    default:
        return first == '-' || (first >= '0' && first <= '9') ? SNL_JSON_NUMBER : SNL_JSON_NOTHING;
    }
}

// Steps over the token at `*at`. The caller has set `value->kind`, which must not be a container.
// Fills in `whole` for a number or `string` for a string. Returns NULL on success, or else a
// description of what was expected at the new `*at`.
const char *snl_text_read_scalar(const uint8_t **at, const uint8_t *end, snl_value *value);

#endif
