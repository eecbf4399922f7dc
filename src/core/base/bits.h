// Sets of squares, held as arrays of 64-bit words.
#ifndef SNL_CORE_BASE_BITS_H
#define SNL_CORE_BASE_BITS_H

#include "core/base/compiler.h"

#include <stdbool.h>

static inline uint64_t snl_bit(uint32_t member) {
    return UINT64_C(1) << (member % 64);
}

// The bits of `member`'s word that stand for members higher than `member`.
static inline uint64_t snl_bits_above(uint32_t member) {
    return ~UINT64_C(1) << (member % 64);
}

static inline bool snl_set_has(const uint64_t *set, uint32_t member) {
    return (set[member / 64] >> (member % 64)) & 1;
}

static inline void snl_set_add(uint64_t *set, uint32_t member) {
    set[member / 64] |= snl_bit(member);
}

static inline void snl_set_remove(uint64_t *set, uint32_t member) {
    set[member / 64] &= ~snl_bit(member);
}

// Takes the lowest member out of `bits`, which is word number `word` of a set and is not 0.
static inline uint32_t snl_take_member(uint32_t word, uint64_t *bits) {
    const uint32_t member = word * 64 + snl_lowest_bit(*bits);
    *bits &= *bits - 1;
    return member;
}

#endif
