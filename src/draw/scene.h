// What a picture shows, whether it is drawn as SVG or as text.
#ifndef SNL_DRAW_SCENE_H
#define SNL_DRAW_SCENE_H

#include "core/base/buffer.h"
#include "draw/options.h"

enum { SNL_MAX_PICTURE_SQUARES = 10000, SNL_MOST_RULE_LINES = 4, SNL_KEPT_LANDINGS = 3 };

// The moves of the route that land on one square.
typedef struct snl_landings {
    uint32_t count;
    uint32_t moves[SNL_KEPT_LANDINGS]; // the first few, numbered from 1
} snl_landings;

typedef struct snl_scene {
    const snl_board *board;
    const snl_options *options;
    uint32_t rows, columns; // no more columns than squares
    // If the options turn the route off, the picture does not even say whether the game can end.
    snl_replay route;
    snl_landings *landings; // by square
    // A line for each rule that is not a grid's default, in ASCII that needs no escaping in SVG.
    snl_message rules[SNL_MOST_RULE_LINES];
    uint32_t rule_count;
} snl_scene;

// Refuses a board that is too large.
bool snl_can_draw(const snl_board *board, snl_call *call);

bool snl_scene_create(snl_scene *scene, const snl_board *board, const snl_options *options,
                      snl_call *call);

// The route's length, as "7 moves" or "1 move". For the user's own rolls, also where they end.
snl_message snl_describe_route(const snl_scene *scene);

static inline const char *snl_label_of(const snl_scene *scene, uint32_t square) {
    return scene->options->labels ? scene->options->labels[square] : NULL;
}

// A self-contained SVG 1.1 document, with no ids, styles or scripts, so that any page can hold
// many.
bool snl_draw_svg(const snl_scene *scene, snl_buffer *out);

// The picture is ASCII, except for the user's own words. It has no final line end.
bool snl_draw_text(const snl_scene *scene, snl_buffer *out);

#endif
