// Numbers are evaluated exactly, in decimal. strtod would follow the host's locale, and would round
// 12.0000000000000000001 to 12, which would then pass as a square.
#include "core/json/number.h"

// A number so far: significand * 10^power, with the significand's trailing zeros moved to `power`.
typedef struct decimal {
    const uint8_t *at, *end; // the text still to be read
    int64_t significand;     // clamped
    int64_t power;
} decimal;

static bool at_digit(const decimal *number) {
    return number->at < number->end && *number->at >= '0' && *number->at <= '9';
}

static bool take_byte(decimal *number, uint8_t byte) {
    const bool found = number->at < number->end && *number->at == byte;
    number->at += found;
    return found;
}

static int64_t scale_clamped(int64_t value, int64_t power) {
    for (; power > 0 && value && value < SNL_HUGE_WHOLE; power--) {
        value *= 10;
    }
    return value < SNL_HUGE_WHOLE ? value : SNL_HUGE_WHOLE;
}

// Returns how many digits it read.
static int64_t read_digits(decimal *number) {
    const uint8_t *first = number->at;
    for (; at_digit(number); number->at++) {
        number->power++;
        if (*number->at != '0') {
            number->significand = scale_clamped(number->significand, number->power);
            number->significand += *number->at - '0';
            number->power = 0;
        }
    }
    return number->at - first;
}

static bool read_exponent(decimal *number) {
    const bool negative = !take_byte(number, '+') && take_byte(number, '-');
    if (!at_digit(number)) {
        return false;
    }
    int64_t exponent = 0;
    for (; at_digit(number); number->at++) {
        // No text has enough digits to make up for an exponent this large.
        exponent = exponent > UINT32_MAX ? exponent : exponent * 10 + (*number->at - '0');
    }
    number->power += negative ? -exponent : exponent;
    return true;
}

// JSON5 lets the digits on one side of the point be left out.
static bool read_decimal(decimal *number, bool json5) {
    const bool has_units = take_byte(number, '0') || read_digits(number);
    if (!has_units && !json5) {
        return false;
    }
    const bool has_point = take_byte(number, '.');
    const int64_t decimals = has_point ? read_digits(number) : 0;
    number->power -= decimals;
    if (!decimals && (json5 ? !has_units : has_point)) {
        return false;
    }
    return !(take_byte(number, 'e') || take_byte(number, 'E')) || read_exponent(number);
}

int32_t snl_hex_digit(uint8_t byte) {
    const int32_t letter = byte | 0x20;
    return byte >= '0' && byte <= '9'       ? byte - '0'
           : letter >= 'a' && letter <= 'f' ? letter - 'a' + 10
                                            : -1;
}

static bool read_hex(decimal *number) {
    const uint8_t *first = number->at += strlen("0x");
    for (; number->at < number->end && snl_hex_digit(*number->at) >= 0; number->at++) {
        number->significand =
            scale_clamped(number->significand * 16 + snl_hex_digit(*number->at), 0);
    }
    return number->at > first;
}

static bool read_signed(const uint8_t **at, const uint8_t *end, bool json5, int32_t *whole) {
    decimal number = {.at = *at, .end = end};
    const bool negative = !(json5 && take_byte(&number, '+')) && take_byte(&number, '-');
    const bool is_hex =
        json5 && (snl_starts_with(number.at, end, "0x") || snl_starts_with(number.at, end, "0X"));
    const bool complete = is_hex ? read_hex(&number) : read_decimal(&number, json5);
    const int32_t size = (int32_t)scale_clamped(number.significand, number.power);
    *whole = size && number.power < 0 ? SNL_NOT_WHOLE : negative ? -size : size;
    *at = number.at;
    return complete;
}

bool snl_read_number(const uint8_t **at, const uint8_t *end, int32_t *whole) {
    return read_signed(at, end, false, whole);
}

bool snl_read_json5_number(const uint8_t **at, const uint8_t *end, int32_t *whole) {
    return read_signed(at, end, true, whole);
}
