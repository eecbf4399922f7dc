// The route in SVG: bands under its jumps, dots along its rolls, and a disc for each move.
#include "draw/page.h"

#define ROUTE_COLOUR "#1d4ed8"

static void line_to(const snl_page *page, const char *command, uint32_t square) {
    const snl_point anchor = snl_anchor_of(page, square);
    snl_buffer_print(page->out, "%s%d %d", command, anchor.x, anchor.y);
}

// Continues a path from one square to another the way a token walks, round the ends of the rows.
static void walk_to(const snl_page *page, uint32_t square, uint32_t goal) {
    while (square != goal) {
        square = goal > square ? square + 1 : square - 1;
        if (square == goal || square % page->board->columns <= 1) {
            line_to(page, "L", square);
        }
    }
}

// Each jump gets one band at most, since the user's rolls may take a long chain again and again.
void snl_draw_route_bands(const snl_page *page) {
    const snl_replay *route = &page->scene->route;
    const uint32_t *jump_to = page->board->jump_to;
    uint64_t *marked = snl_board_empty_set(page->board, page->out->call);
    for (uint32_t i = 0; marked && i < route->moves; i++) {
        const snl_move move = snl_replay_move(route, i);
        for (uint32_t link = move.landed; link != move.to && !snl_set_has(marked, link);
             link = jump_to[link]) {
            snl_set_add(marked, link);
            snl_buffer_add_text(page->out, "<path stroke=\"#c3d5fb\" stroke-width=\"62\" "
                                           "stroke-linecap=\"round\" d=\"");
            line_to(page, "M", link);
            line_to(page, "L", jump_to[link]);
            snl_buffer_add_text(page->out, "\"/>\n");
        }
    }
}

// There are exactly five dots to a square, so where two rolls cover a square their dots coincide.
static void dot_rolls(const snl_page *page, const char *colour, int32_t size) {
    enum { STEPS_PER_SQUARE = 50 };
    const snl_replay *route = &page->scene->route;
    const uint32_t last = page->board->squares;
    snl_buffer_print(page->out,
                     "<path class=\"route\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" "
                     "stroke-linecap=\"round\" stroke-dasharray=\"0 %d\" d=\"",
                     colour, size, SNL_SQUARE_SIZE / 5);
    for (uint32_t i = 0;
         i < route->moves && snl_spend(page->out->call, STEPS_PER_SQUARE * route->rolls[i]); i++) {
        const snl_move move = snl_replay_move(route, i);
        const uint32_t farthest = move.from + move.roll < last ? move.from + move.roll : last;
        line_to(page, "M", move.from);
        if (!move.spent) {
            walk_to(page, move.from, farthest);
            walk_to(page, farthest, move.landed);
        }
    }
    snl_buffer_add_text(page->out, "\"/>\n");
}

void snl_draw_route_dots(const snl_page *page) {
    if (page->scene->route.moves) {
        dot_rolls(page, "#fff", 14);
        dot_rolls(page, ROUTE_COLOUR, 10);
    }
}

// A `move` of 0 draws a "+", which stands for the landings that the square has no room to number.
static void draw_disc(snl_buffer *out, snl_point centre, int32_t radius, uint32_t move) {
    const int32_t font = (move < 10 ? 24 : move < 100 ? 19 : move < 1000 ? 14 : 10) * radius / 17;
    snl_buffer_print(out,
                     "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"" ROUTE_COLOUR
                     "\" stroke=\"#fff\" stroke-width=\"2\"/>"
                     "<text x=\"%d\" y=\"%d\" font-size=\"%d\">%s</text>",
                     centre.x, centre.y, radius, centre.x, centre.y + font * 3 / 8, font,
                     move ? snl_message_of("%u", move).text : "+");
}

void snl_draw_route_discs(const snl_page *page) {
    snl_buffer_add_text(page->out, "<g text-anchor=\"middle\" font-weight=\"bold\" fill=\"#fff\">");
    for (uint32_t square = page->first_square; square <= page->board->squares; square++) {
        const snl_landings *landings = &page->scene->landings[square];
        const bool has_more = landings->count > SNL_KEPT_LANDINGS;
        const int32_t discs = has_more ? SNL_KEPT_LANDINGS : (int32_t)landings->count;
        const int32_t radius = discs < SNL_KEPT_LANDINGS ? SNL_DISC_STRIP / 2 - 1 : 12;
        for (int32_t i = 0; i < discs; i++) {
            snl_point centre = snl_corner_of(page, square);
            centre.x += SNL_SQUARE_SIZE - 2 - radius;
            centre.y += SNL_SQUARE_SIZE - 2 - radius * (2 * (discs - i) - 1);
            draw_disc(page->out, centre, radius,
                      has_more && i == discs - 1 ? 0 : landings->moves[i]);
        }
    }
    snl_buffer_add_text(page->out, "</g>\n");
}
