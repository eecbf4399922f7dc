// A snake and a ladder in SVG. Coordinates are whole numbers, so the output does not depend on the
// locale or the rounding mode.
#ifndef SNL_DRAW_SHAPES_H
#define SNL_DRAW_SHAPES_H

#include "core/base/buffer.h"

// The side of a square, which the shapes are sized for.
enum { SNL_SQUARE_SIZE = 100 };

typedef struct snl_point {
    int32_t x, y;
} snl_point;

// A snake's `look`, modulo each of these, picks its colour and its markings.
enum { SNL_SKINS = 8, SNL_MARKINGS = 3 };

// Draws a jump between two different points. Neighbouring values of `look` give shapes that are
// easy to tell apart.
typedef void snl_shape(snl_buffer *out, snl_point from, snl_point to, uint32_t look);

// Heads are drawn separately, after all the bodies, so that no body covers a head.
snl_shape snl_draw_ladder, snl_draw_snake_body, snl_draw_snake_head;

#endif
