// From JSONB, and from a string's escapes, to UTF-8 text. Each function appends to `out`.
#ifndef SNL_CORE_JSON_SPELL_H
#define SNL_CORE_JSON_SPELL_H

#include "core/base/buffer.h"
#include "core/json/cursor.h"

// Appends a code point or a UTF-16 unit. `*high` must start as 0. Between calls it holds the first
// half of a surrogate pair, until the second half comes.
void snl_spell_character(uint32_t code, uint32_t *high, snl_buffer *out);

// A byte that is not UTF-8 becomes U+FFFD.
void snl_unescape(snl_string string, snl_buffer *out);

// Writes the JSONB value at the cursor as compact JSON. False if the value is damaged, or as soon
// as `out` has more than `most` bytes.
bool snl_spell_jsonb(snl_cursor *json, size_t most, snl_buffer *out);

#endif
