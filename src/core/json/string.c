#include "core/json/string.h"

#include "core/base/assert.h"
#include "core/json/number.h"

enum { NO_CHARACTER = -1, NOT_ASCII = UINT8_MAX };

typedef struct escape {
    size_t size;  // 0 if it is not an escape
    int32_t code; // NO_CHARACTER for a backslash before a line end, which JSON5 drops
} escape;

// A backslash and a letter, then `digits` hex digits.
static escape hex_escape(const uint8_t *at, const uint8_t *end, int32_t digits) {
    int32_t code = 0;
    for (int32_t i = 2; i < 2 + digits; i++) {
        if (i >= end - at || snl_hex_digit(at[i]) < 0) {
            return (escape){.size = 0};
        }
        code = code * 16 + snl_hex_digit(at[i]);
    }
    return (escape){.size = 2 + (size_t)digits, .code = code};
}

static escape escape_at(const uint8_t *at, const uint8_t *end, bool json5) {
    enum { JSON_LETTERS = 8, JSON5_LETTERS = 11 };
    static const char letters[] = "\"\\/bfnrt'v0";
    static const char characters[] = "\"\\/\b\f\n\r\t'\v"; // and its NUL, for the letter '0'
    static const char *const line_ends[] = {"\r\n", "\r", "\n", "\xE2\x80\xA8", "\xE2\x80\xA9"};
    const uint8_t letter = end - at >= 2 ? at[1] : 0;
    const char *known = memchr(letters, letter, json5 ? JSON5_LETTERS : JSON_LETTERS);
    if (known) {
        return (escape){.size = 2, .code = (uint8_t)characters[known - letters]};
    }
    if (letter == 'u' || (json5 && letter == 'x')) {
        return hex_escape(at, end, letter == 'u' ? 4 : 2);
    }
    for (size_t i = 0; json5 && i < SNL_COUNT(line_ends); i++) {
        if (snl_starts_with(at + 1, end, line_ends[i])) {
            return (escape){.size = 1 + strlen(line_ends[i]), .code = NO_CHARACTER};
        }
    }
    return (escape){.size = 0};
}

size_t snl_escape_size(const uint8_t *at, const uint8_t *end, bool json5) {
    return escape_at(at, end, json5).size;
}

int32_t snl_string_take_any(snl_string *string) {
    while (string->size) {
        escape next = {.size = 1, .code = *string->bytes};
        if (next.code == '\\') {
            next = escape_at(string->bytes, string->bytes + string->size, true);
            SNL_ASSERT(next.size > 0);
        }
        string->bytes += next.size;
        string->size -= next.size;
        if (next.code != NO_CHARACTER) {
            return next.code < NOT_ASCII ? next.code : NOT_ASCII;
        }
    }
    return SNL_STRING_END;
}

int32_t snl_string_whole(snl_string string) {
    uint32_t plain = 0;
    if (snl_all_plain_digits(string.bytes, string.size, &plain)) {
        return (int32_t)plain;
    }
    uint8_t unescaped[64];
    size_t size = 0;
    for (int32_t byte = 0; (byte = snl_string_take(&string)) != SNL_STRING_END;) {
        if (size == sizeof unescaped) {
            return SNL_NOT_WHOLE;
        }
        unescaped[size++] = (uint8_t)byte;
    }
    const uint8_t *at = unescaped;
    int32_t whole = 0;
    return snl_read_number(&at, unescaped + size, &whole) && at == unescaped + size ? whole
                                                                                    : SNL_NOT_WHOLE;
}
