// The picture's layout, painted in layers, with everything that must be read on top.
#include "draw/scene.h"
#include "draw/shapes.h"

enum { SIZE = SNL_SQUARE_SIZE, BORDER = 20, NARROWEST = 600 };
enum { CAPTION_HEIGHT = 92, RULE_HEIGHT = 28 };

#define ROUTE_COLOUR "#1d4ed8"

typedef struct svg_page {
    const snl_scene *scene;
    const snl_board *board;
    snl_buffer *out;
    uint32_t first_square; // 0 if the game uses it; it is drawn below square 1
    int32_t width, height, left, caption_top;
} svg_page;

static snl_point corner_of(const svg_page *page, uint32_t square) {
    const snl_cell cell =
        square ? snl_cell_of(page->board, square) : (snl_cell){.row = page->scene->rows};
    return (snl_point){.x = page->left + (int32_t)cell.column * SIZE,
                       .y = BORDER + (int32_t)cell.row * SIZE};
}

// A little below the middle, clear of the square's number.
static snl_point anchor_of(const svg_page *page, uint32_t square) {
    const snl_point corner = corner_of(page, square);
    return (snl_point){.x = corner.x + SIZE / 2 + 2, .y = corner.y + SIZE / 2 + 3};
}

static void paint_squares(const svg_page *page, const char *paint, uint32_t first, uint32_t last) {
    snl_buffer_print(page->out, "<path %s d=\"", paint);
    for (uint32_t square = first; square <= last; square += 2) {
        const snl_point corner = corner_of(page, square);
        snl_buffer_print(page->out, "M%d %dh%dv%dh-%dZ", corner.x, corner.y, SIZE, SIZE, SIZE);
    }
    snl_buffer_add_text(page->out, "\"/>\n");
}

static void draw_squares(const svg_page *page) {
    const snl_board *board = page->board;
    paint_squares(page, "fill=\"#fffdf7\" stroke=\"#cfc6b0\" stroke-width=\"2\"", 1,
                  board->squares);
    paint_squares(page, "fill=\"#f3ecd9\" stroke=\"#cfc6b0\" stroke-width=\"2\"",
                  page->first_square ? 2 : 0, board->squares);
    paint_squares(page, "fill=\"#d8f0dc\" stroke=\"#333\" stroke-width=\"4\"", board->start,
                  board->start);
    paint_squares(page, "fill=\"#ffe38f\" stroke=\"#333\" stroke-width=\"4\"", board->squares,
                  board->squares);
}

static void line_to(const svg_page *page, const char *command, uint32_t square) {
    const snl_point anchor = anchor_of(page, square);
    snl_buffer_print(page->out, "%s%d %d", command, anchor.x, anchor.y);
}

// Continues a path from one square to another the way a token walks, round the ends of the rows.
static void walk_to(const svg_page *page, uint32_t square, uint32_t goal) {
    while (square != goal) {
        square = goal > square ? square + 1 : square - 1;
        if (square == goal || square % page->board->columns <= 1) {
            line_to(page, "L", square);
        }
    }
}

// A wide pale band under each jump that the route takes.
static void mark_route_jumps(const svg_page *page) {
    const snl_scene *scene = page->scene;
    const uint32_t *jump_to = page->board->jump_to;
    for (uint32_t i = 0; i < scene->route_length; i++) {
        const snl_move *move = &scene->route[i];
        for (uint32_t link = move->landed; link != move->to; link = jump_to[link]) {
            snl_buffer_add_text(page->out, "<path stroke=\"#c3d5fb\" stroke-width=\"62\" "
                                           "stroke-linecap=\"round\" d=\"");
            line_to(page, "M", link);
            line_to(page, "L", jump_to[link]);
            snl_buffer_add_text(page->out, "\"/>\n");
        }
    }
}

// Five dots to a square, so that those of rolls over the same squares coincide.
static void dot_route_rolls(const svg_page *page, const char *colour, int32_t size) {
    const snl_scene *scene = page->scene;
    const uint32_t last = page->board->squares;
    snl_buffer_print(page->out,
                     "<path class=\"route\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" "
                     "stroke-linecap=\"round\" stroke-dasharray=\"0 %d\" d=\"",
                     colour, size, SIZE / 5);
    for (const snl_move *move = scene->route; move < scene->route + scene->route_length; move++) {
        const uint32_t farthest = move->from + move->roll < last ? move->from + move->roll : last;
        line_to(page, "M", move->from);
        walk_to(page, move->from, farthest);
        walk_to(page, farthest, move->landed);
    }
    snl_buffer_add_text(page->out, "\"/>\n");
}

static void draw_jumps(const svg_page *page, bool ladders, snl_shape *draw) {
    const snl_board *board = page->board;
    uint32_t look = 0;
    for (uint32_t from = 0; (from = snl_board_next_jump(board, from));) {
        const uint32_t to = board->jump_to[from];
        if ((to > from) == ladders) {
            draw(page->out, anchor_of(page, from), anchor_of(page, to), look++);
        }
    }
}

static void open_text(const svg_page *page, uint32_t square, int32_t x, int32_t y) {
    const snl_point corner = corner_of(page, square);
    snl_buffer_print(page->out, "<text x=\"%d\" y=\"%d\">", corner.x + x, corner.y + y);
}

static void draw_labels(const svg_page *page, const char *paint) {
    enum { INSET = 6, NUMBER_LINE = 27, BOTTOM_LINE = SIZE - 7, LINE_HEIGHT = 18 };
    const snl_board *board = page->board;
    snl_buffer *out = page->out;
    snl_buffer_print(out, "<g %s><g font-size=\"24\" font-weight=\"bold\">", paint);
    for (uint32_t square = page->first_square; square <= board->squares; square++) {
        open_text(page, square, INSET, NUMBER_LINE);
        snl_buffer_print(out, "%u</text>", square);
    }
    snl_buffer_add_text(out, "</g>\n<g font-size=\"17\">");
    open_text(page, board->squares, INSET, BOTTOM_LINE);
    snl_buffer_add_text(out, "Finish</text>");
    open_text(page, board->start, INSET,
              BOTTOM_LINE - (board->start == board->squares) * LINE_HEIGHT);
    snl_buffer_add_text(out, "Start</text>");
    for (uint32_t from = 0; (from = snl_board_next_jump(board, from));) {
        const int32_t lines_below = (from == board->start) + (from == board->squares);
        open_text(page, from, INSET, BOTTOM_LINE - lines_below * LINE_HEIGHT);
        snl_buffer_print(out, "to %u</text>", board->jump_to[from]);
    }
    snl_buffer_add_text(out, "</g></g>\n");
}

static void draw_move_numbers(const svg_page *page) {
    enum { RADIUS = 17, CENTRE = SIZE - RADIUS - 2 };
    snl_buffer_add_text(page->out, "<g text-anchor=\"middle\" font-weight=\"bold\" fill=\"#fff\">");
    for (uint32_t number = 1; number <= page->scene->route_length; number++) {
        const snl_point corner = corner_of(page, page->scene->route[number - 1].landed);
        const int32_t font = number < 10 ? 24 : number < 100 ? 19 : number < 1000 ? 14 : 10;
        snl_buffer_print(page->out,
                         "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"" ROUTE_COLOUR
                         "\" stroke=\"#fff\" stroke-width=\"2\"/>"
                         "<text x=\"%d\" y=\"%d\" font-size=\"%d\">%u</text>",
                         corner.x + CENTRE, corner.y + CENTRE, RADIUS, corner.x + CENTRE,
                         corner.y + CENTRE + font * 3 / 8, font, number);
    }
    snl_buffer_add_text(page->out, "</g>\n");
}

static void print_headline(const svg_page *page) {
    if (page->scene->can_finish) {
        snl_buffer_add_text(page->out, "Shortest game: ");
        snl_print_min_moves(page->scene, page->out);
    } else {
        snl_buffer_add_text(page->out, page->scene->with_route ? "This board cannot be finished"
                                                               : "Snakes and Ladders");
    }
}

static void draw_caption_line(const svg_page *page, uint32_t number, const char *text) {
    snl_buffer_print(page->out, "<text x=\"%d\" y=\"%d\" font-size=\"20\">%s</text>",
                     page->width / 2, page->caption_top + 66 + (int32_t)number * RULE_HEIGHT, text);
}

static void draw_caption(const svg_page *page) {
    const snl_scene *scene = page->scene;
    snl_buffer_print(page->out,
                     "<g text-anchor=\"middle\"><text x=\"%d\" y=\"%d\" font-size=\"30\" "
                     "font-weight=\"bold\">",
                     page->width / 2, page->caption_top + 32);
    print_headline(page);
    snl_buffer_add_text(page->out, "</text>");
    draw_caption_line(page, 0,
                      scene->route_length ? "Dots follow the rolls; a disc numbers each move."
                                          : "Up the ladders, and down from each snake's head.");
    for (uint32_t i = 0; i < scene->rule_count; i++) {
        draw_caption_line(page, i + 1, scene->rules[i].text);
    }
    snl_buffer_add_text(page->out, "</g>\n");
}

void snl_draw_svg(const snl_scene *scene, snl_buffer *out) {
    const snl_board *board = scene->board;
    const bool uses_zero = snl_board_first_square(board) == 0;
    const int32_t board_width = (int32_t)scene->columns * SIZE;
    const int32_t width = (board_width > NARROWEST ? board_width : NARROWEST) + 2 * BORDER;
    const int32_t caption_top = (int32_t)(scene->rows + uses_zero) * SIZE + 2 * BORDER;
    const svg_page page = {.scene = scene,
                           .board = board,
                           .out = out,
                           .first_square = uses_zero ? 0 : 1,
                           .width = width,
                           .height = caption_top + CAPTION_HEIGHT +
                                     (int32_t)scene->rule_count * RULE_HEIGHT,
                           .left = (width - board_width) / 2,
                           .caption_top = caption_top};
    snl_buffer_print(out,
                     "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                     "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" fill=\"#222\" "
                     "stroke-linejoin=\"round\">\n<title>%s",
                     page.width * 3 / 5, page.height * 3 / 5, page.width, page.height,
                     scene->with_route ? "Snakes and Ladders. " : "");
    print_headline(&page);
    snl_buffer_print(out, "</title>\n<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
                     page.width, page.height);
    draw_squares(&page);
    mark_route_jumps(&page);
    draw_jumps(&page, true, snl_draw_ladder);
    draw_jumps(&page, false, snl_draw_snake_body);
    if (scene->route_length) {
        dot_route_rolls(&page, "#fff", 14);
        dot_route_rolls(&page, ROUTE_COLOUR, 10);
    }
    draw_jumps(&page, false, snl_draw_snake_head);
    // A white edge keeps a label legible over anything. SVG 1.1 always paints a stroke over its
    // fill, so the edge must be a copy underneath.
    draw_labels(&page, "fill=\"#fff\" stroke=\"#fff\" stroke-width=\"6\"");
    draw_labels(&page, "class=\"labels\"");
    draw_move_numbers(&page);
    draw_caption(&page);
    snl_buffer_add_text(out, "</svg>");
}
