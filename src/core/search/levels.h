// The *levels* of a breadth-first search. Level n is the squares that are first reached in n moves.
#ifndef SNL_CORE_SEARCH_LEVELS_H
#define SNL_CORE_SEARCH_LEVELS_H

#include "core/base/buffer.h"
#include "core/game/board.h"

enum { SNL_UNREACHABLE = -1 };

// A number of moves for each square, all SNL_UNREACHABLE, which has every bit set.
static inline int32_t *snl_all_unreachable(const snl_board *board, snl_call *call) {
    return snl_take_filled(call, board->squares + 1, sizeof(int32_t), UINT8_MAX);
}

// Some squares of level `moves`, all in word number `word`. The last square is never among them.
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
