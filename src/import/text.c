#include "import/text.h"

#include "json/spell.h"

void snl_decode_text(snl_bytes text, snl_buffer *out) {
    enum { STEPS_PER_CHARACTER = 4 };
    const uint8_t *end = text.bytes + text.size;
    const bool is_big_endian = snl_starts_with(text.bytes, end, "\xFE\xFF");
    if (is_big_endian || snl_starts_with(text.bytes, end, "\xFF\xFE")) {
        uint32_t high = 0;
        for (const uint8_t *at = text.bytes + 2;
             end - at >= 2 && snl_spend(out->call, STEPS_PER_CHARACTER); at += 2) {
            snl_spell_character((uint32_t)at[!is_big_endian] << 8 | at[is_big_endian], &high, out);
        }
    } else {
        const size_t mark_size = snl_starts_with(text.bytes, end, "\xEF\xBB\xBF") ? 3 : 0;
        snl_buffer_add(out, text.bytes + mark_size, text.size - mark_size);
    }
    uint8_t *bytes = out->data;
    size_t size = 0;
    for (size_t i = 0; i < out->size; i++) {
        if (bytes[i] != '\r' || i + 1 == out->size || bytes[i + 1] != '\n') {
            bytes[size++] = bytes[i] == '\r' ? '\n' : bytes[i];
        }
    }
    out->size = size;
}

const uint8_t *snl_find_any(snl_string text, const char *bytes) {
    for (size_t i = 0; i < text.size; i++) {
        if (snl_has_at(text, i, bytes)) {
            return text.bytes + i;
        }
    }
    return NULL;
}

const uint8_t *snl_find(snl_string text, const char *piece) {
    const uint8_t *end = snl_end_of(text);
    const uint8_t *at = text.bytes;
    while ((at = memchr(at, *piece, (size_t)(end - at))) && !snl_starts_with(at, end, piece)) {
        at++;
    }
    return at;
}

snl_string snl_before(snl_string text, const char *piece) {
    const uint8_t *found = snl_find(text, piece);
    return found ? snl_between(text.bytes, found) : text;
}

snl_string snl_trim(snl_string text) {
    for (; snl_has_at(text, 0, " \t\n"); text.size--) {
        text.bytes++;
    }
    while (snl_ends_in(text, " \t\n")) {
        text.size--;
    }
    return text;
}

bool snl_take_line(snl_lines *lines) {
    if (!lines->rest.size) {
        return false;
    }
    const snl_string line = snl_before(lines->rest, "\n");
    lines->rest = snl_after(lines->rest, line.size + (line.size < lines->rest.size));
    lines->number = lines->next++;
    lines->text = snl_trim(line);
    lines->indent = (size_t)(lines->text.bytes - line.bytes);
    return true;
}

void snl_take_lines_to(snl_lines *lines, const uint8_t *at) {
    while (lines->rest.bytes <= at && snl_take_line(lines)) {
    }
}
