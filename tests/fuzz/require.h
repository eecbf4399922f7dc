// How a fuzzer reports a wrong answer: libFuzzer keeps the input of a run that aborts.
#ifndef SNL_TESTS_FUZZ_REQUIRE_H
#define SNL_TESTS_FUZZ_REQUIRE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static inline void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "wrong: %s\n", what);
        abort();
    }
}

#endif
