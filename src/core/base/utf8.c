#include "core/base/utf8.h"

#include <stdio.h>
#include <string.h>

uint32_t snl_utf8_next(const uint8_t **at, const uint8_t *end) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint32_t lead = *(*at)++;
    if (lead < 0x80) {
        return lead;
    }
    const int32_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead > 0xF4 || end - *at < more) {
        return SNL_NOT_UTF8;
    }
    uint32_t code = lead & (0x3FU >> more);
    for (int32_t i = 0; i < more; i++) {
        if (!snl_utf8_continues((*at)[i])) {
            return SNL_NOT_UTF8;
        }
        code = code << 6 | ((*at)[i] & 0x3FU);
    }
    if (code < smallest[more] || code >= SNL_NOT_UTF8 || (code >= 0xD800 && code <= 0xDFFF)) {
        return SNL_NOT_UTF8;
    }
    *at += more;
    return code;
}

// True of controls, and of characters that are invisible, break a line or reverse its direction.
static bool needs_escape(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) ||
           code == 0xFEFF;
}

static bool is_layout(uint32_t code) {
    return code == ' ' || code == '\t' || code == '\n' || code == '\r';
}

snl_excerpt snl_excerpt_of(const uint8_t *at, const uint8_t *end) {
    static const char ellipsis[] = "...";
    snl_excerpt excerpt = {.text = ""};
    size_t size = 0;
    while (at < end) {
        const uint8_t *first = at;
        const uint32_t code = snl_utf8_next(&at, end);
        char shown[12] = "";
        if (is_layout(code)) {
            shown[0] = size && excerpt.text[size - 1] == ' ' ? '\0' : ' ';
        } else if (code == SNL_NOT_UTF8) {
            (void)snprintf(shown, sizeof shown, "\\x%02X", *first);
        } else if (needs_escape(code)) {
            (void)snprintf(shown, sizeof shown, "\\u%04X", code);
        } else {
            memcpy(shown, first, (size_t)(at - first));
        }
        const size_t shown_size = strlen(shown);
        if (size + shown_size + sizeof ellipsis > sizeof excerpt.text) {
            memcpy(excerpt.text + size, ellipsis, sizeof ellipsis);
            break;
        }
        memcpy(excerpt.text + size, shown, shown_size + 1);
        size += shown_size;
    }
    return excerpt;
}
