// A growing array of records or text. If memory runs out, the call halts and later additions are
// dropped, so the caller checks `halt` once, at the end.
#ifndef SNL_CORE_BASE_BUFFER_H
#define SNL_CORE_BASE_BUFFER_H

#include "core/base/call.h"

// Initialise a buffer as `{.call = call}`.
typedef struct snl_buffer {
    snl_call *call;
    void *data;
    size_t size, capacity; // in bytes
} snl_buffer;

// Makes room for `size` more bytes.
bool snl_buffer_reserve(snl_buffer *buffer, size_t size);

// Makes room for `size` more bytes, unless the buffer already has it. False if the call halts.
static inline bool snl_buffer_make_room(snl_buffer *buffer, size_t size) {
    return size < buffer->capacity - buffer->size || snl_buffer_reserve(buffer, size);
}

static inline void snl_buffer_add(snl_buffer *buffer, const void *bytes, size_t size) {
    if (snl_buffer_make_room(buffer, size)) {
        memcpy((uint8_t *)buffer->data + buffer->size, bytes, size);
        buffer->size += size;
    }
}

static inline void snl_buffer_add_text(snl_buffer *buffer, const char *text) {
    snl_buffer_add(buffer, text, strlen(text));
}

// Appends as printf would. It formats %s, %d and %u itself, several times as fast as the C library,
// and leaves all other conversions to the library. Beware that %f follows the host's locale.
void snl_buffer_print(snl_buffer *buffer, const char *format, ...) SNL_PRINTF(2, 3);

#endif
