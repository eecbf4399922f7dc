// Memory for one call: taken piece by piece, given back all at once.
//
// Pieces come from the caller's own storage while that lasts, so small boards never reach the
// allocator. Throughout snl, a function that returns false or NULL has either written an
// snl_error or set `exhausted` here; no caller has anything to free but the arena.
#ifndef SNL_BASE_ARENA_H
#define SNL_BASE_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { SNL_ARENA_ALIGNMENT = 16 };

// The contracts of realloc and free.
typedef struct snl_allocator {
    void *(*resize)(void *block, size_t size);
    void (*release)(void *block);
} snl_allocator;

// A point to which an arena can be rewound.
typedef struct snl_mark {
    uint8_t *spare;
    size_t spare_size;
    struct snl_block *newest_block;
} snl_mark;

typedef struct snl_arena {
    const snl_allocator *allocator;
    snl_mark now;
    bool exhausted;
} snl_arena;

// `storage` is aligned for a double, and may be NULL if `size` is 0.
static inline snl_arena snl_arena_over(void *storage, size_t size, const snl_allocator *allocator) {
    return (snl_arena){.allocator = allocator, .now = {.spare = storage, .spare_size = size}};
}

// A piece from the allocator, whatever storage is left.
void *snl_arena_take_block(snl_arena *arena, uint64_t size);

// An array with undefined contents.
static inline void *snl_arena_take(snl_arena *arena, size_t count, size_t item_size) {
    const uint64_t size = (uint64_t)count * item_size;
    const uint64_t padded = (size / SNL_ARENA_ALIGNMENT + 1) * SNL_ARENA_ALIGNMENT;
    if (padded > arena->now.spare_size) {
        return snl_arena_take_block(arena, size);
    }
    void *piece = arena->now.spare;
    arena->now.spare += padded;
    arena->now.spare_size -= (size_t)padded;
    return piece;
}

static inline void *snl_arena_take_zeroed(snl_arena *arena, size_t count, size_t item_size) {
    void *piece = snl_arena_take(arena, count, item_size);
    return piece ? memset(piece, 0, count * item_size) : NULL;
}

// Moves `piece` to a larger place. The piece must be younger than every mark still in use.
void *snl_arena_grow(snl_arena *arena, void *piece, size_t old_size, size_t new_size);

// Gives back every piece taken since `mark` was copied from `arena->now`.
void snl_arena_rewind(snl_arena *arena, snl_mark mark);

// Gives back every block. The arena cannot be used afterwards.
static inline void snl_arena_close(snl_arena *arena) {
    if (arena->now.newest_block) {
        snl_arena_rewind(arena, (snl_mark){.newest_block = NULL});
    }
}

#endif
