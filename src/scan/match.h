// 64 bytes to a mask, in each CPU's own instructions.
//
// In each function, bit i of the result says whether bytes[i] is `first` and, unless `second` is 0,
// bytes[i + 1] is `second`.
#ifndef SNL_SCAN_MATCH_H
#define SNL_SCAN_MATCH_H

#include "base/compiler.h"

typedef uint64_t snl_matcher(const uint8_t *bytes, char first, char second);

static inline uint64_t snl_match_plain(const uint8_t *bytes, char first, char second) {
    uint64_t mask = 0;
    for (uint32_t i = 0; i < 64; i++) {
        const int found =
            (bytes[i] == (uint8_t)first) & (!second | (bytes[i + 1] == (uint8_t)second));
        mask |= (uint64_t)found << i;
    }
    return mask;
}

#ifdef SNL_HAVE_SSE2
#include <immintrin.h>

static inline uint64_t snl_match_sse2(const uint8_t *bytes, char first, char second) {
    uint64_t mask = 0;
    for (uint32_t i = 0; i < 64; i += 16) {
        __m128i found =
            _mm_cmpeq_epi8(_mm_loadu_si128((const void *)(bytes + i)), _mm_set1_epi8(first));
        if (second) {
            const __m128i next = _mm_loadu_si128((const void *)(bytes + i + 1));
            found = _mm_and_si128(found, _mm_cmpeq_epi8(next, _mm_set1_epi8(second)));
        }
        mask |= (uint64_t)(uint32_t)_mm_movemask_epi8(found) << i;
    }
    return mask;
}
#endif

#ifdef SNL_HAVE_AVX2
SNL_AVX2 static inline uint64_t snl_match_avx2(const uint8_t *bytes, char first, char second) {
    uint64_t mask = 0;
    for (uint32_t i = 0; i < 64; i += 32) {
        __m256i found = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)(bytes + i)),
                                          _mm256_set1_epi8(first));
        if (second) {
            const __m256i next = _mm256_loadu_si256((const void *)(bytes + i + 1));
            found = _mm256_and_si256(found, _mm256_cmpeq_epi8(next, _mm256_set1_epi8(second)));
        }
        mask |= (uint64_t)(uint32_t)_mm256_movemask_epi8(found) << i;
    }
    return mask;
}
#endif

#ifdef SNL_HAVE_NEON
#include <arm_neon.h>

static inline uint64_t snl_match_neon(const uint8_t *bytes, char first, char second) {
    const uint8x16_t place_values = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));
    uint8x16_t bits[4];
    for (uint32_t i = 0; i < 4; i++, bytes += 16) {
        uint8x16_t found = vceqq_u8(vld1q_u8(bytes), vdupq_n_u8((uint8_t)first));
        if (second) {
            found = vandq_u8(found, vceqq_u8(vld1q_u8(bytes + 1), vdupq_n_u8((uint8_t)second)));
        }
        bits[i] = vandq_u8(found, place_values);
    }
    const uint8x16_t sums = vpaddq_u8(vpaddq_u8(bits[0], bits[1]), vpaddq_u8(bits[2], bits[3]));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)), 0);
}
#endif

#endif
