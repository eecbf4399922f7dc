// The SVG, painted in layers, with everything that must be read on top.
#include "draw/lettering.h"
#include "draw/page.h"

enum { SIZE = SNL_SQUARE_SIZE, NARROWEST = 600 };

// Paints every second square from `first` to `last`. On a heat map only the edges are painted.
static void paint_squares(const snl_page *page, const char *fill, const char *edge, uint32_t first,
                          uint32_t last) {
    snl_buffer_print(page->out, "<path fill=\"%s\" %s d=\"", snl_is_shaded(page) ? "none" : fill,
                     edge);
    for (uint32_t square = first; square <= last; square += 2) {
        const snl_point corner = snl_corner_of(page, square);
        snl_buffer_print(page->out, "M%d %dh%dv%dh-%dZ", corner.x, corner.y, SIZE, SIZE, SIZE);
    }
    snl_buffer_add_text(page->out, "\"/>\n");
}

static void draw_squares(const snl_page *page) {
    static const char thin[] = "stroke=\"#cfc6b0\" stroke-width=\"2\"";
    static const char thick[] = "stroke=\"#333\" stroke-width=\"4\"";
    const snl_board *board = page->board;
    // A web page uses this rectangle to tell which square was clicked. Square 0 lies below it.
    snl_buffer_print(page->out,
                     "<rect class=\"grid\" x=\"%d\" y=\"%d\" width=\"%u\" height=\"%u\" "
                     "fill=\"none\"/>\n",
                     page->origin.x, page->origin.y, page->scene->columns * SIZE,
                     page->scene->rows * SIZE);
    if (snl_is_shaded(page)) {
        snl_draw_shades(page);
    }
    paint_squares(page, "#fffdf7", thin, 1, board->squares);
    paint_squares(page, "#f3ecd9", thin, page->first_square ? 2 : 0, board->squares);
    paint_squares(page, "#d8f0dc", thick, board->start, board->start);
    paint_squares(page, "#ffe38f", thick, board->squares, board->squares);
}

static void draw_ladders(const snl_page *page) {
    const snl_board *board = page->board;
    uint32_t look = 0;
    for (uint32_t from = 0; (from = snl_board_next_jump(board, from));) {
        const uint32_t to = board->jump_to[from];
        if (to > from) {
            snl_draw_ladder(page->out, snl_anchor_of(page, from), snl_anchor_of(page, to), look++);
        }
    }
}

static void open_svg(const snl_page *page, int32_t height) {
    const snl_options *options = page->scene->options;
    snl_buffer *out = page->out;
    snl_buffer_print(out,
                     "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                     "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" fill=\"#222\" "
                     "stroke-linejoin=\"round\" direction=\"ltr\">\n<title>",
                     page->width * 3 / 5, height * 3 / 5, page->width, height);
    if (options->title) {
        snl_add_escaped(out, options->title, strlen(options->title));
    } else {
        snl_buffer_print(out, "%s%s",
                         options->route == SNL_ROUTE_NONE ? "" : "Snakes and Ladders. ",
                         snl_headline(page->scene).text);
    }
    snl_buffer_print(out, "</title>\n<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
                     page->width, height);
}

bool snl_draw_svg(const snl_scene *scene, snl_buffer *out) {
    const int32_t grid_width = (int32_t)scene->columns * SIZE;
    snl_page page = {.scene = scene,
                     .board = scene->board,
                     .out = out,
                     .first_square = snl_board_first_square(scene->board),
                     .width =
                         (grid_width > NARROWEST ? grid_width : NARROWEST) + 2 * SNL_PAGE_BORDER};
    snl_find_shade_range(&page);
    page.origin = (snl_point){.x = (page.width - grid_width) / 2,
                              .y = snl_header_height(&page) + SNL_PAGE_BORDER};
    const int32_t footer_top =
        page.origin.y + (int32_t)(scene->rows + !page.first_square) * SIZE + SNL_PAGE_BORDER;
    const uint8_t *looks = snl_choose_snake_looks(&page);
    if (!looks) {
        return false;
    }
    open_svg(&page, footer_top + snl_footer_height(&page));
    snl_draw_header(&page);
    draw_squares(&page);
    snl_draw_route_bands(&page);
    draw_ladders(&page);
    snl_draw_snakes(&page, looks, snl_draw_snake_body);
    snl_draw_route_dots(&page);
    snl_draw_snakes(&page, looks, snl_draw_snake_head);
    snl_draw_labels(&page);
    snl_draw_route_discs(&page);
    snl_draw_footer(&page, footer_top);
    snl_buffer_add_text(out, "</svg>");
    return !out->call->halt;
}
