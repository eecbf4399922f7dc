// How crowded each part of a board is with snakes and ladders.
//
// Each jump is painted as a blurred line, on a lattice with two points to a square each way. The
// ink under another line then measures every kind of clutter at once: there is a little beside a
// neighbour, more at a crossing, more the shallower that is, and most where ends touch. Unlike a
// comparison with every other jump, it takes time only for the line's own length.
//
// The boards of the style 'tidy' follow from these figures, so they may never change.
#ifndef SNL_DESIGN_INK_H
#define SNL_DESIGN_INK_H

#include "core/base/call.h"

// A jump as it is drawn. From its lower end, which is `row` rows above the bottom, it climbs `rows`
// rows, at least one, and moves `slant` columns to the right: at most two, either way, for each.
typedef struct snl_stroke {
    int32_t row, column, rows, slant;
} snl_stroke;

typedef struct snl_ink {
    uint8_t *points; // by row, with a margin all round
    ptrdiff_t width;
} snl_ink;

// For a board of `side` x `side` squares with no jumps.
bool snl_ink_create(snl_ink *ink, int32_t side, snl_call *call);

// Adds the stroke's ink if `sign` is 1, and takes it away again if -1.
void snl_ink_paint(snl_ink *ink, snl_stroke stroke, int32_t sign);

// How much one more stroke would clutter the board. Crossing another at a right angle counts about
// 1,200, and running beside one, a square away, next to nothing.
int64_t snl_ink_under(const snl_ink *ink, snl_stroke stroke);

#endif
