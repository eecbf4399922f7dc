// How crowded each part of a board is with snakes and ladders.
//
// Each jump is painted as a blurred line, on a lattice whose points are half a square apart. The
// ink under a new line then measures every kind of clutter at once. There is a little ink beside a
// neighbour, more at a crossing, more still at a shallow crossing, and most where ends touch.
// Measuring takes time only for the line's own length, unlike a comparison with every other jump.
//
// The boards of the style 'tidy' depend on every number here and in ink.c but those of a blot, so
// none may ever change.
#ifndef SNL_DESIGN_INK_H
#define SNL_DESIGN_INK_H

#include "core/base/call.h"

// A jump as it is drawn. Its lower end is in `column`, `row` rows above the bottom. From there it
// climbs `rows` rows, and moves `slant` columns to the right, or left if negative. It is *steep* if
// it climbs at least one row, and moves at most two columns for each row.
typedef struct snl_stroke {
    int32_t row, column, rows, slant;
} snl_stroke;

typedef struct snl_ink {
    uint8_t *points; // by row, with a margin all round
    ptrdiff_t width;
} snl_ink;

// For a board with no jumps.
bool snl_ink_create(snl_ink *ink, int32_t rows, int32_t columns, snl_call *call);

// Adds the stroke's ink if `sign` is 1, and takes it away again if -1.
void snl_ink_paint(snl_ink *ink, snl_stroke stroke, int32_t sign);

// Inks a whole square, so that strokes keep off it.
void snl_ink_blot(snl_ink *ink, int32_t row, int32_t column);

// How much one more steep stroke would clutter the board. Crossing another at a right angle counts
// about 1,200, and running beside one, a square away, next to nothing.
int64_t snl_ink_under(const snl_ink *ink, snl_stroke stroke);

#endif
