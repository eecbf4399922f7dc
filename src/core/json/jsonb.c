#include "core/json/jsonb.h"

static bool read_jsonb_number(snl_jsonb_type type, snl_payload text, int32_t *whole) {
    const bool json5 = type == SNL_JSONB_JSON5_INTEGER || type == SNL_JSONB_JSON5_FLOAT;
    const uint8_t *at = text.begin;
    return (json5 ? snl_read_json5_number : snl_read_number)(&at, text.end, whole) &&
           at == text.end;
}

static bool read_jsonb_string(snl_jsonb_type type, snl_payload text, snl_string *string) {
    const bool json5 = type == SNL_JSONB_JSON5_TEXT;
    *string = (snl_string){.bytes = text.begin,
                           .size = (size_t)(text.end - text.begin),
                           .has_escapes = json5 || type == SNL_JSONB_ESCAPED_TEXT};
    for (const uint8_t *at = text.begin; type != SNL_JSONB_RAW_TEXT && at < text.end;) {
        size_t size = json5 || (*at >= ' ' && *at != '"');
        if (*at == '\\') {
            size = string->has_escapes ? snl_escape_size(at, text.end, json5) : 0;
        }
        if (!size) {
            return false;
        }
        at += size;
    }
    return true;
}

const char *snl_jsonb_read_scalar(const uint8_t **at, const uint8_t *end, snl_value *value) {
    snl_payload payload;
    if (value->kind == SNL_JSON_NOTHING) {
        return "a value";
    }
    if (!snl_jsonb_payload(*at, end, &payload)) {
        return SNL_JSONB_MUST_FIT;
    }
    const snl_jsonb_type type = (snl_jsonb_type)(**at & 0xF);
    if (value->kind == SNL_JSON_NUMBER) {
        if (!read_jsonb_number(type, payload, &value->whole)) {
            return "a number's digits";
        }
    } else if (value->kind == SNL_JSON_STRING) {
        if (!read_jsonb_string(type, payload, &value->string)) {
            return "a string that is escaped as its header says";
        }
    } else if (payload.begin != payload.end) {
        return "null, true or false with no payload";
    }
    *at = payload.end;
    return NULL;
}
