// A set of 256 squares in one AVX2 register, as four words. The operators &, |, ^, ~ and the shifts
// work on it word by word, and these functions do the rest. `first` is the square that the set's
// lowest bit stands for.
#ifndef SNL_CORE_SEARCH_SET256_H
#define SNL_CORE_SEARCH_SET256_H

#include "core/base/compiler.h"

#ifdef SNL_HAVE_AVX2
#include <immintrin.h>
#include <stdbool.h>

typedef uint64_t snl_set256 SNL_VECTOR_OF_BYTES(32);
enum { SNL_SET256_WORDS = 4 };

// For each 32-bit lane, how far `square` is above the lane's lowest bit. AVX2 gives 0 for a shift
// by less than 0 or more than 31, so these offsets serve as shift counts without any test.
SNL_AVX2 SNL_SPECIALISED __m256i snl_set256_offsets(uint32_t first, uint32_t square) {
    const __m256i lowest = _mm256_add_epi32(_mm256_set1_epi32((int32_t)first),
                                            _mm256_setr_epi32(0, 32, 64, 96, 128, 160, 192, 224));
    return _mm256_sub_epi32(_mm256_set1_epi32((int32_t)square), lowest);
}

// Empty if the square is outside the set's range.
SNL_AVX2 SNL_SPECIALISED snl_set256 snl_set256_of(uint32_t first, uint32_t square) {
    return (snl_set256)_mm256_sllv_epi32(_mm256_set1_epi32(1), snl_set256_offsets(first, square));
}

SNL_AVX2 SNL_SPECIALISED snl_set256 snl_set256_below(uint32_t first, uint32_t square) {
    const __m256i counts =
        _mm256_max_epi32(snl_set256_offsets(first, square), _mm256_setzero_si256());
    return ~(snl_set256)_mm256_sllv_epi32(_mm256_set1_epi32(-1), counts);
}

// Loads 256 squares of `set`, from `first` on. Reads nothing past the word that holds `last`.
SNL_AVX2 SNL_SPECIALISED snl_set256 snl_set256_load(uint32_t first, const uint64_t *set,
                                                    uint32_t last) {
    const __m256i wanted =
        _mm256_cmpgt_epi32(snl_set256_offsets(first, last), _mm256_set1_epi32(-1));
    return (snl_set256)_mm256_maskload_epi32((const void *)(set + first / 64), wanted);
}

// Moves each word of `set` up one place. The highest word of `below` comes in as the lowest.
SNL_AVX2 SNL_SPECIALISED snl_set256 snl_set256_words_below(snl_set256 set, snl_set256 below) {
    enum { ROTATE_UP = 0x93, LOWEST_WORD = 0x03 };
    return (snl_set256)_mm256_blend_epi32(_mm256_permute4x64_epi64((__m256i)set, ROTATE_UP),
                                          _mm256_permute4x64_epi64((__m256i)below, ROTATE_UP),
                                          LOWEST_WORD);
}

// A bit for each word that is not empty.
SNL_AVX2 SNL_SPECIALISED uint32_t snl_set256_used_words(snl_set256 set) {
    return (uint32_t)_mm256_movemask_pd((__m256d)(set == 0)) ^ 0xFU;
}

SNL_AVX2 SNL_SPECIALISED bool snl_set256_is_empty(snl_set256 set) {
    return _mm256_testz_si256((__m256i)set, (__m256i)set);
}
#endif

#endif
