#include "import/text.h"

#include "core/json/spell.h"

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

const uint8_t *snl_find(snl_string text, const char *piece) {
    const uint8_t *end = snl_end_of(text);
    const uint8_t *at = text.bytes;
    while (at && (at = memchr(at, *piece, (size_t)(end - at))) &&
           !snl_starts_with(at, end, piece)) {
        at++;
    }
    return at;
}

snl_string snl_before(snl_string text, const char *piece) {
    const uint8_t *found = snl_find(text, piece);
    return found ? snl_between(text.bytes, found) : text;
}

snl_string snl_before_any(snl_string text, const char *bytes) {
    size_t size = 0;
    while (size < text.size && !snl_has_at(text, size, bytes)) {
        size++;
    }
    return snl_first_bytes(text, size);
}

snl_string snl_past_any(snl_string text, const char *bytes) {
    while (snl_has_at(text, 0, bytes)) {
        text = snl_after(text, 1);
    }
    return text;
}

snl_string snl_trim(snl_string text) {
    text = snl_past_any(text, " \t\n");
    while (snl_ends_in(text, " \t\n")) {
        text.size--;
    }
    return text;
}

// Appends what the escape at the start of the text means, and returns the rest. One that is not
// known stands for itself, as in a Windows path.
static snl_string spell_escape(snl_string text, uint32_t *high, snl_buffer *out) {
    static const char letters[] = "\"'\\/ nrtbf_";
    static const uint8_t meanings[] = "\"'\\/ \n\r\t\b\f\xA0";
    const uint8_t letter = text.size > 1 ? text.bytes[1] : '?';
    if (letter == '\n') {
        return snl_past_any(snl_after(text, 2), " \t");
    }
    const char *known = letter ? strchr(letters, letter) : NULL;
    const size_t size = letter == 'U' ? 10 : letter == 'u' ? 6 : letter == 'x' ? 4 : 2;
    uint32_t code = known                           ? meanings[known - letters]
                    : size > 2 && size <= text.size ? 0
                                                    : SNL_NOT_UTF8;
    for (size_t i = 2; i < size && code < SNL_NOT_UTF8; i++) {
        code = code << 4 | (uint32_t)snl_hex_digit(text.bytes[i]); // all ones if it is no digit
    }
    snl_spell_character(code < SNL_NOT_UTF8 ? code : '\\', high, out);
    return snl_after(text, code < SNL_NOT_UTF8 ? size : 1);
}

snl_string snl_spell_out(snl_call *call, snl_string text, const char *marks, bool joins_lines) {
    snl_buffer out = {.call = call};
    uint32_t high = 0;
    const bool is_needed = snl_find_any(text, marks) && snl_buffer_reserve(&out, text.size);
    for (uint8_t last = 0, byte = 0; is_needed && text.size; last = byte) {
        byte = snl_has_at(text, 0, marks) ? *text.bytes : 0;
        if (byte == '\n') {
            text = snl_past_any(snl_after(text, 1), " \t");
            const char *joint = snl_begins(text, "\n") ? "" : " ";
            snl_buffer_add_text(&out, joins_lines && last != '\n' ? joint : "\n");
        } else if (byte == '\\') {
            text = spell_escape(text, &high, &out);
        } else {
            snl_buffer_add(&out, text.bytes, 1);
            text = snl_after(text, byte && text.size > 1 && text.bytes[1] == byte ? 2 : 1);
        }
    }
    return is_needed ? (snl_string){.bytes = out.data, .size = out.size} : text;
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
