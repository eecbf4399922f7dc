#include "core/json/real.h"

#include <math.h>

snl_payload snl_digits_of(const snl_cursor *json, const snl_value *value) {
    snl_payload digits = {.begin = value->place, .end = json->at};
    if (json->is_jsonb) {
        snl_jsonb_payload(value->place, json->at, &digits); // it was checked when it was read
    }
    return digits;
}

// This stands in for strtod, which would follow the locale.
double snl_real_of(const snl_cursor *json, const snl_value *value) {
    if (value->whole > -SNL_HUGE_WHOLE && value->whole < SNL_HUGE_WHOLE) {
        return value->whole;
    }
    if (value->kind != SNL_JSON_NUMBER) {
        return (double)NAN;
    }
    const snl_payload text = snl_digits_of(json, value);
    enum { FAR_OUT_OF_RANGE = 400 };
    double significand = 0;
    int64_t power = 0;
    bool is_fraction = false;
    const uint8_t *at = text.begin;
    for (; at < text.end && (*at | 0x20) != 'e'; at++) {
        if ((*at | 0x20) == 'x') {
            return HUGE_VAL;
        }
        is_fraction |= *at == '.';
        if (*at >= '0') {
            const bool counts = significand < 1e17;
            significand = counts ? significand * 10 + (*at - '0') : significand;
            power += !counts - is_fraction;
        }
    }
    int64_t exponent = 0;
    for (const uint8_t *digit = at; digit < text.end && exponent < UINT32_MAX; digit++) {
        exponent = *digit >= '0' && *digit <= '9' ? exponent * 10 + (*digit - '0') : 0;
    }
    power += text.end - at > 1 && at[1] == '-' ? -exponent : exponent;
    for (int64_t i = 0; i < FAR_OUT_OF_RANGE && i != power && i != -power; i++) {
        significand = power > 0 ? significand * 10 : significand / 10;
    }
    return *text.begin == '-' ? -significand : significand;
}
