// What both pictures show.
#ifndef SNL_DRAW_SCENE_H
#define SNL_DRAW_SCENE_H

#include "base/buffer.h"
#include "game/move.h"

enum { SNL_MAX_PICTURE_SQUARES = 10000, SNL_MOST_RULE_LINES = 4 };

typedef struct snl_scene {
    const snl_board *board;
    uint32_t rows, columns; // no more columns than squares
    // Without the route, a picture is a puzzle: it does not even say if the game can be finished.
    bool with_route, can_finish;
    const snl_move *route; // the moves of the shortest game, or none
    uint32_t route_length;
    // A line for each rule that is not a grid's: ASCII, with nothing that SVG would need escaped.
    snl_message rules[SNL_MOST_RULE_LINES];
    uint32_t rule_count;
} snl_scene;

bool snl_scene_create(snl_scene *scene, const snl_board *board, bool with_route, snl_call *call);

// The route's length, as "7 moves" or "1 move".
void snl_print_min_moves(const snl_scene *scene, snl_buffer *out);

// A self-contained SVG 1.1 document, with no ids, styles or scripts, so that any page can hold
// many.
void snl_draw_svg(const snl_scene *scene, snl_buffer *out);

// ASCII, without a final line end.
void snl_draw_text(const snl_scene *scene, snl_buffer *out);

#endif
