#include "core/base/arena.h"

#include "core/base/assert.h"

struct snl_block {
    struct snl_block *older;
    double piece[];
};

// Puts `block` (a new one if NULL), resized, at the head of the arena's list, before `older`.
static void *resize_block(snl_arena *arena, struct snl_block *block, struct snl_block *older,
                          uint64_t size) {
    const uint64_t total = sizeof *block + size;
    block = total <= SIZE_MAX ? arena->allocator->resize(block, (size_t)total) : NULL;
    if (!block) {
        return NULL;
    }
    block->older = older;
    arena->now.newest_block = block;
    return block->piece;
}

void *snl_arena_take_block(snl_arena *arena, uint64_t size) {
    return resize_block(arena, NULL, arena->now.newest_block, size);
}

void *snl_arena_grow(snl_arena *arena, void *piece, size_t old_size, size_t new_size) {
    struct snl_block *newest = arena->now.newest_block;
    if (newest && piece == newest->piece) {
        return resize_block(arena, newest, newest->older, new_size);
    }
    void *larger = snl_arena_take_spare(arena, new_size);
    larger = larger ? larger : snl_arena_take_block(arena, new_size);
    return larger && old_size ? memcpy(larger, piece, old_size) : larger;
}

void snl_arena_free_blocks(snl_arena *arena, const struct snl_block *kept) {
    while (arena->now.newest_block != kept) {
        struct snl_block *block = arena->now.newest_block;
        SNL_ASSERT(block); // fails if `kept` was moved by snl_arena_grow, or has been freed
        arena->now.newest_block = block->older;
        arena->allocator->release(block);
    }
}
