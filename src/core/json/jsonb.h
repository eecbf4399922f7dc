// The elements of SQLite's JSONB. Nothing here reads at or past `end`.
//
// An element is a header and a payload. The low four bits of the header's first byte are the type.
// The high four bits are the payload's size, except that 12 to 15 mean that the size follows in 1,
// 2, 4 or 8 bytes, highest first. A container's payload is its items; a number's or a string's is
// its text.
#ifndef SNL_CORE_JSON_JSONB_H
#define SNL_CORE_JSON_JSONB_H

#include "core/json/value.h"

typedef enum snl_jsonb_type {
    SNL_JSONB_NULL,
    SNL_JSONB_TRUE,
    SNL_JSONB_FALSE,
    SNL_JSONB_INTEGER,
    SNL_JSONB_JSON5_INTEGER,
    SNL_JSONB_FLOAT,
    SNL_JSONB_JSON5_FLOAT,
    SNL_JSONB_TEXT,         // has nothing that JSON would escape
    SNL_JSONB_ESCAPED_TEXT, // as in JSON
    SNL_JSONB_JSON5_TEXT,
    SNL_JSONB_RAW_TEXT, // any bytes
    SNL_JSONB_ARRAY,
    SNL_JSONB_OBJECT, // keys and values in turn
} snl_jsonb_type;

enum { SNL_JSONB_SIZE_FOLLOWS = 12 };

// The element for -1, the value of most cells of a grid. '#' is 0x23: an integer of two bytes.
#define SNL_JSONB_MINUS_ONE "#-1"

static inline snl_kind snl_jsonb_kind(uint8_t header) {
    static const uint8_t kinds[16] = {
        [SNL_JSONB_NULL] = SNL_JSON_NULL,
        [SNL_JSONB_TRUE] = SNL_JSON_TRUE,
        [SNL_JSONB_FALSE] = SNL_JSON_FALSE,
        [SNL_JSONB_INTEGER] = SNL_JSON_NUMBER,
        [SNL_JSONB_JSON5_INTEGER] = SNL_JSON_NUMBER,
        [SNL_JSONB_FLOAT] = SNL_JSON_NUMBER,
        [SNL_JSONB_JSON5_FLOAT] = SNL_JSON_NUMBER,
        [SNL_JSONB_TEXT] = SNL_JSON_STRING,
        [SNL_JSONB_ESCAPED_TEXT] = SNL_JSON_STRING,
        [SNL_JSONB_JSON5_TEXT] = SNL_JSON_STRING,
        [SNL_JSONB_RAW_TEXT] = SNL_JSON_STRING,
        [SNL_JSONB_ARRAY] = SNL_JSON_ARRAY,
        [SNL_JSONB_OBJECT] = SNL_JSON_OBJECT,
    };
    return (snl_kind)kinds[header & 0xF];
}

typedef struct snl_payload {
    const uint8_t *begin, *end;
} snl_payload;

// Finds the payload of the element at `at`, which is before `end`. False if it reaches past `end`.
static inline bool snl_jsonb_payload(const uint8_t *at, const uint8_t *end, snl_payload *payload) {
    uint64_t size = *at++ >> 4;
    if (size >= SNL_JSONB_SIZE_FOLLOWS) {
        int32_t size_bytes = 1 << (size - SNL_JSONB_SIZE_FOLLOWS);
        if (end - at < size_bytes) {
            return false;
        }
        for (size = 0; size_bytes > 0; size_bytes--) {
            size = size << 8 | *at++;
        }
    }
    if (size > (uint64_t)(end - at)) {
        return false;
    }
    *payload = (snl_payload){.begin = at, .end = at + size};
    return true;
}

// Reads the element at `at` if it is of this type, and its payload is a plain number (number.h)
// whose size is in the header's first byte. Returns where it ends, or NULL.
SNL_SPECIALISED const uint8_t *snl_jsonb_plain_number(const uint8_t *at, const uint8_t *end,
                                                      uint8_t type, uint32_t *number) {
    if (at == end || (*at & 0xF) != type) {
        return NULL;
    }
    const uint8_t size = *at++ >> 4;
    return size <= end - at && snl_all_plain_digits(at, size, number) ? at + size : NULL;
}

// As snl_text_read_scalar, for the element at `*at`.
const char *snl_jsonb_read_scalar(const uint8_t **at, const uint8_t *end, snl_value *value);

// The "expected ..." part of the message for an element that fails snl_jsonb_payload.
#define SNL_JSONB_MUST_FIT "a value that fits in the bytes that are left"

#endif
