// A square has its number at the top left. A snake's "↓28" is beside the number, clear of the
// snake, which goes down or sideways. The *notes* are stacked from the bottom of the square up:
// "Finish", "Start" and a ladder's "↑28". The user's label goes above the ladder's note, and
// replaces "Start" and "Finish".
//
// The arrows are written as references, so that the SVG is ASCII unless the user's words are not.
#include "draw/lettering.h"
#include "draw/page.h"

enum { LABEL_INSET = 6, NUMBER_LINE = 26, NOTE_FONT = 17, NOTE_HEIGHT = 18 };

static void open_text(const snl_page *page, uint32_t square, int32_t x, int32_t y) {
    const snl_point corner = snl_corner_of(page, square);
    snl_buffer_print(page->out, "<text x=\"%d\" y=\"%d\">", corner.x + x, corner.y + y);
}

static void open_note(const snl_page *page, uint32_t square, int32_t notes_below) {
    open_text(page, square, LABEL_INSET, SNL_SQUARE_SIZE - 7 - notes_below * NOTE_HEIGHT);
}

static int32_t end_notes_on(const snl_page *page, uint32_t square) {
    const snl_board *board = page->board;
    return snl_label_of(page->scene, square)
               ? 0
               : (square == board->start) + (square == board->squares);
}

static void draw_own_labels(const snl_page *page, const char *paint) {
    const snl_board *board = page->board;
    snl_buffer *out = page->out;
    // The longest number and its arrow must fit side by side.
    const int32_t number_font = board->squares <= 100 ? 24 : board->squares < 1000 ? 21 : 16;
    const int32_t snake_font = board->squares <= 100 ? 17 : board->squares < 1000 ? 15 : 11;
    snl_buffer_print(out, "<g %s><g font-size=\"%d\" font-weight=\"bold\">", paint, number_font);
    for (uint32_t square = page->first_square; square <= board->squares; square++) {
        open_text(page, square, LABEL_INSET, number_font + 2);
        snl_buffer_print(out, "%u</text>", square);
    }
    snl_buffer_print(out, "</g>\n<g font-size=\"%d\">", snake_font);
    for (uint32_t from = 0; (from = snl_board_next_jump(board, from));) {
        if (board->jump_to[from] < from) {
            const int32_t digits = 1 + (from > 9) + (from > 99) + (from > 999) + (from > 9999);
            open_text(page, from, LABEL_INSET + 5 + digits * number_font * 3 / 5, snake_font + 3);
            snl_buffer_print(out, "&#8595;%u</text>", board->jump_to[from]);
        }
    }
    snl_buffer_print(out, "</g>\n<g font-size=\"%d\">", NOTE_FONT);
    if (end_notes_on(page, board->squares)) {
        open_note(page, board->squares, 0);
        snl_buffer_add_text(out, "Finish</text>");
    }
    if (end_notes_on(page, board->start)) {
        open_note(page, board->start, board->start == board->squares);
        snl_buffer_add_text(out, "Start</text>");
    }
    for (uint32_t from = 0; (from = snl_board_next_jump(board, from));) {
        if (board->jump_to[from] > from) {
            open_note(page, from, end_notes_on(page, from));
            snl_buffer_print(out, "&#8593;%u</text>", board->jump_to[from]);
        }
    }
    snl_buffer_add_text(out, "</g></g>\n");
}

// The part of the square that its number, its notes and the route's discs leave free.
static snl_box box_for_label(const snl_page *page, uint32_t square) {
    const snl_point corner = snl_corner_of(page, square);
    const int32_t notes =
        end_notes_on(page, square) + (snl_board_jump_from(page->board, square) > square);
    const int32_t discs = page->scene->landings[square].count ? SNL_DISC_STRIP : 0;
    return (snl_box){.x = corner.x + 1,
                     .y = corner.y + NUMBER_LINE,
                     .width = SNL_SQUARE_SIZE - 2 - discs,
                     .height = SNL_SQUARE_SIZE - 1 - NUMBER_LINE - notes * NOTE_HEIGHT};
}

void snl_draw_labels(const snl_page *page) {
    // A white edge keeps a label legible over anything. SVG 1.1 always paints a stroke over its
    // fill, so the edge must be a copy underneath.
    draw_own_labels(page, "fill=\"#fff\" stroke=\"#fff\" stroke-width=\"6\"");
    draw_own_labels(page, "class=\"labels\"");
    for (uint32_t square = page->first_square; square <= page->board->squares; square++) {
        // Smaller words leave more of a snake's head to be seen.
        const int32_t font = snl_board_jump_from(page->board, square) < square ? 13 : NOTE_FONT;
        const snl_lettering label = {
            .text = snl_label_of(page->scene, square), .font = font, .has_edge = true};
        if (label.text && !page->out->call->halt) {
            snl_draw_lettering(page->out, label, box_for_label(page, square));
        }
    }
}
