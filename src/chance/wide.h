// Non-negative numbers with a double's precision and no practical limit to their range.
//
// A board can take 1e400 moves, or be finished once in 1e400 games and then in 5,000 moves. Doubles
// would turn those into Inf / Inf and 0 / 0.
#ifndef SNL_CHANCE_WIDE_H
#define SNL_CHANCE_WIDE_H

#include "core/base/compiler.h"

#include <math.h>
#include <stdint.h>

// value * 2^(256 * scale). The steps are coarse so that ordinary numbers all have scale 0, and
// adding them costs one well-predicted branch.
//
// A *tidy* number has a value from 2^-128 to 2^128, or is 0 at scale 0. Every stored number is
// tidy; a sum of products of two tidy numbers needs tidying only at the end.
typedef struct snl_wide {
    double value;
    int32_t scale;
} snl_wide;

// `number.value` must be finite.
static inline snl_wide snl_wide_tidy(snl_wide number) {
    // One branch, since zeros come at random among the other values.
    const int in_range = (number.value >= 0x1p-128) & (number.value <= 0x1p128);
    const int plain_zero = (number.value <= 0) & (number.scale == 0);
    if (SNL_LIKELY(in_range | plain_zero)) {
        return number;
    }
    while (number.value > 0x1p128) {
        number.value *= 0x1p-256;
        number.scale++;
    }
    while (number.value < 0x1p-128) {
        if (number.value <= 0) {
            return (snl_wide){.value = 0};
        }
        number.value *= 0x1p256;
        number.scale--;
    }
    return number;
}

static inline snl_wide snl_wide_of(double value) {
    return snl_wide_tidy((snl_wide){.value = value});
}

// May overflow to Inf or underflow to 0.
static inline double snl_wide_to_double(snl_wide number) {
    return number.scale ? ldexp(number.value, 256 * number.scale) : number.value;
}

static inline snl_wide snl_wide_add(snl_wide a, snl_wide b) {
    if (SNL_LIKELY(a.scale == b.scale)) {
        return (snl_wide){.value = a.value + b.value, .scale = a.scale};
    }
    if (a.value <= 0 || b.value <= 0) {
        return a.value <= 0 ? b : a;
    }
    static const double factors[] = {1, 0x1p-256, 0x1p-512, 0};
    const snl_wide larger = a.scale > b.scale ? a : b;
    const snl_wide smaller = a.scale > b.scale ? b : a;
    const int32_t gap = larger.scale - smaller.scale;
    return (snl_wide){.value = larger.value + smaller.value * factors[gap < 3 ? gap : 3],
                      .scale = larger.scale};
}

static inline snl_wide snl_wide_times(snl_wide a, snl_wide b) {
    return (snl_wide){.value = a.value * b.value, .scale = a.scale + b.scale};
}

// sum + a * b
static inline snl_wide snl_wide_add_product(snl_wide sum, snl_wide a, snl_wide b) {
    return snl_wide_add(sum, snl_wide_times(a, b));
}

// a / b, as a tidy number. `b` must not be 0.
static inline snl_wide snl_wide_over(snl_wide a, snl_wide b) {
    return snl_wide_tidy((snl_wide){.value = a.value / b.value, .scale = a.scale - b.scale});
}

// snl_wide_of for a value that is known to be tidy already, such as a die's weight.
static inline snl_wide snl_wide_small(double value) {
    return (snl_wide){.value = value};
}

#endif
