// The heat map and its legend.
#include "draw/page.h"

#include <math.h>

enum { SHADE_STEPS = 32 };

void snl_find_shade_range(snl_page *page) {
    const double *shades = page->scene->options->shades;
    page->least = HUGE_VAL;
    page->most = -HUGE_VAL;
    for (uint32_t square = page->first_square; shades && square <= page->board->squares; square++) {
        page->least = shades[square] < page->least ? shades[square] : page->least;
        page->most = shades[square] > page->most ? shades[square] : page->most;
    }
}

// The scale runs from yellow to blue. Each step is darker than the one before, so the map can be
// read without colour vision or a colour printer.
static void paint_shade(snl_buffer *out, int32_t step, snl_point corner, int32_t width,
                        int32_t height) {
    enum { STOP_STEPS = SHADE_STEPS / 4 };
    static const int32_t stops[][3] = {
        {250, 244, 178}, {178, 224, 170}, {104, 192, 186}, {56, 146, 192}, {48, 90, 168}};
    const int32_t stop = step ? (step - 1) / STOP_STEPS : 0;
    int32_t colour[3];
    for (size_t i = 0; i < 3; i++) {
        colour[i] = stops[stop][i] +
                    (stops[stop + 1][i] - stops[stop][i]) * (step - stop * STOP_STEPS) / STOP_STEPS;
    }
    snl_buffer_print(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" ", corner.x, corner.y,
                     width, height);
    snl_buffer_print(out, "fill=\"#%02x%02x%02x\"/>", (uint32_t)colour[0], (uint32_t)colour[1],
                     (uint32_t)colour[2]);
}

// If all shades are equal, they get the middle step of the scale.
static int32_t step_of(const snl_page *page, double shade) {
    const double range = page->most - page->least;
    return (int32_t)lround(SHADE_STEPS * (range > 0 ? (shade - page->least) / range : 0.5));
}

void snl_draw_shades(const snl_page *page) {
    const double *shades = page->scene->options->shades;
    snl_buffer_add_text(page->out, "<g class=\"shade\">");
    for (uint32_t square = page->first_square; square <= page->board->squares; square++) {
        if (!isnan(shades[square])) {
            paint_shade(page->out, step_of(page, shades[square]), snl_corner_of(page, square),
                        SNL_SQUARE_SIZE, SNL_SQUARE_SIZE);
        }
    }
    snl_buffer_add_text(page->out, "</g>\n");
}

// Like "%.*g", which cannot be used because it follows the locale. Unlike "%.*g", this writes a
// large number with all its digits and no exponent, if it is below a billion.
static snl_message spell_real(double value, int32_t digits) {
    double size = fabs(value);
    int32_t power = 0;
    for (; size >= 10; power++) {
        size /= 10;
    }
    for (; size > 0 && size < 1; power--) {
        size *= 10;
    }
    const bool is_plain = power >= -4 && power < 9;
    int32_t decimals = digits - 1 - (is_plain ? power : 0);
    size = is_plain ? fabs(value) : size;
    int64_t unit = 1;
    for (int32_t i = 0; i < decimals; i++) {
        unit *= 10;
    }
    int64_t units = llround(size * (double)unit);
    for (; unit > 1 && units % 10 == 0; decimals--) {
        units /= 10;
        unit /= 10;
    }
    snl_message text = snl_message_of("%s%lld", value < 0 ? "-" : "", (long long)(units / unit));
    if (unit > 1) {
        text = snl_message_of("%s.%0*lld", text.text, decimals, (long long)(units % unit));
    }
    return is_plain ? text : snl_message_of("%se%d", text.text, power);
}

void snl_draw_scale(const snl_page *page, int32_t centre, int32_t top) {
    enum { STEP_WIDTH = 12, BAR_HEIGHT = 22, HALF = STEP_WIDTH * (SHADE_STEPS + 1) / 2 };
    enum { FEWEST_DIGITS = 3, MOST_DIGITS = 9 };
    snl_buffer_add_text(page->out, "<g class=\"legend\" font-size=\"18\">");
    // Each step is painted over the rest of the bar, so that no seam shows.
    for (int32_t step = 0; step <= SHADE_STEPS; step++) {
        const snl_point corner = {.x = centre - HALF + step * STEP_WIDTH, .y = top};
        paint_shade(page->out, step, corner, centre + HALF - corner.x, BAR_HEIGHT);
    }
    // Enough digits to tell the ends from the middle.
    const double range = page->most - page->least;
    int32_t digits = FEWEST_DIGITS;
    for (double seen = range * 10; range > 0 && seen < fabs(page->most) && digits < MOST_DIGITS;) {
        seen *= 10;
        digits++;
    }
    const double values[] = {page->least, page->least + range / 2, page->most};
    for (int32_t i = range > 0 ? 0 : 1; i < (range > 0 ? 3 : 2); i++) {
        snl_buffer_print(page->out, "<text x=\"%d\" y=\"%d\">%s</text>", centre + (i - 1) * HALF,
                         top + BAR_HEIGHT + 22, spell_real(values[i], digits).text);
    }
    snl_buffer_add_text(page->out, "</g>\n");
}
