// The content of a JSON string, left where it is and unescaped only as it is read.
#ifndef SNL_CORE_JSON_STRING_H
#define SNL_CORE_JSON_STRING_H

#include "core/base/bytes.h"

typedef struct snl_string {
    const uint8_t *bytes;
    size_t size;
    bool has_escapes; // if true, the escapes are known to be valid; if false, '\' is a plain byte
} snl_string;

// The size of the escape that starts with the backslash at `at`; 0 if it is not one.
size_t snl_escape_size(const uint8_t *at, const uint8_t *end, bool json5);

enum { SNL_STRING_END = -1 };

// snl_string_take, for a string that has escapes.
int32_t snl_string_take_any(snl_string *string);

// Takes the first byte off the string, or returns SNL_STRING_END. A character outside ASCII comes
// out as one or more bytes above 127, which may not be its UTF-8. That is enough, since every word
// that snl knows is ASCII.
static inline int32_t snl_string_take(snl_string *string) {
    if (string->has_escapes) {
        return snl_string_take_any(string);
    }
    return string->size ? (string->size--, *string->bytes++) : SNL_STRING_END;
}

// The number that the string spells, such as 12 for "12", or SNL_NOT_WHOLE (see number.h).
int32_t snl_string_whole(snl_string string);

#endif
