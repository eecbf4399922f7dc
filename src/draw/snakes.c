// Where each snake lies, and which look it gets.
#include "draw/page.h"

typedef struct snake_span {
    snl_point head, tail;
    uint32_t look;
} snake_span;

// The head is low in its square, so that its tongue is clear of the label above it.
static snake_span span_from(const snl_page *page, uint32_t square) {
    snake_span span = {.head = snl_anchor_of(page, square),
                       .tail = snl_anchor_of(page, page->board->jump_to[square])};
    span.head.y += 9;
    return span;
}

static uint32_t next_snake(const snl_board *board, uint32_t square) {
    do {
        square = snl_board_next_jump(board, square);
    } while (square && board->jump_to[square] > square);
    return square;
}

// Its sign tells which side of the snake's line the point is on.
static double side_of(const snake_span *span, snl_point point) {
    return (double)(span->tail.x - span->head.x) * (point.y - span->head.y) -
           (double)(span->tail.y - span->head.y) * (point.x - span->head.x);
}

// Whether a snake that passes through `point` could touch this one, if both sway towards the other.
static bool is_near(const snake_span *span, snl_point point) {
    enum { REACH = 80 };
    const double dx = span->tail.x - span->head.x;
    const double dy = span->tail.y - span->head.y;
    const double x = point.x - span->head.x;
    const double y = point.y - span->head.y;
    const double along = (x * dx + y * dy) / (dx * dx + dy * dy);
    const double part = along < 0 ? 0 : along > 1 ? 1 : along;
    return (x - part * dx) * (x - part * dx) + (y - part * dy) * (y - part * dy) < REACH * REACH;
}

enum { CROSSING = 4 };

// How easily the two could be mixed up: 0 if they are apart, 1 if they come close, or CROSSING.
static uint32_t contact_of(const snake_span *a, const snake_span *b) {
    if (side_of(a, b->head) * side_of(a, b->tail) < 0 &&
        side_of(b, a->head) * side_of(b, a->tail) < 0) {
        return CROSSING;
    }
    return is_near(a, b->head) || is_near(a, b->tail) || is_near(b, a->head) || is_near(b, a->tail);
}

// Chooses the look for spans[count] that is least like those of the earlier snakes that it touches.
// Snakes are in order of their heads, so the search goes backward and ends at the first one that is
// wholly below this snake. It also ends after so many contacts that no look would help.
static uint32_t least_used_look(const snake_span *spans, uint32_t count, snl_call *call) {
    enum { LOOKS = SNL_SKINS * SNL_MARKINGS, TANGLE = 64 * CROSSING, STEPS_PER_PAIR = 20 };
    const snake_span *span = &spans[count];
    uint32_t skins[SNL_SKINS] = {0};
    uint32_t markings[SNL_MARKINGS] = {0};
    uint32_t touches = 0;
    for (uint32_t i = count; i-- > 0 && touches < TANGLE &&
                             spans[i].head.y < span->tail.y + SNL_SQUARE_SIZE &&
                             snl_spend(call, STEPS_PER_PAIR);) {
        const uint32_t contact = contact_of(span, &spans[i]);
        skins[spans[i].look % SNL_SKINS] += contact;
        markings[spans[i].look % SNL_MARKINGS] += contact;
        touches += contact;
    }
    uint32_t best = 0;
    uint32_t least = UINT32_MAX;
    for (uint32_t look = count; look < count + LOOKS; look++) {
        const uint32_t uses =
            skins[look % SNL_SKINS] * (touches + 1) + markings[look % SNL_MARKINGS];
        best = uses < least ? look % LOOKS : best;
        least = uses < least ? uses : least;
    }
    return best;
}

const uint8_t *snl_choose_snake_looks(const snl_page *page) {
    snl_call *call = page->out->call;
    uint8_t *looks = snl_take(call, (size_t)page->board->squares + 1, sizeof *looks);
    snake_span *spans = snl_take(call, snl_board_count_jumps(page->board).snakes, sizeof *spans);
    uint32_t count = 0;
    for (uint32_t head = 0; !call->halt && (head = next_snake(page->board, head)); count++) {
        spans[count] = span_from(page, head);
        spans[count].look = least_used_look(spans, count, call);
        looks[head] = (uint8_t)spans[count].look;
    }
    return call->halt ? NULL : looks;
}

void snl_draw_snakes(const snl_page *page, const uint8_t *looks, snl_shape *draw) {
    for (uint32_t head = 0; (head = next_snake(page->board, head));) {
        const snake_span span = span_from(page, head);
        draw(page->out, span.head, span.tail, looks[head]);
    }
}
