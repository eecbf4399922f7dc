#include "oracle/jsonb.h"

#include "oracle/game.h"

#include <stdlib.h>
#include <string.h>

enum {
    NULL_TYPE,
    TRUE_TYPE,
    FALSE_TYPE,
    INTEGER = 3,
    FLOAT = 5,
    TEXT = 7,
    ESCAPED_TEXT,
    ARRAY = 11,
    OBJECT
};

static void write_element(FILE *out, uint32_t type, const char *payload, size_t size,
                          uint64_t *seed) {
    // Widths 1 to 4 are sizes of 1, 2, 4 and 8 bytes.
    int32_t width = size < 12 ? 0 : size < 1U << 8 ? 1 : size < 1U << 16 ? 2 : 3;
    width = seed && draw(seed, 0, 3) == 0 ? draw(seed, width, 4) : width;
    fputc((int)((width ? 11 + (uint32_t)width : (uint32_t)size) << 4 | type), out);
    for (int32_t i = width ? 1 << (width - 1) : 0; i-- > 0;) {
        fputc((int)((uint64_t)size >> 8 * i & 0xFF), out);
    }
    fwrite(payload, 1, size, out);
}

// As strspn, or strcspn. AddressSanitizer makes those measure the whole text on each call.
static size_t span_of(const char *at, const char *bytes, bool wanted) {
    size_t size = 0;
    while (at[size] && (strchr(bytes, at[size]) != NULL) == wanted) {
        size++;
    }
    return size;
}

// Returns what follows the value.
static const char *write_value(FILE *out, const char *at, uint64_t *seed) {
    static const char between[] = " \t\r\n,:";
    at += span_of(at, between, true);
    if (*at == '[' || *at == '{') {
        const uint32_t type = *at++ == '[' ? ARRAY : OBJECT;
        text_builder items;
        text_begin(&items);
        while (!strchr("]}", *(at += span_of(at, between, true)))) {
            at = write_value(items.out, at, seed);
        }
        char *payload = text_finish(&items);
        write_element(out, type, payload, items.size, seed);
        free(payload);
        return at + 1;
    }
    size_t size = 0;
    if (*at == '"') {
        for (at++; at[size] != '"'; size++) {
            size += at[size] == '\\';
        }
        write_element(out, memchr(at, '\\', size) ? ESCAPED_TEXT : TEXT, at, size, seed);
        return at + size + 1;
    }
    size = span_of(at, " \t\r\n,]}", false);
    if (strchr("ntf", *at)) {
        write_element(out,
                      *at == 'n'   ? NULL_TYPE
                      : *at == 't' ? TRUE_TYPE
                                   : FALSE_TYPE,
                      at, 0, seed);
    } else {
        write_element(out, span_of(at, "-0123456789", true) < size ? FLOAT : INTEGER, at, size,
                      seed);
    }
    return at + size;
}

blob jsonb_of(const char *text, uint64_t *seed) {
    text_builder made;
    text_begin(&made);
    write_value(made.out, text, seed);
    char *bytes = text_finish(&made);
    return (blob){.bytes = bytes, .size = made.size};
}

void damage(blob *victim, uint64_t *seed) {
    static const char kinds[] = "[]{},,--  0119/:.e\"\\\n\x80\xB1\xFF\x13#3C\x17\x4B\xCB";
    char *bytes = memcpy(zeroed(victim->size + 4, 1), victim->bytes, victim->size);
    size_t size = victim->size;
    for (int32_t times = draw(seed, 1, 3); times > 0; times--) {
        const size_t at = (size_t)draw(seed, 0, (int32_t)size - 2);
        const char byte = kinds[draw(seed, 0, sizeof kinds - 1)];
        const char next = bytes[at + 1];
        switch (draw(seed, 0, 3)) {
        case 0:
            bytes[at] = byte;
            break;
        case 1:
            bytes[at + 1] = bytes[at];
            bytes[at] = next;
            break;
        case 2:
            memmove(bytes + at, bytes + at + 1, --size - at);
            break;
        default:
            memmove(bytes + at + 1, bytes + at, size++ - at);
            bytes[at] = byte;
        }
    }
    free(victim->bytes);
    *victim = (blob){.bytes = bytes, .size = size};
}
