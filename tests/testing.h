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

#define TEST(name) static void name(void **state __attribute__((unused)))

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

// JSON or SQL without a backslash before each quote.
#define RAW(...) #__VA_ARGS__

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
