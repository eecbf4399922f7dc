#include "core/json/spell.h"

#include "core/base/utf8.h"

enum { STEPS_PER_CHARACTER = 4, REPLACEMENT_CHARACTER = 0xFFFD };

static bool is_surrogate(uint32_t code, uint32_t first) {
    return code >= first && code < first + 0x400;
}

void snl_spell_character(uint32_t code, uint32_t *high, snl_buffer *out) {
    const uint32_t earlier = *high;
    *high = is_surrogate(code, 0xD800) ? code : 0;
    if (*high) {
        return;
    }
    if (is_surrogate(code, 0xDC00)) {
        code =
            earlier ? 0x10000 + ((earlier & 0x3FF) << 10 | (code & 0x3FF)) : REPLACEMENT_CHARACTER;
    }
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    const uint32_t more = (uint32_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    uint8_t bytes[4] = {(uint8_t)(leads[more] | code >> 6 * more)};
    for (uint32_t i = 1; i <= more; i++) {
        bytes[i] = (uint8_t)(0x80 | (code >> 6 * (more - i) & 0x3F));
    }
    snl_buffer_add(out, bytes, more + 1);
}

// Takes a code point or a UTF-16 unit off a string that is not empty.
static uint32_t take_character(snl_string *string) {
    const uint8_t *at = string->bytes;
    const uint8_t *end = at + string->size;
    uint32_t code = 0;
    if (string->has_escapes && snl_starts_with(at, end, "\\u")) {
        for (at += 2; at < string->bytes + 6; at++) {
            code = code << 4 | (uint32_t)snl_hex_digit(*at);
        }
    } else if (*at >= 0x80) {
        code = snl_utf8_next(&at, end);
        code = code == SNL_NOT_UTF8 ? REPLACEMENT_CHARACTER : code;
    } else {
        const int32_t taken = snl_string_take(string);
        return taken == SNL_STRING_END ? ' ' : (uint32_t)taken;
    }
    string->size -= (size_t)(at - string->bytes);
    string->bytes = at;
    return code;
}

static void add_string(snl_string string, bool as_json, snl_buffer *out) {
    uint32_t high = 0;
    while (string.size && snl_spend(out->call, STEPS_PER_CHARACTER)) {
        const uint32_t code = take_character(&string);
        if (as_json && (code < ' ' || code == '"' || code == '\\')) {
            snl_buffer_print(out, "\\u%04x", code);
        } else {
            snl_spell_character(code, &high, out);
        }
    }
}

void snl_unescape(snl_string string, snl_buffer *out) {
    add_string(string, false, out);
}

static void spell_string(snl_string string, snl_buffer *out) {
    snl_buffer_add_text(out, "\"");
    add_string(string, true, out);
    snl_buffer_add_text(out, "\"");
}

static bool spell_scalar(snl_cursor *json, snl_buffer *out) {
    snl_value value;
    snl_payload digits;
    if (!snl_json_value(json, &value)) {
        return false;
    }
    if (value.kind == SNL_JSON_STRING) {
        spell_string(value.string, out);
    } else if (value.kind != SNL_JSON_NUMBER) {
        snl_buffer_add_text(out, value.kind == SNL_JSON_NULL   ? "null"
                                 : value.kind == SNL_JSON_TRUE ? "true"
                                                               : "false");
    } else if (snl_jsonb_payload(value.place, json->at, &digits)) {
        snl_buffer_add(out, digits.begin, (size_t)(digits.end - digits.begin));
    }
    return true;
}

bool snl_spell_jsonb(snl_cursor *json, size_t most, snl_buffer *out) {
    const snl_kind kind = snl_json_kind(json);
    if (!snl_is_container(kind)) {
        return spell_scalar(json, out);
    }
    snl_buffer_add_text(out, kind == SNL_JSON_ARRAY ? "[" : "{");
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more;) {
        snl_string key;
        if (kind == SNL_JSON_OBJECT && snl_json_key(json, &key)) {
            spell_string(key, out);
            snl_buffer_add_text(out, ":");
        }
        if (json->failed || !snl_spell_jsonb(json, most, out) || out->size > most) {
            return false;
        }
        more = snl_json_next(json, &items);
        snl_buffer_add_text(out, more ? "," : "");
    }
    snl_buffer_add_text(out, kind == SNL_JSON_ARRAY ? "]" : "}");
    return !json->failed;
}
