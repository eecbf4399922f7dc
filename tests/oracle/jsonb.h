// JSONB for tests, made without SQLite, whose older versions lack it; and damage to any bytes.
#ifndef SNL_TESTS_ORACLE_JSONB_H
#define SNL_TESTS_ORACLE_JSONB_H

#include <stddef.h>
#include <stdint.h>

// `bytes` is for the caller to free.
typedef struct blob {
    char *bytes;
    size_t size;
} blob;

// From strict JSON. With a `seed`, headers are of random widths; with NULL, the shortest.
blob jsonb_of(const char *text, uint64_t *seed);

// Changes, swaps, drops or adds one to three bytes, of the kinds that JSON and JSONB are made of.
void damage(blob *victim, uint64_t *seed);

#endif
