#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

bool snl_fail(snl_error *error, const char *format, ...) {
    char text[sizeof error->message + 1];
    va_list values;
    va_start(values, format);
    int size = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    if (size > SNL_MAX_MESSAGE) {
        size = SNL_MAX_MESSAGE;
        while (snl_utf8_continues((uint8_t)text[size])) {
            size--;
        }
    }
    (void)snprintf(error->message, sizeof error->message, "%.*s", size, text);
    return false;
}
