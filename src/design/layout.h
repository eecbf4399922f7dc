// Where jumps may stand on a board that people will look at, and which places look best. The style
// 'tidy' and the designer both place their jumps through this file.
//
// The boards of the style 'tidy' depend on every number in layout.c, so none may ever change.
#ifndef SNL_DESIGN_LAYOUT_H
#define SNL_DESIGN_LAYOUT_H

#include "design/ink.h"
#include "design/style.h"

// Positions on the board are in units of 1 / SNL_FINE of a square, from the middle of square 1.
enum { SNL_FINE = 16 };

// A jump is *puny* if it goes straight up or down one row, or moves a token only a few squares
// round the end of a row. That is worse than any clutter, and has this cost.
enum { SNL_PUNY = 100000 };

typedef struct snl_jump {
    uint32_t from, to;
} snl_jump;

// A *wish* says roughly how a jump should lie.
typedef struct snl_wish {
    bool is_snake;
    int32_t rows;
    int32_t x, y;  // its middle
    uint32_t from; // if not 0, the jump must start on this square
} snl_wish;

// A place for a jump, and what is wrong with it there, on the scale of snl_ink_under. If no place
// was found, `jump.from` is 0.
typedef struct snl_offer {
    snl_jump jump;
    int64_t cost;
} snl_offer;

typedef struct snl_layout {
    snl_dealer *dealer;
    int32_t rows, columns;
    uint32_t count;  // of jumps
    int32_t spacing; // in SNL_FINE units: the side of the area that each jump has
    int32_t longest; // in rows
    snl_jump *jumps;
    uint16_t *claims; // by square: how many things keep the ends of other jumps off it
    snl_ink ink;
    uint32_t first_x[2], first_size[2]; // where snl_even_wish's sequences begin, by `is_snake`
} snl_layout;

static inline int32_t snl_clamp(int32_t value, int32_t lowest, int32_t highest) {
    return value < lowest ? lowest : value > highest ? highest : value;
}

static inline int32_t snl_pick_between(const snl_layout *it, int32_t lowest, int32_t highest) {
    return lowest + (int32_t)snl_pick(it->dealer, 0, (uint32_t)(highest - lowest));
}

// Makes room for the dealer's jumps, and claims the first and last squares. The caller fills
// `jumps`.
bool snl_layout_open(snl_layout *it, snl_dealer *dealer);

// Keeps the ends of jumps off the square, and their lines too where there is room.
void snl_keep_square_free(snl_layout *it, uint32_t square);

// Each of these adds a jump if `sign` is 1, and takes it away again if -1. The first only claims
// its ends, and the second paints it as well. The jump need not be tidy.
void snl_claim_ends(snl_layout *it, snl_jump jump, int32_t sign);
void snl_put_jump(snl_layout *it, snl_jump jump, int32_t sign);

// The wish for jump number `index` that spreads each kind over the board, and mixes their lengths.
snl_wish snl_even_wish(const snl_layout *it, uint32_t index);

// The wish that the jump fulfils exactly.
snl_wish snl_wish_of(const snl_layout *it, snl_jump jump);

// The wish, moved at random by up to `reach` each way, but not off the board.
snl_wish snl_shift_wish(const snl_layout *it, snl_wish wish, int32_t reach);
enum { SNL_ANYWHERE = 1 << 20 };

// The cost of the distance between the middles of two wishes.
int64_t snl_cost_of_straying(const snl_layout *it, snl_wish a, snl_wish b);

// The best of `tries` random places near the wish, or `best` if none is better. Every place that is
// tried is steep (see ink.h), has both ends on unclaimed squares, and makes no wall.
snl_offer snl_best_offer(const snl_layout *it, snl_wish wish, int32_t tries, snl_offer best);

enum { SNL_FEW_TRIES = 32 }; // enough to find a place that looks good, if seldom the best
static const snl_offer snl_no_offer = {.cost = INT64_MAX};

// Moves every jump towards its even wish, in several passes. The jumps' ends must be claimed. If
// `is_painted` is false, the first pass paints them, and prefers any legal place to the present
// one.
bool snl_improve_layout(snl_layout *it, bool is_painted);

#endif
