#include "core/base/buffer.h"

#include <stdio.h>

enum { SMALLEST_GROWTH = 768 };

bool snl_buffer_reserve(snl_buffer *buffer, size_t size) {
    if (buffer->call->halt) {
        return false;
    }
    const size_t capacity = buffer->size + buffer->size / 2 + size + SMALLEST_GROWTH;
    void *data = snl_grow(buffer->call, buffer->data, buffer->size, capacity);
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

SNL_PRINTF(2, 0)
static void print_by_library(snl_buffer *buffer, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    const int size = vsnprintf(NULL, 0, format, again);
    va_end(again);
    SNL_ASSERT(size >= 0);
    const size_t with_nul = (size_t)size + 1;
    if (snl_buffer_make_room(buffer, with_nul)) {
        (void)vsnprintf((char *)buffer->data + buffer->size, with_nul, format, values);
        buffer->size += (size_t)size;
    }
}

void snl_buffer_print(snl_buffer *buffer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *at = strchr(format, '%');
    for (; at && (at[1] == 's' || at[1] == 'd' || at[1] == 'u'); at = strchr(format, '%')) {
        snl_buffer_add(buffer, format, (size_t)(at - format));
        if (at[1] == 's') {
            snl_buffer_add_text(buffer, va_arg(values, const char *));
        } else if (at[1] == 'd') {
            add_number(buffer, (int32_t)va_arg(values, int));
        } else {
            add_number(buffer, (uint32_t)va_arg(values, unsigned));
        }
        format = at + 2;
    }
    if (at) {
        print_by_library(buffer, format, values);
    } else {
        snl_buffer_add_text(buffer, format);
    }
    va_end(values);
}
