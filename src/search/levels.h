// What a breadth-first search leaves behind: the squares that it reached after each number of
// moves.
#ifndef SNL_SEARCH_LEVELS_H
#define SNL_SEARCH_LEVELS_H

#include "base/buffer.h"

enum { SNL_UNREACHABLE = -1 };

// Some of the squares, the last apart, on which a token can first stand after `moves` moves.
typedef struct snl_level_part {
    uint64_t bits;
    uint32_t word, moves;
} snl_level_part;

typedef struct snl_levels {
    snl_level_part *parts; // by ascending `moves`
    size_t count;
    int32_t min_moves; // or SNL_UNREACHABLE
} snl_levels;

static inline void snl_log_level_part(snl_buffer *log, uint32_t moves, uint32_t word,
                                      uint64_t bits) {
    const snl_level_part part = {.bits = bits, .word = word, .moves = moves};
    snl_buffer_add(log, &part, sizeof part);
}

#endif
