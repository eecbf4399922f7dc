// Each square is a box of two lines: its number and jump, then its marks.
#include "draw/scene.h"

enum { NARROWEST_BOX = 6 };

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
    const uint32_t to = snl_set_has(board->jumps, square) ? board->jump_to[square] : square;
    snl_buffer_print(out, "%u", square);
    align_right(out, width - digits_in(square), to > square ? "^" : to < square ? "v" : NULL, to);
}

static void draw_mark_line(const snl_board *board, uint32_t square, uint32_t move, int32_t width,
                           snl_buffer *out) {
    const bool is_start = square == board->start;
    const bool is_finish = square == board->squares;
    snl_buffer_print(out, "%s%s", is_start ? "S" : "", is_finish ? "F" : "");
    align_right(out, width - is_start - is_finish, move ? "#" : NULL, move);
}

static void draw_legend(const snl_scene *scene, snl_buffer *out) {
    snl_buffer_print(out, "^ ladder  v snake  %s%s  F finish",
                     scene->route_length ? "# move  " : "",
                     scene->board->start ? "S start" : "start off board");
    if (scene->can_finish) {
        snl_buffer_add_text(out, "  (fewest: ");
        snl_print_min_moves(scene, out);
        snl_buffer_add_text(out, ")");
    } else if (scene->with_route) {
        snl_buffer_add_text(out, "  (cannot be finished)");
    }
    for (uint32_t i = 0; i < scene->rule_count; i++) {
        snl_buffer_print(out, "\n%s", scene->rules[i].text);
    }
}

void snl_draw_text(const snl_scene *scene, snl_buffer *out) {
    const snl_board *board = scene->board;
    // A shortest game never lands on a square twice.
    uint32_t *move_onto = snl_take_zeroed(out->call, board->squares + 1, sizeof *move_onto);
    if (!move_onto) {
        return;
    }
    for (uint32_t i = 0; i < scene->route_length; i++) {
        move_onto[scene->route[i].landed] = i + 1;
    }
    const int32_t longest_jump = digits_in(board->squares) + 1 + digits_in(board->squares - 1);
    const int32_t width = longest_jump > NARROWEST_BOX ? longest_jump : NARROWEST_BOX;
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
                draw_mark_line(board, square, move_onto[square], width, out);
            }
        }
        snl_buffer_add_text(out, "|\n");
    }
    draw_border(scene, width, out);
    draw_legend(scene, out);
}
