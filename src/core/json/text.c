#include "core/json/text.h"

#include "core/base/utf8.h"

static bool ends_line(uint32_t code) {
    return code == '\n' || code == '\r' || snl_is_unicode_line_end(code);
}

// Unicode's white space, which comes with text pasted from a page, and the byte-order mark.
static bool is_space(uint32_t code) {
    return code == ' ' || (code >= '\t' && code <= '\r') || ends_line(code) || code == 0xA0 ||
           code == 0x1680 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F ||
           code == 0x205F || code == 0x3000 || code == 0xFEFF;
}

// The end of the comment that starts with the slash at `at`; NULL if none does or it is not closed.
static const uint8_t *after_comment(const uint8_t *at, const uint8_t *end) {
    const uint8_t kind = end - at >= 2 ? at[1] : 0;
    if (kind == '/') {
        while (at < end && !ends_line(snl_utf8_next(&at, end))) {
        }
        return at;
    }
    if (kind == '*') {
        for (at += 2; end - at >= 2; at++) {
            if (at[0] == '*' && at[1] == '/') {
                return at + 2;
            }
        }
    }
    return NULL;
}

const uint8_t *snl_text_skip_any_space(const uint8_t *at, const uint8_t *end) {
    while (at < end) {
        const uint8_t *after = at;
        if (*at == '/') {
            after = after_comment(at, end);
        } else if (!is_space(*at < 0x80 ? *after++ : snl_utf8_next(&after, end))) {
            after = NULL;
        }
        if (!after) {
            break;
        }
        at = after;
    }
    return at;
}

static const char *read_text_string(const uint8_t **at, const uint8_t *end, snl_string *string) {
    const uint8_t *next = *at + 1;
    *string = (snl_string){.bytes = next};
    while (next < end && *next != '"' && *next >= ' ') {
        const size_t size = *next == '\\' ? snl_escape_size(next, end, false) : 1;
        if (!size) {
            *at = next;
            return "an escape such as \\\\ or \\u00e9";
        }
        string->has_escapes |= size > 1;
        next += size;
    }
    string->size = (size_t)(next - string->bytes);
    const bool closed = next < end && *next == '"';
    *at = next + closed;
    return closed ? NULL : "the string's closing '\"'";
}

static const char *read_text_number(const uint8_t **at, const uint8_t *end, int32_t *whole) {
    const uint8_t *first = *at;
    if (!snl_read_number(at, end, whole)) {
        return "a digit";
    }
    if (*at < end && **at >= '0' && **at <= '9') {
        *at = first;
        return "a number without a leading zero";
    }
    return NULL;
}

static const char *read_text_word(const uint8_t **at, const uint8_t *end, const char *word) {
    if (!snl_starts_with(*at, end, word)) {
        return "a value";
    }
    *at += strlen(word);
    return NULL;
}

const char *snl_text_read_scalar(const uint8_t **at, const uint8_t *end, snl_value *value) {
    switch (value->kind) {
    case SNL_JSON_STRING:
        return read_text_string(at, end, &value->string);
    case SNL_JSON_NUMBER:
        return read_text_number(at, end, &value->whole);
    case SNL_JSON_TRUE:
        return read_text_word(at, end, "true");
    case SNL_JSON_FALSE:
        return read_text_word(at, end, "false");
    case SNL_JSON_NULL:
        return read_text_word(at, end, "null");
    default:
        return "a value";
    }
}
