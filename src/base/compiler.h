// The GCC and Clang attributes that snl uses.
#ifndef SNL_BASE_COMPILER_H
#define SNL_BASE_COMPILER_H

// For a function that is compiled anew for each caller's constant arguments or CPU.
#define SNL_SPECIALISED static inline __attribute__((always_inline))

#define SNL_PRINTF(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

#define SNL_LIKELY(condition) __builtin_expect(!!(condition), 1)

#define SNL_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
