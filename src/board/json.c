#include "board/json.h"

#include "base/utf8.h"

#include <string.h>

static bool ends_line(uint32_t code) {
    return code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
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

int32_t snl_json_skip_space(snl_json *json) {
    while (json->at < json->end) {
        const uint8_t *after = json->at;
        if (*after == '/') {
            after = after_comment(after, json->end);
        } else if (!is_space(*after < 0x80 ? *after++ : snl_utf8_next(&after, json->end))) {
            after = NULL;
        }
        if (!after) {
            return *json->at;
        }
        json->at = after;
    }
    return SNL_JSON_END;
}

// The value of the four hex digits at `at`, or -1.
static int32_t four_hex_digits(const uint8_t *at) {
    int32_t code = 0;
    for (uint32_t i = 0; i < 4; i++) {
        const int32_t letter = at[i] | 0x20;
        if (at[i] >= '0' && at[i] <= '9') {
            code = code * 16 + at[i] - '0';
        } else if (letter >= 'a' && letter <= 'f') {
            code = code * 16 + letter - 'a' + 10;
        } else {
            return -1;
        }
    }
    return code;
}

static const char escape_letters[] = "\"\\/bfnrt";
static const char escaped_characters[] = "\"\\/\b\f\n\r\t";

// The size of the escape that starts with the backslash at `at`; 0 if it is not one.
static size_t escape_size(const uint8_t *at, const uint8_t *end) {
    if (end - at >= 6 && at[1] == 'u') {
        return four_hex_digits(at + 2) >= 0 ? 6 : 0;
    }
    return end - at >= 2 && at[1] && strchr(escape_letters, at[1]) ? 2 : 0;
}

bool snl_json_string(snl_json *json, snl_text *content) {
    const uint8_t *const first = json->at + 1;
    const uint8_t *at = first;
    while (at < json->end && *at != '"' && *at >= ' ') {
        const size_t size = *at == '\\' ? escape_size(at, json->end) : 1;
        if (!size) {
            json->at = at;
            return snl_json_expected(json, "an escape such as \\\\ or \\u00e9");
        }
        at += size;
    }
    json->at = at;
    if (at == json->end || *at != '"') {
        return snl_json_expected(json, "the string's closing '\"'");
    }
    json->at++;
    *content = (snl_text){.bytes = first, .size = (size_t)(at - first)};
    return true;
}

uint8_t snl_json_take_escape(snl_text *content) {
    const uint8_t *at = content->bytes;
    const size_t size = at[1] == 'u' ? 6 : 2;
    const int32_t code = at[1] == 'u'
                             ? four_hex_digits(at + 2)
                             : escaped_characters[strchr(escape_letters, at[1]) - escape_letters];
    content->bytes += size;
    content->size -= size;
    return code < UINT8_MAX ? (uint8_t)code : UINT8_MAX;
}

bool snl_json_key(snl_json *json, snl_text *content) {
    if (snl_json_peek(json) != '"') {
        return snl_json_expected(json, "a key in double quotes");
    }
    if (!snl_json_string(json, content)) {
        return false;
    }
    if (snl_json_peek(json) != ':') {
        return snl_json_expected(json, "':'");
    }
    json->at++;
    snl_json_peek(json);
    return true;
}

static bool skip_word(snl_json *json, const char *word) {
    const size_t size = strlen(word);
    if ((size_t)(json->end - json->at) < size || memcmp(json->at, word, size) != 0) {
        return snl_json_expected(json, "a value");
    }
    json->at += size;
    return true;
}

// The recursion is bounded by SNL_MAX_NESTING.
bool snl_json_skip(snl_json *json) {
    const int32_t first = snl_json_peek(json);
    snl_text string;
    int32_t number = 0;
    switch (first) {
    case '"':
        return snl_json_string(json, &string);
    case 't':
        return skip_word(json, "true");
    case 'f':
        return skip_word(json, "false");
    case 'n':
        return skip_word(json, "null");
    case '[':
    case '{':
        break;
    default:
        return snl_json_number(json, &number);
    }
    const int32_t closer = first == '[' ? ']' : '}';
    for (bool more = snl_json_enter(json, closer); more; more = snl_json_next(json, closer)) {
        if ((first == '{' && !snl_json_key(json, &string)) || !snl_json_skip(json)) {
            return false;
        }
    }
    return !json->failed;
}

bool snl_json_finish(snl_json *json) {
    return snl_json_peek(json) == SNL_JSON_END ||
           snl_json_expected(json, "no more text after the closing bracket");
}
