#include "core/base/message.h"

#include "core/base/utf8.h"

#include <stdio.h>

snl_message snl_message_from(const char *format, va_list values) {
    char text[SNL_MAX_MESSAGE + 2]; // one byte longer, to show whether the cut splits a character
    int size = vsnprintf(text, sizeof text, format, values);
    if (size > SNL_MAX_MESSAGE) {
        size = SNL_MAX_MESSAGE;
        while (snl_utf8_continues((uint8_t)text[size])) {
            size--;
        }
    }
    snl_message message;
    (void)snprintf(message.text, sizeof message.text, "%.*s", size, text);
    return message;
}

snl_message snl_message_of(const char *format, ...) {
    va_list values;
    va_start(values, format);
    const snl_message message = snl_message_from(format, values);
    va_end(values);
    return message;
}
