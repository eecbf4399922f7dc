// Programs write the same punctuation again and again between a list's numbers. A *gap* is one such
// run of bytes, such as "],[" in [[16,6],[47,26]]. It points to where the run was first seen, and
// is compared with later text eight bytes at a time.
#ifndef SNL_CORE_JSON_GAP_H
#define SNL_CORE_JSON_GAP_H

#include "core/base/assert.h"
#include "core/base/bytes.h"

// A comparison loads the eight bytes that end where the gap ends, so that it reads nothing after
// the gap. So this many bytes must be readable before the end of a gap, and of the text compared
// with it.
enum { SNL_GAP_REACH = 8 };

typedef struct snl_gap {
    const uint8_t *bytes;
    size_t size;
    uint64_t last_word;
    uint64_t own_bytes; // a mask of the bytes of `last_word` that belong to the gap
} snl_gap;

SNL_SPECIALISED snl_gap snl_gap_of(const uint8_t *begin, const uint8_t *end) {
    SNL_ASSERT(begin <= end);
    const size_t size = (size_t)(end - begin);
    return (snl_gap){.bytes = begin,
                     .size = size,
                     .last_word = snl_eight_bytes(end - 8),
                     .own_bytes = size < 8 ? ~(UINT64_MAX >> 8 * size) : UINT64_MAX};
}

// Whether the text from `at` to `end` starts with the gap's bytes. `end` may be NULL if the caller
// knows that the text is long enough.
SNL_SPECIALISED bool snl_gap_is_at(const snl_gap *gap, const uint8_t *at, const uint8_t *end) {
    SNL_ASSERT(at && (!end || at <= end));
    if (end && (size_t)(end - at) < gap->size) {
        return false;
    }
    uint64_t differences = (snl_eight_bytes(at + gap->size - 8) ^ gap->last_word) & gap->own_bytes;
    for (size_t i = 8; i < gap->size; i += 8) {
        differences |= snl_eight_bytes(at + i - 8) ^ snl_eight_bytes(gap->bytes + i - 8);
    }
    return !differences;
}

#endif
