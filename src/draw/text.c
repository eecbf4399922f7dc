// The picture as text. Each square is a box of two lines. The first has the square's number and its
// jump. The second has marks for the start, the finish, a label and the moves that land there.
#include "draw/lines.h"
#include "draw/scene.h"

enum { NARROWEST_BOX = 6, NARROWEST_PROSE = 36 };

static int32_t digits_in(uint32_t number) {
    int32_t digits = 1;
    for (; number >= 10; number /= 10) {
        digits++;
    }
    return digits;
}

static void repeat_text(snl_buffer *out, const char *text, int32_t times) {
    for (; times > 0; times--) {
        snl_buffer_add_text(out, text);
    }
}

static void draw_border(const snl_scene *scene, int32_t width, snl_buffer *out) {
    for (uint32_t column = 0; column < scene->columns; column++) {
        snl_buffer_add_text(out, "+");
        repeat_text(out, "-", width);
    }
    snl_buffer_add_text(out, "+\n");
}

// Fills `room` characters, ending with `sign` and `number` unless `sign` is NULL.
static void align_right(snl_buffer *out, int32_t room, const char *sign, uint32_t number) {
    repeat_text(out, " ", sign ? room - 1 - digits_in(number) : room);
    if (sign) {
        snl_buffer_print(out, "%s%u", sign, number);
    }
}

static void draw_number_line(const snl_board *board, uint32_t square, int32_t width,
                             snl_buffer *out) {
    const uint32_t to = snl_board_jump_from(board, square);
    snl_buffer_print(out, "%u", square);
    align_right(out, width - digits_in(square), to > square ? "^" : to < square ? "v" : NULL, to);
}

typedef struct square_marks {
    snl_message left, right;
} square_marks;

static square_marks marks_on(const snl_scene *scene, uint32_t square) {
    const snl_landings *landings = &scene->landings[square];
    square_marks marks = {.left = snl_message_of("%s%s%s", square == scene->board->start ? "S" : "",
                                                 square == scene->board->squares ? "F" : "",
                                                 snl_label_of(scene, square) ? "*" : "")};
    if (landings->count) {
        marks.right = snl_message_of("#%u%s", landings->moves[0], landings->count > 1 ? "+" : "");
    }
    return marks;
}

static int32_t width_of_marks(const square_marks *marks) {
    return (int32_t)(strlen(marks->left.text) + strlen(marks->right.text));
}

static void draw_mark_line(const snl_scene *scene, uint32_t square, int32_t width,
                           snl_buffer *out) {
    const square_marks marks = marks_on(scene, square);
    snl_buffer_add_text(out, marks.left.text);
    repeat_text(out, " ", width - width_of_marks(&marks));
    snl_buffer_add_text(out, marks.right.text);
}

static int32_t box_width(const snl_scene *scene) {
    const uint32_t squares = scene->board->squares;
    const int32_t longest_jump = digits_in(squares) + 1 + digits_in(squares - 1);
    int32_t width = longest_jump > NARROWEST_BOX ? longest_jump : NARROWEST_BOX;
    for (uint32_t square = 1; square <= squares; square++) {
        if (scene->landings[square].count) {
            const square_marks marks = marks_on(scene, square);
            width = width_of_marks(&marks) > width ? width_of_marks(&marks) : width;
        }
    }
    return width;
}

static void draw_boxes(const snl_scene *scene, int32_t width, snl_buffer *out) {
    const snl_board *board = scene->board;
    for (uint32_t line = 2 * scene->rows; line-- > 0;) {
        const bool is_number_line = line % 2;
        if (is_number_line) {
            draw_border(scene, width, out);
        }
        for (uint32_t column = 0; column < scene->columns; column++) {
            const uint32_t square = snl_square_at(board, line / 2, column);
            snl_buffer_add_text(out, "|");
            if (square > board->squares) {
                repeat_text(out, " ", width);
            } else if (is_number_line) {
                draw_number_line(board, square, width, out);
            } else {
                draw_mark_line(scene, square, width, out);
            }
        }
        snl_buffer_add_text(out, "|\n");
    }
    draw_border(scene, width, out);
}

static void draw_legend(const snl_scene *scene, snl_buffer *out) {
    snl_buffer_print(out, "^ ladder  v snake  %s%s  F finish", scene->route.moves ? "# move  " : "",
                     scene->board->start ? "S start" : "start off board");
    if (scene->options->route == SNL_ROUTE_GIVEN) {
        snl_buffer_print(out, "\nThis game: %s", snl_describe_route(scene).text);
    } else if (scene->options->route == SNL_ROUTE_SHORTEST) {
        snl_buffer_add_text(
            out, snl_replay_is_over(&scene->route)
                     ? snl_message_of("  (fewest: %s)", snl_describe_route(scene).text).text
                     : "  (cannot be finished)");
    }
    for (uint32_t i = 0; i < scene->rule_count; i++) {
        snl_buffer_print(out, "\n%s", scene->rules[i].text);
    }
}

// Writes `lead`, then `text` wrapped to `width`, then a line end. Later lines are indented by the
// length of `lead`. Writes nothing if `text` is NULL.
static void draw_prose(const char *lead, const char *text, uint32_t width, snl_buffer *out) {
    enum { STEPS_PER_LINE = 2000 };
    const uint32_t indent = (uint32_t)strlen(lead);
    for (const char *rest = text; rest && *rest && snl_spend(out->call, STEPS_PER_LINE);) {
        repeat_text(out, rest == text ? lead : " ", rest == text ? 1 : (int32_t)indent);
        const snl_wrapped line = snl_wrap_line(&rest, width - indent, SNL_IN_COLUMNS);
        snl_buffer_add(out, line.text, line.size);
        snl_buffer_add_text(out, "\n");
    }
}

bool snl_draw_text(const snl_scene *scene, snl_buffer *out) {
    const snl_options *options = scene->options;
    if (options->shades) {
        return snl_refuse(out->call, "options $.shade: text cannot be shaded; use snl_svg");
    }
    const int32_t box = box_width(scene);
    const uint32_t grid_width = scene->columns * (uint32_t)(box + 1) + 1;
    const uint32_t width = grid_width > NARROWEST_PROSE ? grid_width : NARROWEST_PROSE;
    draw_prose("", options->title, width, out);
    draw_boxes(scene, box, out);
    draw_legend(scene, out);
    snl_buffer_add_text(out, "\n");
    for (uint32_t square = 0; square <= scene->board->squares; square++) {
        if (snl_label_of(scene, square)) {
            draw_prose(snl_message_of("* %u: ", square).text, options->labels[square], width, out);
        }
    }
    draw_prose("", options->caption, width, out);
    out->size -= !out->call->halt; // the last line end
    return !out->call->halt;
}
