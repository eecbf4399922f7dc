// The user's text: from bytes to lines, and pieces of those.
#ifndef SNL_IMPORT_TEXT_H
#define SNL_IMPORT_TEXT_H

#include "core/base/buffer.h"
#include "core/base/utf8.h"
#include "core/json/string.h"

// Appends the text as UTF-8 with LF line ends. It is UTF-16 if it has that byte-order mark.
void snl_decode_text(snl_bytes text, snl_buffer *out);

static inline snl_string snl_between(const uint8_t *at, const uint8_t *end) {
    return (snl_string){.bytes = at, .size = (size_t)(end - at)};
}

static inline snl_string snl_string_of(const char *text) {
    return (snl_string){.bytes = (const uint8_t *)text, .size = strlen(text)};
}

static inline const uint8_t *snl_end_of(snl_string text) {
    return text.size ? text.bytes + text.size : text.bytes; // which may be NULL
}

// Without its first `count` bytes.
static inline snl_string snl_after(snl_string text, size_t count) {
    return count ? snl_between(text.bytes + count, snl_end_of(text)) : text;
}

static inline snl_string snl_first_bytes(snl_string text, size_t most) {
    return (snl_string){.bytes = text.bytes, .size = text.size < most ? text.size : most};
}

static inline bool snl_begins(snl_string text, const char *prefix) {
    return snl_starts_with(text.bytes, snl_end_of(text), prefix);
}

static inline bool snl_same_string(snl_string a, snl_string b) {
    return a.size == b.size && (!a.size || a.bytes == b.bytes || !memcmp(a.bytes, b.bytes, a.size));
}

static inline snl_excerpt snl_quote(snl_string text) {
    return snl_excerpt_of(text.bytes, snl_end_of(text));
}

#define SNL_DIGITS "0123456789"
#define SNL_SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define SNL_CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

static inline bool snl_is_digit(uint8_t byte) {
    return byte >= '0' && byte <= '9';
}

// Whether the text has a byte at `index`, and that is one of `bytes`.
static inline bool snl_has_at(snl_string text, size_t index, const char *bytes) {
    return index < text.size && text.bytes[index] && strchr(bytes, text.bytes[index]);
}

static inline bool snl_ends_in(snl_string text, const char *bytes) {
    return snl_has_at(text, text.size - 1, bytes);
}

// Where `piece` first stands, or NULL.
const uint8_t *snl_find(snl_string text, const char *piece);

// What comes before `piece`, or all if that is not there.
snl_string snl_before(snl_string text, const char *piece);

// What comes before the first of `bytes`, or all if none is there.
snl_string snl_before_any(snl_string text, const char *bytes);

// The first byte that is one of `bytes`, or NULL.
static inline const uint8_t *snl_find_any(snl_string text, const char *bytes) {
    const size_t size = snl_before_any(text, bytes).size;
    return size < text.size ? text.bytes + size : NULL;
}

// Without any of `bytes` at its start.
snl_string snl_past_any(snl_string text, const char *bytes);

static inline bool snl_has_only(snl_string text, const char *bytes) {
    return text.size && !snl_past_any(text, bytes).size;
}

// Without spaces, tabs and line ends on either side.
snl_string snl_trim(snl_string text);

// The start of the first line. To look at all of a line for each token would take quadratic time.
static inline snl_string snl_glimpse(snl_string text) {
    enum { MOST = 96 };
    return snl_trim(snl_before(snl_first_bytes(text, MOST), "\n"));
}

// Returns a string's text with its escapes resolved. `marks` lists the bytes that are special in
// it. A quote in `marks` is written twice to mean one, a backslash begins an escape, and a line end
// loses the indentation after it. With `joins_lines`, as in YAML, a single line end becomes a
// space, and a run of line ends loses one.
snl_string snl_spell_out(snl_call *call, snl_string text, const char *marks, bool joins_lines);

// A text that is read line by line. To look ahead, copy it.
typedef struct snl_lines {
    snl_string rest;
    uint32_t next;   // the number of the first line of `rest`
    uint32_t number; // of the line last taken
    snl_string text; // of that line, trimmed
    size_t indent;
} snl_lines;

// False at the end of the text.
bool snl_take_line(snl_lines *lines);

// Takes lines until the one that holds `at` has been taken.
void snl_take_lines_to(snl_lines *lines, const uint8_t *at);

static inline bool snl_is_fence(snl_string line) {
    return snl_begins(line, "```") || snl_begins(line, "~~~");
}

#endif
