#include "base/buffer.h"

#include <stdarg.h>

enum { SMALLEST_GROWTH = 768 };

bool snl_buffer_reserve(snl_buffer *buffer, size_t size) {
    if (buffer->arena->exhausted) {
        return false;
    }
    const size_t capacity = buffer->size + buffer->size / 2 + size + SMALLEST_GROWTH;
    void *data = snl_arena_grow(buffer->arena, buffer->data, buffer->size, capacity);
    if (data) {
        buffer->data = data;
        buffer->capacity = capacity;
    }
    return data != NULL;
}

static void add_number(snl_buffer *buffer, int64_t number) {
    char text[16];
    char *const end = text + sizeof text;
    char *first = end;
    uint32_t rest = (uint32_t)(number < 0 ? -number : number);
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0) {
        *--first = '-';
    }
    snl_buffer_add(buffer, first, (size_t)(end - first));
}

void snl_buffer_print(snl_buffer *buffer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    for (const char *at = strchr(format, '%'); at; at = strchr(format, '%')) {
        snl_buffer_add(buffer, format, (size_t)(at - format));
        if (*++at == 's') {
            snl_buffer_add_text(buffer, va_arg(values, const char *));
        } else if (*at == 'd') {
            add_number(buffer, (int32_t)va_arg(values, int));
        } else {
            add_number(buffer, (uint32_t)va_arg(values, unsigned));
        }
        format = at + 1;
    }
    snl_buffer_add_text(buffer, format);
    va_end(values);
}
