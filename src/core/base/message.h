// One line of UTF-8 for a user, such as why an input was refused. Making one never allocates.
#ifndef SNL_CORE_BASE_MESSAGE_H
#define SNL_CORE_BASE_MESSAGE_H

#include "core/base/compiler.h"

#include <stdarg.h>

// With the longest function name and ": " before it, a message stays within 200 bytes.
enum { SNL_MAX_MESSAGE = 182 };

typedef struct snl_message {
    char text[SNL_MAX_MESSAGE + 1];
} snl_message;

// As printf and vprintf. What does not fit is cut off, between characters.
snl_message snl_message_of(const char *format, ...) SNL_PRINTF(1, 2);
snl_message snl_message_from(const char *format, va_list values) SNL_PRINTF(1, 0);

#endif
