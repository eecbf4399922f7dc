// Every roll of the die, from 64 squares at once, as if the board had no end and no jumps. That
// is right for each roll that does not overshoot, since it lands on from + roll.
#ifndef SNL_CORE_SEARCH_SPREAD_H
#define SNL_CORE_SEARCH_SPREAD_H

#include "core/game/move.h"

// Three neighbouring words of a set, lowest first: as far as a roll can reach from one word.
typedef struct snl_span {
    uint64_t words[SNL_ROLL_WORDS];
} snl_span;

// The OR of `bits` shifted by each of 1 to 6: by 1 and 2, and those again by 0, 2 and 4.
static inline uint64_t snl_or_shifts_up(uint64_t bits) {
    bits = bits << 1 | bits << 2;
    return bits | bits << 2 | bits << 4;
}

static inline uint64_t snl_or_shifts_down(uint64_t bits) {
    bits = bits >> 1 | bits >> 2;
    return bits | bits >> 2 | bits >> 4;
}

// Where tokens on `bits`, which is the span's first word, can land. `ordinary` must equal
// snl_die_is_ordinary(die); it is a separate parameter so that a caller can pass a constant.
SNL_SPECIALISED snl_span snl_spread(const snl_die *die, bool ordinary, uint64_t bits) {
    if (ordinary) {
        return (snl_span){.words = {snl_or_shifts_up(bits), snl_or_shifts_up(bits >> 58) >> 6}};
    }
    snl_span span = {.words = {0}};
    uint32_t i = 0;
    for (; i < die->count && die->rolls[i] < 64; i++) {
        span.words[0] |= bits << die->rolls[i];
        span.words[1] |= bits >> (64 - die->rolls[i]);
    }
    // A roll of 64 would need a shift by 64, which C leaves undefined, so it takes two shifts.
    for (; i < die->count; i++) {
        span.words[1] |= bits << (die->rolls[i] - 64);
        span.words[2] |= bits >> 1 >> (127 - die->rolls[i]);
    }
    return span;
}

// The reverse: the squares of the span's first word from which some roll lands in the span.
SNL_SPECIALISED uint64_t snl_gather(const snl_die *die, bool ordinary, snl_span span) {
    if (ordinary) {
        const uint64_t from_top_six = snl_or_shifts_down((span.words[1] & 0x3F) << 6) << 58;
        return snl_or_shifts_down(span.words[0]) | from_top_six;
    }
    uint64_t bits = 0;
    uint32_t i = 0;
    for (; i < die->count && die->rolls[i] < 64; i++) {
        bits |= span.words[0] >> die->rolls[i] | span.words[1] << (64 - die->rolls[i]);
    }
    for (; i < die->count; i++) {
        bits |= span.words[1] >> (die->rolls[i] - 64) | span.words[2] << 1 << (127 - die->rolls[i]);
    }
    return bits;
}

// The squares of `bits`, in word number `word`, from which an overshoot can move the token.
// snl_spread does not cover those moves, so callers make them one by one.
static inline uint64_t snl_overshooters(const snl_board *board, uint32_t word, uint64_t bits) {
    const uint32_t first = snl_home_stretch(board);
    if (snl_overshoots_are_spent(board) || word < first / 64) {
        return 0;
    }
    return word > first / 64 ? bits : bits & ~(snl_bit(first) - 1);
}

#endif
