// Turns a *window* of 64 bytes into a 64-bit mask of where a pattern starts, for each kind of CPU.
#ifndef SNL_CORE_SCAN_MATCH_H
#define SNL_CORE_SCAN_MATCH_H

#include "core/base/compiler.h"

enum { SNL_WINDOW = 64 };

// Matches a byte from `first` to `first + range`, followed by `then[0]` and `then[1]`. A `then` of
// 0 matches any byte. Patterns are constants, so a use compiles to only the tests it needs.
typedef struct snl_pattern {
    char first, range, then[2];
} snl_pattern;

// Bit i of the result says whether the pattern starts at bytes[i]. Reads up to SNL_WINDOW + 2
// bytes.
typedef uint64_t snl_matcher(const uint8_t *bytes, snl_pattern pattern);

SNL_SPECIALISED uint64_t snl_match_plain(const uint8_t *bytes, snl_pattern pattern) {
    uint64_t mask = 0;
    for (uint32_t i = 0; i < SNL_WINDOW; i++) {
        const int found = ((uint8_t)(bytes[i] - pattern.first) <= pattern.range) &
                          (!pattern.then[0] | (bytes[i + 1] == (uint8_t)pattern.then[0])) &
                          (!pattern.then[1] | (bytes[i + 2] == (uint8_t)pattern.then[1]));
        mask |= (uint64_t)found << i;
    }
    return mask;
}

// SSE2 and AVX2 compare only signed bytes, so a range is first moved to begin at the lowest, -128.
#ifdef SNL_HAVE_SSE2
#include <immintrin.h>

SNL_SPECIALISED uint64_t snl_match_sse2(const uint8_t *bytes, snl_pattern pattern) {
    uint64_t mask = 0;
    SNL_UNROLL(4)
    for (uint32_t i = 0; i < SNL_WINDOW; i += 16) {
        const __m128i here = _mm_loadu_si128((const void *)(bytes + i));
        const __m128i moved = _mm_add_epi8(here, _mm_set1_epi8((char)(128 - pattern.first)));
        __m128i found = pattern.range
                            ? _mm_cmpgt_epi8(_mm_set1_epi8((char)(pattern.range - 127)), moved)
                            : _mm_cmpeq_epi8(here, _mm_set1_epi8(pattern.first));
        SNL_UNROLL(2)
        for (uint32_t k = 0; k < 2; k++) {
            if (pattern.then[k]) {
                const __m128i next = _mm_loadu_si128((const void *)(bytes + i + k + 1));
                found = _mm_and_si128(found, _mm_cmpeq_epi8(next, _mm_set1_epi8(pattern.then[k])));
            }
        }
        mask |= (uint64_t)(uint32_t)_mm_movemask_epi8(found) << i;
    }
    return mask;
}
#endif

#ifdef SNL_HAVE_AVX2
SNL_AVX2 SNL_SPECIALISED uint64_t snl_match_avx2(const uint8_t *bytes, snl_pattern pattern) {
    uint64_t mask = 0;
    SNL_UNROLL(2)
    for (uint32_t i = 0; i < SNL_WINDOW; i += 32) {
        const __m256i here = _mm256_loadu_si256((const void *)(bytes + i));
        const __m256i moved = _mm256_add_epi8(here, _mm256_set1_epi8((char)(128 - pattern.first)));
        __m256i found =
            pattern.range ? _mm256_cmpgt_epi8(_mm256_set1_epi8((char)(pattern.range - 127)), moved)
                          : _mm256_cmpeq_epi8(here, _mm256_set1_epi8(pattern.first));
        SNL_UNROLL(2)
        for (uint32_t k = 0; k < 2; k++) {
            if (pattern.then[k]) {
                const __m256i next = _mm256_loadu_si256((const void *)(bytes + i + k + 1));
                found = _mm256_and_si256(
                    found, _mm256_cmpeq_epi8(next, _mm256_set1_epi8(pattern.then[k])));
            }
        }
        mask |= (uint64_t)(uint32_t)_mm256_movemask_epi8(found) << i;
    }
    return mask;
}
#endif

#ifdef SNL_HAVE_NEON
#include <arm_neon.h>

// NEON has no instruction that makes a mask. So lane i keeps only bit i % 8, and three rounds of
// adding neighbouring lanes gather each eight lanes into one byte.
SNL_SPECIALISED uint64_t snl_match_neon(const uint8_t *bytes, snl_pattern pattern) {
    const uint8x16_t place_values = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));
    uint8x16_t bits[4];
    SNL_UNROLL(4)
    for (uint32_t i = 0; i < 4; i++, bytes += 16) {
        const uint8x16_t moved = vsubq_u8(vld1q_u8(bytes), vdupq_n_u8((uint8_t)pattern.first));
        uint8x16_t found = vcleq_u8(moved, vdupq_n_u8((uint8_t)pattern.range));
        SNL_UNROLL(2)
        for (uint32_t k = 0; k < 2; k++) {
            if (pattern.then[k]) {
                const uint8x16_t next = vld1q_u8(bytes + k + 1);
                found = vandq_u8(found, vceqq_u8(next, vdupq_n_u8((uint8_t)pattern.then[k])));
            }
        }
        bits[i] = vandq_u8(found, place_values);
    }
    const uint8x16_t sums = vpaddq_u8(vpaddq_u8(bits[0], bits[1]), vpaddq_u8(bits[2], bits[3]));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)), 0);
}
#endif

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

SNL_SPECIALISED uint64_t snl_match_wasm(const uint8_t *bytes, snl_pattern pattern) {
    uint64_t mask = 0;
    SNL_UNROLL(4)
    for (uint32_t i = 0; i < SNL_WINDOW; i += 16) {
        const v128_t here = wasm_v128_load(bytes + i);
        const v128_t first = wasm_i8x16_splat(pattern.first);
        v128_t found = pattern.range ? wasm_u8x16_le(wasm_i8x16_sub(here, first),
                                                     wasm_i8x16_splat(pattern.range))
                                     : wasm_i8x16_eq(here, first);
        SNL_UNROLL(2)
        for (uint32_t k = 0; k < 2; k++) {
            if (pattern.then[k]) {
                const v128_t next = wasm_v128_load(bytes + i + k + 1);
                found =
                    wasm_v128_and(found, wasm_i8x16_eq(next, wasm_i8x16_splat(pattern.then[k])));
            }
        }
        mask |= (uint64_t)wasm_i8x16_bitmask(found) << i;
    }
    return mask;
}
#endif

// The fastest matcher that can be used without asking the CPU what it supports.
SNL_SPECIALISED uint64_t snl_match_anywhere(const uint8_t *bytes, snl_pattern pattern) {
#if defined(SNL_HAVE_SSE2)
    return snl_match_sse2(bytes, pattern);
#elif defined(SNL_HAVE_NEON)
    return snl_match_neon(bytes, pattern);
#elif defined(__wasm_simd128__)
    return snl_match_wasm(bytes, pattern);
#else
    return snl_match_plain(bytes, pattern);
#endif
}

#endif
