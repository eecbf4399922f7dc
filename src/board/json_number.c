// JSON numbers, evaluated exactly in decimal: strtod would follow the host's locale, and would
// round 12.0000000000000000001 to a square.
#include "board/json.h"

// A number so far: significand * 10^power, with the significand's trailing zeros moved to `power`.
typedef struct decimal {
    int64_t significand; // clamped
    int64_t power;
} decimal;

static bool at_digit(const snl_json *json) {
    return json->at < json->end && *json->at >= '0' && *json->at <= '9';
}

static bool take_byte(snl_json *json, uint8_t byte) {
    const bool found = json->at < json->end && *json->at == byte;
    json->at += found;
    return found;
}

static int64_t scale_clamped(int64_t value, int64_t power) {
    for (; power > 0 && value && value < SNL_HUGE_WHOLE; power--) {
        value *= 10;
    }
    return value < SNL_HUGE_WHOLE ? value : SNL_HUGE_WHOLE;
}

// Returns how many digits it read.
static int64_t read_digits(snl_json *json, decimal *number) {
    const uint8_t *first = json->at;
    for (; at_digit(json); json->at++) {
        number->power++;
        if (*json->at != '0') {
            number->significand = scale_clamped(number->significand, number->power);
            number->significand += *json->at - '0';
            number->power = 0;
        }
    }
    return json->at - first;
}

static bool read_exponent(snl_json *json, decimal *number) {
    const bool negative = !take_byte(json, '+') && take_byte(json, '-');
    if (!at_digit(json)) {
        return false;
    }
    int64_t exponent = 0;
    for (; at_digit(json); json->at++) {
        // No text has enough digits to make up for an exponent this large.
        exponent = exponent > UINT32_MAX ? exponent : exponent * 10 + (*json->at - '0');
    }
    number->power += negative ? -exponent : exponent;
    return true;
}

// False, with no error written, if a digit is missing at the cursor.
static bool read_number(snl_json *json, int32_t *value) {
    decimal number = {.significand = 0};
    const bool negative = take_byte(json, '-');
    if (!take_byte(json, '0') && !read_digits(json, &number)) {
        return false;
    }
    if (take_byte(json, '.')) {
        const int64_t decimals = read_digits(json, &number);
        if (!decimals) {
            return false;
        }
        number.power -= decimals;
    }
    if ((take_byte(json, 'e') || take_byte(json, 'E')) && !read_exponent(json, &number)) {
        return false;
    }
    const int32_t size = (int32_t)scale_clamped(number.significand, number.power);
    *value = size && number.power < 0 ? SNL_NOT_WHOLE : negative ? -size : size;
    return true;
}

bool snl_json_number(snl_json *json, int32_t *value) {
    const uint8_t *first = json->at;
    if (!read_number(json, value)) {
        return snl_json_expected(json, json->at == first ? "a value" : "a digit");
    }
    if (at_digit(json)) {
        json->at = first;
        return snl_json_expected(json, "a number without a leading zero");
    }
    return true;
}

int32_t snl_json_quoted_whole(snl_text content) {
    const uint8_t *closing_quote = content.bytes + content.size;
    int32_t value = 0;
    if (snl_json_plain_digits(content.bytes, closing_quote + 1, &value) == closing_quote) {
        return value;
    }
    uint8_t unescaped[64];
    size_t size = 0;
    while (content.size && size < sizeof unescaped) {
        unescaped[size++] = snl_json_take_character(&content);
    }
    snl_json inner = snl_json_over((snl_text){.bytes = unescaped, .size = size}, "", NULL);
    const bool whole_string = read_number(&inner, &value) && inner.at == inner.end && !content.size;
    return whole_string ? value : SNL_NOT_WHOLE;
}

bool snl_json_any_whole(snl_json *json, int32_t *value) {
    const int32_t first = snl_json_peek(json);
    *value = SNL_NOT_WHOLE;
    if (first == '-' || at_digit(json)) {
        return snl_json_number(json, value);
    }
    if (first != '"') {
        return snl_json_skip(json);
    }
    snl_text content;
    if (!snl_json_string(json, &content)) {
        return false;
    }
    *value = snl_json_quoted_whole(content);
    return true;
}
