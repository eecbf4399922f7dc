// What both pictures show.
#ifndef SNL_DRAW_SCENE_H
#define SNL_DRAW_SCENE_H

#include "base/buffer.h"
#include "game/move.h"

enum { SNL_MAX_PICTURE_SQUARES = 10000 };

typedef struct snl_scene {
    const snl_board *board;
    uint32_t rows, columns; // no more columns than squares
    bool can_finish;
    uint32_t min_moves;
    // The moves to draw: those of the shortest game, or none.
    const snl_move *route;
    uint32_t route_length;
} snl_scene;

bool snl_scene_create(snl_scene *scene, const snl_board *board, bool with_route, snl_call *call);

// "7 moves" or "1 move".
void snl_print_min_moves(const snl_scene *scene, snl_buffer *out);

// A self-contained SVG document, with no ids, styles or scripts, so that any page can hold many.
void snl_draw_svg(const snl_scene *scene, snl_buffer *out);

// ASCII, without a final line end.
void snl_draw_text(const snl_scene *scene, snl_buffer *out);

#endif
