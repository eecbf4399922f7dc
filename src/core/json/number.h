// JSON numbers, of which snl needs only the whole ones.
#ifndef SNL_CORE_JSON_NUMBER_H
#define SNL_CORE_JSON_NUMBER_H

#include "core/base/assert.h"
#include "core/base/bytes.h"

// A *whole* is an int32_t that stands for any JSON value. If the value is a whole number, however
// it is spelt (12, 1.2e1 or "12"), the whole is that number, clamped to plus or minus
// SNL_HUGE_WHOLE. For any other value the whole is SNL_NOT_WHOLE.
enum { SNL_NOT_WHOLE = INT32_MIN, SNL_HUGE_WHOLE = 1000000000 };

// Reads the longest number that starts at `*at`. False if a digit is missing at the new `*at`.
bool snl_read_number(const uint8_t **at, const uint8_t *end, int32_t *whole);

// The same in JSON5, which also has "+1", ".5", "5." and "0x1F".
bool snl_read_json5_number(const uint8_t **at, const uint8_t *end, int32_t *whole);

// The value of a hex digit, or -1.
int32_t snl_hex_digit(uint8_t byte);

// A *plain* number is one to eight digits, not starting with 0. Nearly all numbers are plain.
enum { SNL_PLAIN_DIGITS = 8 };

// Reads the digits at `at` if they are a plain number with a byte after it. Returns where that byte
// is, or NULL. `end` may be NULL if the caller knows that the text is long enough. A board's
// numbers are mostly of one length, so the CPU predicts where the loop ends, and the loop is faster
// than arithmetic on eight bytes at once.
SNL_SPECIALISED const uint8_t *snl_plain_number(const uint8_t *at, const uint8_t *end,
                                                uint32_t *number) {
    SNL_ASSERT(at && (!end || at <= end));
    if (end && at == end) {
        return NULL;
    }
    uint32_t value = *at - (uint32_t)'0';
    if (value < 1 || value > 9) {
        return NULL;
    }
    SNL_UNROLL(8)
    for (uint32_t size = 1; size <= SNL_PLAIN_DIGITS; size++) {
        if (end && at + size == end) {
            return NULL;
        }
        const uint32_t digit = at[size] - (uint32_t)'0';
        if (digit > 9) {
            *number = value;
            return at + size;
        }
        value = value * 10 + digit;
    }
    return NULL;
}

// Whether the `size` bytes at `at` are exactly a plain number. If they are, sets `*number`.
SNL_SPECIALISED bool snl_all_plain_digits(const uint8_t *at, size_t size, uint32_t *number) {
    if (size < 1 || size > SNL_PLAIN_DIGITS || *at == '0') {
        return false;
    }
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++) {
        const uint32_t digit = at[i] - (uint32_t)'0';
        if (digit > 9) {
            return false;
        }
        value = value * 10 + digit;
    }
    *number = value;
    return true;
}

// Whether this byte, after some digits, may be more of the same number: a point, an exponent, or an
// escape in a string that spells a number.
static inline bool snl_number_goes_on(uint8_t byte) {
    return byte == '.' || (byte | 0x20) == 'e' || byte == '\\';
}

#endif
