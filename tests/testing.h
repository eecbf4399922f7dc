// cmocka, with the headers that it needs before it.
#ifndef SNL_TESTS_TESTING_H
#define SNL_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A TEST that is left out of main is an unused function, and so fails the build.
#pragma GCC diagnostic error "-Wunused-function"
#define TEST(name) static void name(void **state __attribute__((unused)))

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

// JSON or SQL without a backslash before each quote. It may run over several lines: each run of
// white space outside quotes becomes one space.
#define RAW(...) #__VA_ARGS__

// clang-format takes the braces in RAW for C's, and packs a table's rows wherever they fit. So a
// table of cases stands between the comments "clang-format off" and "clang-format on", with nothing
// but data there, and gives each case its input on one line and what is wanted on the next:
//
//     {RAW({"squares":9,"jumps":[[2,8]]}),
//      "2"},
//
// It also scatters a string that is pieced together from macros with arguments. Use FORMAT instead.

// What printf would print, as a text that lasts to the end of the enclosing block.
#define FORMAT(...) format_into((char[FORMAT_SIZE]){0}, __VA_ARGS__)
enum { FORMAT_SIZE = 2048 };

__attribute__((format(printf, 2, 3))) static inline const char *
format_into(char text[static FORMAT_SIZE], const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(text, FORMAT_SIZE, format, arguments);
    va_end(arguments);
    assert_in_range(size, 0, FORMAT_SIZE - 1);
    return text;
}

// The accuracy that snl promises.
#define assert_close(got, wanted)                                                                  \
    do {                                                                                           \
        const double got_value = (got);                                                            \
        const double wanted_value = (wanted);                                                      \
        if (!(fabs(got_value - wanted_value) <= 1e-9 * fabs(wanted_value))) {                      \
            fail_msg("%s is %.17g, not %.17g", #got, got_value, wanted_value);                     \
        }                                                                                          \
    } while (0)

#endif
