// Memory that is taken piece by piece and given back all at once. Code reaches it through call.h.
//
// Pieces come from the owner's own storage while that lasts, so small boards never reach the
// allocator. After that, each piece is a block of its own.
#ifndef SNL_CORE_BASE_ARENA_H
#define SNL_CORE_BASE_ARENA_H

#include "core/base/bytes.h"

enum { SNL_ARENA_ALIGNMENT = 16 };

// `resize` behaves as realloc does, and `release` as free does.
typedef struct snl_allocator {
    void *(*resize)(void *block, size_t size);
    void (*release)(void *block);
} snl_allocator;

// A point to which an arena can be rewound.
typedef struct snl_mark {
    uint8_t *spare; // the part of the storage that is still free
    size_t spare_size;
    struct snl_block *newest_block;
} snl_mark;

typedef struct snl_arena {
    const snl_allocator *allocator;
    snl_mark now;
} snl_arena;

// `storage` is aligned for a double, and may be NULL if `size` is 0.
static inline snl_arena snl_arena_over(void *storage, size_t size, const snl_allocator *allocator) {
    SNL_POISON(storage, size);
    return (snl_arena){.allocator = allocator, .now = {.spare = storage, .spare_size = size}};
}

// A piece of the storage, or NULL if too little is left. At least one spare byte follows each
// piece, so that AddressSanitizer sees an overrun.
static inline void *snl_arena_take_spare(snl_arena *arena, uint64_t size) {
    const uint64_t padded = (size / SNL_ARENA_ALIGNMENT + 1) * SNL_ARENA_ALIGNMENT;
    if (padded > arena->now.spare_size) {
        return NULL;
    }
    void *piece = arena->now.spare;
    arena->now.spare += padded;
    arena->now.spare_size -= (size_t)padded;
    SNL_UNPOISON(piece, (size_t)size);
    return piece;
}

// A piece from the allocator, or NULL.
void *snl_arena_take_block(snl_arena *arena, uint64_t size);

// Moves `piece` to a larger place, or returns NULL.
void *snl_arena_grow(snl_arena *arena, void *piece, size_t old_size, size_t new_size);

// Frees the blocks that are younger than `kept`, which is NULL to free them all.
void snl_arena_free_blocks(snl_arena *arena, const struct snl_block *kept);

// Gives back every piece taken since `mark` was copied from `arena->now`.
static inline void snl_arena_rewind(snl_arena *arena, snl_mark mark) {
    if (arena->now.newest_block != mark.newest_block) {
        snl_arena_free_blocks(arena, mark.newest_block);
    }
    SNL_POISON(mark.spare, mark.spare_size);
    arena->now = mark;
}

// Gives back every block, and leaves the storage to its owner.
static inline void snl_arena_close(snl_arena *arena, void *storage, size_t size) {
    if (arena->now.newest_block) {
        snl_arena_free_blocks(arena, NULL);
    }
    (void)storage, (void)size;
    SNL_UNPOISON(storage, size);
}

#endif
