#include "draw/lettering.h"

#include "draw/lines.h"

// The margin holds the white edge, and the accents and tails that reach out of a line.
enum { LETTERING_MARGIN = 2, SMALLEST_FOR_WHOLE_WORDS = 10, STEPS_PER_LETTER = 40 };

void snl_add_escaped(snl_buffer *out, const char *text, size_t size) {
    for (const char *at = text; at < text + size; at++) {
        if (strchr("&<>", *at)) {
            snl_buffer_add_text(out, *at == '&' ? "&amp;" : *at == '<' ? "&lt;" : "&gt;");
        } else {
            snl_buffer_add(out, at, 1);
        }
    }
}

static int32_t line_height(snl_lettering lettering) {
    return (lettering.font * 5 + 3) / 4;
}

// The room for a line, in hundredths of an em. Bold letters are up to a fifth wider, and get less.
static uint32_t room_in(snl_lettering lettering, int32_t width) {
    return (uint32_t)((width - 2 * LETTERING_MARGIN) * (lettering.is_bold ? 84 : 100) /
                      lettering.font);
}

typedef struct text_extent {
    int32_t height;
    bool is_too_wide, splits_word;
} text_extent;

static text_extent extent_of(snl_lettering lettering, int32_t width) {
    const uint32_t room = room_in(lettering, width);
    text_extent extent = {.height = 2 * LETTERING_MARGIN + lettering.font / 4};
    while (*lettering.text) {
        const snl_wrapped line = snl_wrap_line(&lettering.text, room, SNL_IN_HUNDREDTHS_OF_EM);
        extent.height += line_height(lettering);
        extent.is_too_wide |= line.width > room;
        extent.splits_word |= line.splits_word;
    }
    return extent;
}

int32_t snl_lettering_height(snl_lettering lettering, int32_t width) {
    return extent_of(lettering, width).height;
}

static void add_lines(snl_buffer *out, snl_lettering lettering, snl_box box, const char *paint) {
    int32_t y = box.height - snl_lettering_height(lettering, box.width) + LETTERING_MARGIN +
                lettering.font * 9 / 8;
    bool is_reversed = false;
    for (const char *rest = lettering.text; *rest; y += line_height(lettering)) {
        if (rest == lettering.text || rest[-1] == '\n') {
            is_reversed = snl_runs_right_to_left(rest);
        }
        const snl_wrapped line =
            snl_wrap_line(&rest, room_in(lettering, box.width), SNL_IN_HUNDREDTHS_OF_EM);
        snl_buffer_print(out, "<text x=\"%d\" y=\"%d\"%s%s>", box.width / 2, y, paint,
                         is_reversed ? " direction=\"rtl\" unicode-bidi=\"embed\"" : "");
        snl_add_escaped(out, line.text, line.size);
        snl_buffer_add_text(out, "</text>");
    }
}

void snl_draw_lettering(snl_buffer *out, snl_lettering lettering, snl_box box) {
    for (; lettering.font > 1; lettering.font--) {
        if (!snl_spend(out->call, STEPS_PER_LETTER * strlen(lettering.text))) {
            return;
        }
        const text_extent extent = extent_of(lettering, box.width);
        if (extent.height <= box.height && !extent.is_too_wide &&
            (!extent.splits_word || lettering.font <= SMALLEST_FOR_WHOLE_WORDS ||
             !lettering.has_edge)) {
            break;
        }
    }
    // An inner <svg> clips what an unusual font would spill, and unlike a clipPath needs no id.
    snl_buffer_print(out,
                     "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" font-size=\"%d\"%s "
                     "text-anchor=\"middle\" pointer-events=\"none\">",
                     box.x, box.y, box.width, box.height, lettering.font,
                     lettering.is_bold ? " font-weight=\"bold\"" : "");
    if (lettering.has_edge) {
        add_lines(out, lettering, box, " fill=\"#fff\" stroke=\"#fff\" stroke-width=\"5\"");
    }
    add_lines(out, lettering, box, "");
    snl_buffer_add_text(out, "</svg>\n");
}
