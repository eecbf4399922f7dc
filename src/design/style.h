// What the styles of random board have in common. Each style has a file of its name, as tidy.c.
//
// Users keep seeds in place of boards, so nothing that a style does may ever change: not a
// constant, not the generator, not the order of its picks. A new idea is a new style.
#ifndef SNL_DESIGN_STYLE_H
#define SNL_DESIGN_STYLE_H

#include "core/game/board.h"

// Gives a board its jumps, at random.
typedef struct snl_dealer {
    snl_board *board;
    uint32_t snakes, ladders; // how many to add; the counts are within the style's limit
    uint64_t *heads;          // the set of squares where a snake starts
    uint64_t state;           // of the generator; at first, the seed
    snl_call *call;
} snl_dealer;

// Adds all the jumps to an empty board. Fails only if the call halts.
typedef bool snl_style(snl_dealer *dealer);
snl_style snl_add_plain_jumps, snl_add_tidy_jumps, snl_add_tricky_jumps;

enum { SNL_STEPS_PER_PICK = 16 };

// SplitMix64 (Steele, Lea and Flood), reduced to the range from `lowest` to `highest`.
//
// Compilers differ in the order in which they evaluate operands, arguments and initialisers, so no
// statement may pick twice.
static inline uint32_t snl_pick(snl_dealer *dealer, uint32_t lowest, uint32_t highest) {
    SNL_ASSERT(lowest <= highest && highest - lowest < UINT32_MAX);
    uint64_t mixed = dealer->state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return lowest + (uint32_t)((mixed ^ mixed >> 31) % (highest - lowest + 1));
}

// A *wall* is six snakes in a row. Without one, some roll always goes forward, so the game can be
// finished from every square.
enum { SNL_WALL_LENGTH = SNL_ORDINARY_FACES };

// Whether a snake from `square` would make a wall, or lengthen one.
static inline bool snl_would_wall_off(const snl_dealer *dealer, uint32_t square) {
    uint32_t below = square;
    uint32_t above = square;
    while (snl_set_has(dealer->heads, below - 1)) {
        below--;
    }
    while (snl_set_has(dealer->heads, above + 1)) {
        above++;
    }
    return above - below + 1 >= SNL_WALL_LENGTH;
}

#endif
