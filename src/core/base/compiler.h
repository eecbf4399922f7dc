// All that snl asks of its compiler beyond C11. GCC and Clang have every one of these.
#ifndef SNL_CORE_BASE_COMPILER_H
#define SNL_CORE_BASE_COMPILER_H

#include <stdint.h>

// --- Attributes and hints ---

// For a function that is compiled anew for each caller's constant arguments or CPU.
#define SNL_SPECIALISED static inline __attribute__((always_inline))

#define SNL_PRINTF(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

#define SNL_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define SNL_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

// Goes before a loop.
#define SNL_UNROLL(times) SNL_PRAGMA(GCC unroll times)
#define SNL_PRAGMA(words) _Pragma(#words)

// Goes after a typedef's name, to make a vector on which arithmetic works lane by lane.
#define SNL_VECTOR_OF_BYTES(size) __attribute__((vector_size(size)))

// --- Bits and bytes ---

// `bits` must not be 0.
static inline uint32_t snl_lowest_bit(uint64_t bits) {
    return (uint32_t)__builtin_ctzll(bits);
}

// `bits` must not be 0.
static inline uint32_t snl_highest_bit(uint64_t bits) {
    return 63 - (uint32_t)__builtin_clzll(bits);
}

static inline uint32_t snl_count_bits(uint64_t bits) {
    return (uint32_t)__builtin_popcountll(bits);
}

// Turn a word that was copied from memory into one that has the first byte lowest.
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define SNL_FIRST_BYTE_LOWEST_32(word) (word)
#define SNL_FIRST_BYTE_LOWEST_64(word) (word)
#else
#define SNL_FIRST_BYTE_LOWEST_32(word) __builtin_bswap32(word)
#define SNL_FIRST_BYTE_LOWEST_64(word) __builtin_bswap64(word)
#endif

// --- Instruction sets ---

#ifdef __x86_64__
#define SNL_HAVE_SSE2
// On Windows, GCC spills AVX registers to a stack that it has not aligned for them.
#if !defined(_WIN32) || defined(__clang__)
#define SNL_HAVE_AVX2
// Marks a function that may be called only if snl_cpu_has_avx2().
#define SNL_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

// Reads XCR0, which has a bit for each kind of register that the operating system saves. Call this
// only if CPUID reports OSXSAVE.
static inline uint32_t snl_saved_registers(void) {
    uint32_t low = 0;
    __asm__ volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
    return low;
}
#endif
#endif

#if defined(__aarch64__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define SNL_HAVE_NEON
#endif

// --- AddressSanitizer, which must be told of memory that snl hands out itself ---

#if defined(__SANITIZE_ADDRESS__)
#define SNL_HAVE_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SNL_HAVE_ASAN
#endif
#endif

#ifdef SNL_HAVE_ASAN
#include <sanitizer/asan_interface.h>
#define SNL_POISON(memory, size) __asan_poison_memory_region(memory, size)
#define SNL_UNPOISON(memory, size) __asan_unpoison_memory_region(memory, size)
#else
#define SNL_POISON(memory, size) ((void)0)
#define SNL_UNPOISON(memory, size) ((void)0)
#endif

#endif
