#include "oracle/looks.h"

#include <math.h>
#include <stdlib.h>

typedef struct point {
    int32_t x, y;
} point;

typedef struct segment {
    point from, to;
} segment;

static point point_of(int32_t square, int32_t columns) {
    const int32_t y = (square - 1) / columns;
    const int32_t along = (square - 1) % columns;
    return (point){.x = y % 2 ? columns - 1 - along : along, .y = y};
}

static segment segment_of(const game *board, int32_t columns, int32_t from) {
    return (segment){point_of(from, columns), point_of(board->jump[from], columns)};
}

// The first square above `square` where a jump starts, or 0.
static int32_t jump_after(const game *board, int32_t square) {
    do {
        square++;
    } while (square <= board->squares && board->jump[square] == square);
    return square <= board->squares ? square : 0;
}

bool is_tidy_jump(const game *board, int32_t columns, int32_t from) {
    const int32_t to = board->jump[from];
    bool is_apart = from > 1 && from < board->squares && to > 1 && to < board->squares;
    for (int32_t other = 0; is_apart && (other = jump_after(board, other));) {
        const int32_t end = board->jump[other];
        is_apart = other == from || (other != to && end != from && end != to);
    }
    const segment jump = segment_of(board, columns, from);
    return is_apart && abs(jump.to.x - jump.from.x) <= 2 * abs(jump.to.y - jump.from.y);
}

// Positive if `p` is to the left of the line, and negative if to the right.
static int32_t turn(segment line, point p) {
    return (line.to.x - line.from.x) * (p.y - line.from.y) -
           (line.to.y - line.from.y) * (p.x - line.from.x);
}

static bool straddles(segment a, segment b) {
    return turn(a, b.from) * turn(a, b.to) < 0;
}

// Within 0.6 of a square, where a snake's head would touch a ladder's rail.
static bool is_on(segment line, point p) {
    const double dx = line.to.x - line.from.x;
    const double dy = line.to.y - line.from.y;
    const double along =
        ((p.x - line.from.x) * dx + (p.y - line.from.y) * dy) / (dx * dx + dy * dy);
    const double part = fmin(fmax(along, 0), 1);
    return hypot(line.from.x + part * dx - p.x, line.from.y + part * dy - p.y) < 0.6;
}

bool is_drawn_over(const game *board, int32_t columns, int32_t square) {
    int32_t from = jump_after(board, 0);
    while (from && !is_on(segment_of(board, columns, from), point_of(square, columns))) {
        from = jump_after(board, from);
    }
    return from != 0;
}

static void count_clutter(const game *board, int32_t columns, faults *found) {
    for (int32_t i = 0; (i = jump_after(board, i));) {
        const segment a = segment_of(board, columns, i);
        found->puny += abs(a.to.x - a.from.x) + abs(a.to.y - a.from.y) == 1;
        for (int32_t j = 0; (j = jump_after(board, j));) {
            const segment b = segment_of(board, columns, j);
            found->crossings += j < i && straddles(a, b) && straddles(b, a);
            found->covered_ends += j != i && (is_on(a, b.from) || is_on(a, b.to));
        }
    }
}

static void count_sameness(const game *board, int32_t columns, bool snakes, faults *found) {
    const int32_t board_rows = board->squares / columns;
    int32_t halves[4] = {0};
    int32_t count = 0;
    int32_t shortest = board_rows;
    int32_t longest = 0;
    for (int32_t from = 0; (from = jump_after(board, from));) {
        const segment jump = segment_of(board, columns, from);
        if ((jump.to.y < jump.from.y) == snakes) {
            const int32_t rows = abs(jump.to.y - jump.from.y);
            count++;
            shortest = rows < shortest ? rows : shortest;
            longest = rows > longest ? rows : longest;
            halves[0] += jump.from.x + jump.to.x < columns - 1;
            halves[1] += jump.from.x + jump.to.x > columns - 1;
            halves[2] += jump.from.y + jump.to.y < board_rows - 1;
            halves[3] += jump.from.y + jump.to.y > board_rows - 1;
        }
    }
    for (size_t i = 0; i < 4; i++) {
        found->lopsided += 4 * halves[i] > 3 * count;
    }
    found->uniform += longest < 2 * shortest;
}

void count_faults(const game *board, int32_t columns, faults *found) {
    count_clutter(board, columns, found);
    count_sameness(board, columns, true, found);
    count_sameness(board, columns, false, found);
}
