// Runs of bytes that belong to someone else, and reading them a word at a time.
#ifndef SNL_CORE_BASE_BYTES_H
#define SNL_CORE_BASE_BYTES_H

#include "core/base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define SNL_COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef struct snl_bytes {
    const uint8_t *bytes; // never NULL
    size_t size;
    bool is_blob; // it came from an SQL BLOB, and so might be JSONB
} snl_bytes;

// These read little-endian on every CPU: the first byte is the lowest of the number.

SNL_SPECIALISED uint32_t snl_four_bytes(const uint8_t *at) {
    uint32_t bytes = 0;
    memcpy(&bytes, at, sizeof bytes);
    return SNL_FIRST_BYTE_LOWEST_32(bytes);
}

SNL_SPECIALISED uint64_t snl_eight_bytes(const uint8_t *at) {
    uint64_t bytes = 0;
    memcpy(&bytes, at, sizeof bytes);
    return SNL_FIRST_BYTE_LOWEST_64(bytes);
}

static inline bool snl_starts_with(const uint8_t *at, const uint8_t *end, const char *prefix) {
    const size_t size = strlen(prefix);
    return (size_t)(end - at) >= size && memcmp(at, prefix, size) == 0;
}

#endif
