// Why an input was refused. Reporting never allocates.
#ifndef SNL_BASE_ERROR_H
#define SNL_BASE_ERROR_H

#include "base/compiler.h"

#include <stdbool.h>

// With the longest function name and ": " before it, a message stays within 200 bytes.
enum { SNL_MAX_MESSAGE = 182 };

typedef struct snl_error {
    char message[SNL_MAX_MESSAGE + 1]; // one line of UTF-8
} snl_error;

// Writes the message and returns false.
bool snl_fail(snl_error *error, const char *format, ...) SNL_PRINTF(2, 3);

#endif
