// Where things stand in the SVG, and the parts that svg.c puts together.
#ifndef SNL_DRAW_PAGE_H
#define SNL_DRAW_PAGE_H

#include "draw/scene.h"
#include "draw/shapes.h"

enum { SNL_PAGE_BORDER = 20 };

typedef struct snl_page {
    const snl_scene *scene;
    const snl_board *board;
    snl_buffer *out;
    uint32_t first_square; // 1, or 0 if the game uses square 0, which is drawn below square 1
    snl_point origin;      // the grid's top left corner
    int32_t width;
    double least, most; // the range of the shades; least > most if there are none
} snl_page;

static inline snl_point snl_corner_of(const snl_page *page, uint32_t square) {
    const snl_cell cell =
        square ? snl_cell_of(page->board, square) : (snl_cell){.row = page->scene->rows};
    return (snl_point){.x = page->origin.x + (int32_t)cell.column * SNL_SQUARE_SIZE,
                       .y = page->origin.y + (int32_t)cell.row * SNL_SQUARE_SIZE};
}

// Where jumps and the route meet a square: a little below its middle, clear of its number.
static inline snl_point snl_anchor_of(const snl_page *page, uint32_t square) {
    const snl_point corner = snl_corner_of(page, square);
    return (snl_point){.x = corner.x + SNL_SQUARE_SIZE / 2 + 2,
                       .y = corner.y + SNL_SQUARE_SIZE / 2 + 3};
}

// --- heat.c ---

void snl_find_shade_range(snl_page *page);

static inline bool snl_is_shaded(const snl_page *page) {
    return page->least <= page->most;
}

void snl_draw_shades(const snl_page *page);

enum { SNL_SCALE_HEIGHT = 64 };
void snl_draw_scale(const snl_page *page, int32_t centre, int32_t top);

// --- route.c ---

// Discs keep to a strip of this width, down the right of a square and below its number.
enum { SNL_DISC_STRIP = 36 };

void snl_draw_route_bands(const snl_page *page);
void snl_draw_route_dots(const snl_page *page);
void snl_draw_route_discs(const snl_page *page);

// --- snakes.c ---

// Draws every snake with `draw`, which gives either bodies or heads. `looks` is by square, from
// snl_choose_snake_looks.
void snl_draw_snakes(const snl_page *page, const uint8_t *looks, snl_shape *draw);

// Gives snakes that touch different colours, and as a second aim different markings, as far as
// there are enough of each.
const uint8_t *snl_choose_snake_looks(const snl_page *page);

// --- labels.c: what is written on the squares ---

void snl_draw_labels(const snl_page *page);

// --- margins.c: what is written above and below the board. The heights need only `width` and the
// range of shades. ---

snl_message snl_headline(const snl_scene *scene);
int32_t snl_header_height(const snl_page *page);
int32_t snl_footer_height(const snl_page *page);
void snl_draw_header(const snl_page *page);
void snl_draw_footer(const snl_page *page, int32_t top);

#endif
