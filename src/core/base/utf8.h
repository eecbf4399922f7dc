// UTF-8 text that may be damaged.
#ifndef SNL_CORE_BASE_UTF8_H
#define SNL_CORE_BASE_UTF8_H

#include <stdbool.h>
#include <stdint.h>

enum { SNL_NOT_UTF8 = 0x110000 };

static inline bool snl_utf8_continues(uint8_t byte) {
    return (byte & 0xC0) == 0x80;
}

// The line ends that Unicode adds to ASCII's.
static inline bool snl_is_unicode_line_end(uint32_t code) {
    return code == 0x85 || code == 0x2028 || code == 0x2029;
}

// Steps over the character at `*at`, which is before `end`, and returns its code point; or steps
// over one byte and returns SNL_NOT_UTF8.
uint32_t snl_utf8_next(const uint8_t **at, const uint8_t *end);

typedef struct snl_excerpt {
    char text[32];
} snl_excerpt;

// A user's text made fit for a message: short, on one line, valid, and with nothing in it that a
// terminal would act on.
snl_excerpt snl_excerpt_of(const uint8_t *at, const uint8_t *end);

#endif
