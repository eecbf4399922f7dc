#include "oracle/markup.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

const char *plain_text_fault(const char *text) {
    static const uint32_t least[] = {' ', 0xA0, 0x800, 0x10000};
    for (const uint8_t *at = (const uint8_t *)text; *at;) {
        const uint32_t lead = *at++;
        const int more = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
        uint32_t code = more ? lead & (0x7FU >> more) : lead;
        for (int i = 0; i < more; i++) {
            if (*at >> 6 != 2) {
                return "a character that is cut short";
            }
            code = code << 6 | (*at++ & 0x3FU);
        }
        if ((code < least[more] && lead != '\n') || (!more && code >= 0x7F) || code > 0x10FFFF ||
            code >> 11 == 0xD800 >> 11 || code >> 1 == 0xFFFE >> 1 ||
            (code >= 0x202A && code <= 0x202E)) {
            return "a character that is not text";
        }
    }
    return NULL;
}

// `list` has a space around each word.
static bool is_listed(const char *list, const char *word, size_t size) {
    char spaced[32];
    (void)snprintf(spaced, sizeof spaced, " %.*s ", (int)size, word);
    return size + 3 <= sizeof spaced && strstr(list, spaced);
}

// Returns what follows them, or NULL.
static const char *skip_attributes(const char *at) {
    static const char attributes[] =
        " xmlns viewBox class transform x y width height cx cy r d fill stroke stroke-width "
        "stroke-linecap stroke-linejoin stroke-dasharray font-family font-size font-weight "
        "text-anchor direction unicode-bidi pointer-events ";
    while (*at == ' ') {
        const size_t size = strcspn(++at, "=");
        if (!is_listed(attributes, at, size) || strncmp(at + size, "=\"", 2) != 0) {
            return NULL;
        }
        at += size + 2;
        at += strcspn(at, "\"<&");
        if (*at++ != '"') {
            return NULL;
        }
    }
    return at;
}

// Returns what follows the element at `at`, or NULL.
static const char *skip_element(const char *at) {
    const char *name = at + 1;
    const size_t size = strcspn(name, " />");
    if (!is_listed(" svg title g rect path circle text ", name, size)) {
        return NULL;
    }
    at = skip_attributes(name + size);
    if (!at || *at != '>') {
        return at && strncmp(at, "/>", 2) == 0 ? at + 2 : NULL;
    }
    for (at++; at && strncmp(at += strcspn(at, "<>&"), "</", 2) != 0;) {
        const size_t entity = *at == '&' ? strcspn(at, ";") : 0;
        if (*at == '<') {
            at = skip_element(at);
        } else {
            at = entity && is_listed(" &amp &lt &gt &#8593 &#8595 ", at, entity) ? at + entity
                                                                                 : NULL;
        }
    }
    return at && strncmp(at + 2, name, size) == 0 && at[2 + size] == '>' ? at + size + 3 : NULL;
}

const char *svg_fault(const char *text) {
    const char *end = *text == '<' ? skip_element(text) : NULL;
    return !end || *end ? "the markup" : plain_text_fault(text);
}
