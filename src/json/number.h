// JSON numbers, of which snl needs only the whole ones.
#ifndef SNL_JSON_NUMBER_H
#define SNL_JSON_NUMBER_H

#include "base/bytes.h"

// A *whole* is an int32_t that stands for any JSON value. It is the number, clamped to
// SNL_HUGE_WHOLE either way, if the value is a whole number in some spelling, and else this:
enum { SNL_NOT_WHOLE = INT32_MIN, SNL_HUGE_WHOLE = 1000000000 };

// Reads the longest number that starts at `*at`. False if a digit is missing at the new `*at`.
bool snl_read_number(const uint8_t **at, const uint8_t *end, int32_t *whole);

// The same in JSON5, which also has "+1", ".5", "5." and "0x1F".
bool snl_read_json5_number(const uint8_t **at, const uint8_t *end, int32_t *whole);

// The value of a hex digit, or -1.
int32_t snl_hex_digit(uint8_t byte);

// How many of eight bytes, from snl_eight_bytes, are digits before the first that is not; 7 at
// most.
//
// XOR with '0' turns just the digits into 0 to 9, and adding 0x76 sets the top bit of any byte
// above 9. A byte that carries into the next is itself no digit, so the carry does no harm.
SNL_SPECIALISED uint32_t snl_leading_digits(uint64_t bytes) {
    const uint64_t each = 0x0101010101010101;
    bytes ^= '0' * each;
    const uint64_t others = ((bytes + 0x76 * each) | bytes) & 0x80 * each;
    return snl_lowest_bit(others | UINT64_C(1) << 63) / 8;
}

// The value of the first `count` of eight bytes, which are 1 to 8 digits.
//
// The shift drops the other bytes and brings in leading zeros. Each multiplication then joins
// neighbours, as high * 10^k + low: digits into pairs, pairs into fours, and fours into the number.
SNL_SPECIALISED uint32_t snl_digits_value(uint64_t bytes, uint32_t count) {
    bytes = (bytes << (64 - 8 * count)) & 0x0F0F0F0F0F0F0F0F;
    bytes = (bytes * (10 << 8 | 1) >> 8) & 0x00FF00FF00FF00FF;
    bytes = (bytes * (100 << 16 | 1) >> 16) & 0x0000FFFF0000FFFF;
    return (uint32_t)(bytes * (UINT64_C(10000) << 32 | 1) >> 32);
}

#endif
