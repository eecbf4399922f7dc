#include "draw/shapes.h"

#include <math.h>

// A straight line, to measure along and across.
typedef struct axis {
    snl_point origin;
    double length, dx, dy;
} axis;

static axis axis_between(snl_point from, snl_point to) {
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    const double length = sqrt(dx * dx + dy * dy);
    return (axis){.origin = from, .length = length, .dx = dx / length, .dy = dy / length};
}

static void add_point(snl_buffer *out, const char *command, const axis *line, double along,
                      double across) {
    snl_buffer_print(out, "%s%d %d", command,
                     line->origin.x + (int32_t)lround(along * line->dx - across * line->dy),
                     line->origin.y + (int32_t)lround(along * line->dy + across * line->dx));
}

enum { RAIL_OFFSET = 13, ARROW_LENGTH = 24 };

static void add_rails(snl_buffer *out, const axis *line, const char *colour, int32_t width) {
    snl_buffer_print(out, "<path stroke=\"%s\" stroke-width=\"%d\" stroke-linecap=\"round\" d=\"",
                     colour, width);
    for (int32_t across = -RAIL_OFFSET; across <= RAIL_OFFSET; across += 2 * RAIL_OFFSET) {
        add_point(out, "M", line, 0, across);
        add_point(out, "L", line, line->length - ARROW_LENGTH + 4, across);
    }
    snl_buffer_add_text(out, "\"/>");
}

// The rungs are one wide, dashed stroke. An arrowhead shows which way a level ladder goes.
void snl_draw_ladder(snl_buffer *out, snl_point foot, snl_point top, uint32_t look) {
    static const char *const woods[] = {"#8a5a22", "#5c3d1e", "#a8702a"};
    const char *wood = woods[look % SNL_COUNT(woods)];
    const axis line = axis_between(foot, top);
    // A line has nothing to fill, yet some PDF readers would draw its fill as a hairline.
    snl_buffer_add_text(out, "<g class=\"ladder\" fill=\"none\">");
    add_rails(out, &line, "#fff", 10);
    snl_buffer_print(out, "<path stroke=\"%s\" stroke-width=\"%d\" stroke-dasharray=\"4 16\" d=\"",
                     wood, 2 * RAIL_OFFSET);
    add_point(out, "M", &line, 8, 0);
    add_point(out, "L", &line, line.length - ARROW_LENGTH, 0);
    snl_buffer_add_text(out, "\"/>");
    add_rails(out, &line, wood, 6);
    snl_buffer_print(out, "<path fill=\"%s\" stroke=\"#fff\" stroke-width=\"2\" d=\"", wood);
    add_point(out, "M", &line, line.length + 4, 0);
    add_point(out, "L", &line, line.length - ARROW_LENGTH + 2, RAIL_OFFSET + 8);
    add_point(out, "L", &line, line.length - ARROW_LENGTH + 2, -RAIL_OFFSET - 8);
    snl_buffer_add_text(out, "Z\"/></g>\n");
}

typedef struct snake_body {
    axis line;
    int32_t bends;
    double sway; // how far the first bend's control point is from the axis
} snake_body;

enum { BEND_LENGTH = 95, MOST_BENDS = 12, BODY_RADIUS = 12 };

// Adds point number `step` of a curve along the body. `side` is 0 for the middle line, and -1 or 1
// for an edge. Even steps are on the curve, and odd ones are the control points of its bends.
static void add_body_point(snl_buffer *out, const char *command, const snake_body *body,
                           int32_t step, int32_t side) {
    const double part = step / (2.0 * body->bends);
    const double sway = step % 2 == 0 ? 0 : step % 4 == 1 ? body->sway : -body->sway;
    const double radius = BODY_RADIUS * (1 - part * part * part) + 1;
    add_point(out, command, &body->line, part * body->line.length, sway + side * radius);
}

// Continues a path from step `first` to step `last`, in either direction.
static void add_body_curve(snl_buffer *out, const snake_body *body, int32_t first, int32_t last,
                           int32_t side) {
    const int32_t direction = last > first ? 1 : -1;
    for (int32_t step = first; step != last; step += 2 * direction) {
        add_body_point(out, "Q", body, step + direction, side);
        add_body_point(out, " ", body, step + 2 * direction, side);
    }
}

static void add_body(snl_buffer *out, const snake_body *body, const char *paint) {
    snl_buffer_print(out, "<path %s d=\"", paint);
    add_body_point(out, "M", body, 0, 1);
    add_body_curve(out, body, 0, 2 * body->bends, 1);
    add_body_point(out, "L", body, 2 * body->bends, -1);
    add_body_curve(out, body, 2 * body->bends, 0, -1);
    snl_buffer_add_text(out, "Z\"/>");
}

static snake_body body_between(snl_point head, snl_point tail, uint32_t look) {
    snake_body body = {.line = axis_between(head, tail)};
    const int32_t bends = (int32_t)(body.line.length / BEND_LENGTH);
    body.bends = bends < 2 ? 2 : bends > MOST_BENDS ? MOST_BENDS : bends;
    body.sway = (look % 2 ? 0.36 : -0.36) * fmin(body.line.length / body.bends, 2 * BEND_LENGTH);
    return body;
}

static const char *skin_colour(uint32_t look) {
    static const char *const skins[SNL_SKINS] = {"#2f9e5b", "#d1495b", "#5b3a96", "#f09a2a",
                                                 "#148f96", "#ee8fc4", "#4a5560", "#a9c23f"};
    return skins[look % SNL_SKINS];
}

// Colours and markings repeat with different periods, so snakes also differ in black and white.
void snl_draw_snake_body(snl_buffer *out, snl_point head, snl_point tail, uint32_t look) {
    static const char *const markings[SNL_MARKINGS] = {
        "stroke-width=\"7\" stroke-dasharray=\"0 17\"",
        "stroke-width=\"4\" stroke-dasharray=\"14 14\"", "stroke-width=\"3\""};
    const snake_body body = body_between(head, tail, look);
    snl_buffer_print(out, "<g class=\"snake\" fill=\"%s\" stroke=\"#fff\">", skin_colour(look));
    add_body(out, &body, "stroke-width=\"7\"");
    add_body(out, &body, "stroke=\"#222\" stroke-width=\"2\"");
    snl_buffer_print(out, "<path fill=\"none\" stroke-linecap=\"round\" %s d=\"",
                     markings[look % SNL_MARKINGS]);
    add_body_point(out, "M", &body, 0, 0);
    add_body_curve(out, &body, 0, 2 * body.bends - 2, 0);
    snl_buffer_add_text(out, "\"/></g>\n");
}

// Drawn facing left, and turned so that the body leaves from behind it.
void snl_draw_snake_head(snl_buffer *out, snl_point head, snl_point tail, uint32_t look) {
    const double degrees_a_radian = 57.29577951308232;
    const snake_body body = body_between(head, tail, look);
    const double angle =
        atan2(body.line.dy, body.line.dx) + atan2(body.sway, body.line.length / (2 * body.bends));
    snl_buffer_print(out,
                     "<g transform=\"translate(%d %d) rotate(%d)\" stroke-linecap=\"round\">"
                     "<path fill=\"none\" stroke=\"#c1121f\" stroke-width=\"3\" "
                     "d=\"M-20 0H-30l-7 -5m7 5l-7 5\"/>"
                     "<path fill=\"%s\" stroke=\"#222\" stroke-width=\"2\" "
                     "d=\"M-23 0C-23 -9 -6 -18 5 -18C24 -18 24 18 5 18C-6 18 -23 9 -23 0Z\"/>"
                     "<path stroke=\"#fff\" stroke-width=\"11\" d=\"M-2 -8h1m-1 16h1\"/>"
                     "<path stroke=\"#000\" stroke-width=\"5\" d=\"M-3 -8h1m-1 16h1\"/></g>\n",
                     head.x, head.y, (int32_t)lround(angle * degrees_a_radian), skin_colour(look));
}
