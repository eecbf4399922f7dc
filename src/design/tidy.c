// The style 'tidy': boards to print and play.
//
// Each jump has a *wish*: a length, and a place for its middle. The wishes of the snakes are spread
// evenly over the board and over the lengths, and so are those of the ladders. The layout starts
// dull but legal, and is improved in passes. In a pass, each jump in turn is lifted, tried in some
// places near its wish, and put down in the legal place that looks best. So nothing can fail, and
// the work is fixed in advance.
//
// The constants were chosen by looking at boards of sides 6, 10 and 15.
#include "design/ink.h"
#include "design/style.h"

#include <stdlib.h>

// Places are measured in units of 1 / FINE of a square, and fractions in units of 1 / WHOLE.
enum { FINE = 16, WHOLE = 1 << 16 };

typedef struct jump_wish {
    bool is_snake;
    int32_t rows;
    int32_t x, y; // the jump's middle, in FINE units from the middle of square 1
} jump_wish;

typedef struct tidy_layout {
    snl_unfinished *draft;
    int32_t side;
    uint32_t count;                     // of jumps
    int32_t spacing;                    // in FINE units: the side of the area that each jump has
    int32_t longest;                    // in rows
    uint32_t first_x[2], first_size[2]; // where wish_of's sequences begin, by `is_snake`
    snl_stroke *strokes;
    uint64_t *ends; // the set of squares that no other jump may touch
    snl_ink ink;
} tidy_layout;

static int32_t clamp_between(int32_t value, int32_t lowest, int32_t highest) {
    return value < lowest ? lowest : value > highest ? highest : value;
}

// --- Wishes ---

// Snakes and ladders alternate as evenly as their numbers allow, from the bottom of the board up.
// From one jump of a kind to the next, the position across the board goes up by the golden ratio,
// and the size by the root of 2. Both are fractions, taken modulo 1. Any few successive multiples
// of such a number are evenly spread.
static jump_wish wish_of(const tidy_layout *it, uint32_t index) {
    enum { GOLDEN_STEP = 40503, ROOT_2_STEP = 27146 };
    const int64_t snakes = it->draft->snakes;
    const int64_t snakes_before = index * snakes / it->count;
    const bool is_snake = (index + 1) * snakes / it->count > snakes_before;
    const int64_t rank = is_snake ? snakes_before : index - snakes_before;
    const int64_t of_kind = is_snake ? snakes : it->draft->ladders;
    const int64_t across = (it->first_x[is_snake] + rank * GOLDEN_STEP) % WHOLE;
    const int64_t size = (it->first_size[is_snake] + rank * ROOT_2_STEP) % WHOLE;
    // Averaging the size with its square makes short jumps commoner. The number of rows then runs
    // from 1.375 to longest + 0.625 before it is rounded down.
    const int64_t skewed = (size + size * size / WHOLE) / 2;
    const int32_t rows = (int32_t)((skewed * (8 * it->longest - 6) / WHOLE + 11) / 8);
    // The lower end can be in any of (side - rows) rows. The jumps of a kind are spread over those.
    const int64_t lower_end = (2 * rank + 1) * FINE * (it->side - rows) / (2 * of_kind) - FINE / 2;
    return (jump_wish){.is_snake = is_snake,
                       .rows = rows,
                       .x = (int32_t)(across * FINE * it->side / WHOLE) - FINE / 2,
                       .y = (int32_t)lower_end + rows * FINE / 2};
}

static int32_t draw_between(const tidy_layout *it, int32_t lowest, int32_t highest) {
    return lowest + (int32_t)snl_draw(it->draft, 0, (uint32_t)(highest - lowest));
}

// Picks a random row or column for the lower end of a stroke that spans `extent` rows or columns.
// The stroke stays on the board. Its middle is within `radius` of `middle`, or as near as can be.
static int32_t draw_lower_end(const tidy_layout *it, int32_t middle, int32_t radius,
                              int32_t extent) {
    const int32_t lowest = extent < 0 ? -extent : 0;
    const int32_t highest = it->side - 1 - (extent > 0 ? extent : 0);
    const int32_t best = middle - extent * FINE / 2 + FINE / 2;
    return draw_between(it, clamp_between((best - radius) / FINE, lowest, highest),
                        clamp_between((best + radius) / FINE, lowest, highest));
}

static snl_stroke draw_stroke(const tidy_layout *it, jump_wish wish) {
    snl_stroke stroke = {.rows = wish.rows};
    if (wish.rows > 2 && draw_between(it, 0, 3) == 0) {
        stroke.rows--;
    }
    const int32_t flattest = clamp_between(stroke.rows + 1, 0, it->side - 1);
    stroke.slant = draw_between(it, -flattest, flattest);
    stroke.row = draw_lower_end(it, wish.y, it->spacing, stroke.rows);
    stroke.column = draw_lower_end(it, wish.x, it->spacing * 3 / 2, stroke.slant);
    return stroke;
}

// --- What is legal, and what looks good ---

static uint32_t lower_square(const tidy_layout *it, snl_stroke stroke) {
    return snl_square_at(it->draft->board, (uint32_t)stroke.row, (uint32_t)stroke.column);
}

static uint32_t upper_square(const tidy_layout *it, snl_stroke stroke) {
    return snl_square_at(it->draft->board, (uint32_t)(stroke.row + stroke.rows),
                         (uint32_t)(stroke.column + stroke.slant));
}

static bool is_legal(const tidy_layout *it, snl_stroke stroke, bool is_snake) {
    const uint32_t upper = upper_square(it, stroke);
    return !snl_set_has(it->ends, lower_square(it, stroke)) && !snl_set_has(it->ends, upper) &&
           !(is_snake && snl_would_wall_off(it->draft, upper));
}

// `change` is snl_set_add or snl_set_remove.
static void mark_ends(tidy_layout *it, snl_stroke stroke, bool is_snake,
                      void (*change)(uint64_t *, uint32_t)) {
    change(it->ends, lower_square(it, stroke));
    change(it->ends, upper_square(it, stroke));
    if (is_snake) {
        change(it->draft->heads, upper_square(it, stroke));
    }
}

// What is wrong with a stroke by itself, on the scale of snl_ink_under.
static int64_t flaws_of(const tidy_layout *it, snl_stroke stroke, jump_wish wish) {
    // ASTRAY is for missing the wish by one spacing, and grows with the square of the distance.
    enum { ASTRAY = 500, NO_LENGTH = 1500, UPRIGHT = 150, FLAT = 50 };
    // A jump is puny if it goes straight up one row, or moves a token only a few squares round the
    // end of a row. That is worse than any clutter.
    enum { PUNY = 100000, PUNY_MOVE = 3 };
    const int64_t dx = stroke.column * FINE + stroke.slant * FINE / 2 - wish.x;
    const int64_t dy = stroke.row * FINE + stroke.rows * FINE / 2 - wish.y;
    const bool is_puny = (stroke.rows == 1 && stroke.slant == 0) ||
                         upper_square(it, stroke) - lower_square(it, stroke) <= PUNY_MOVE;
    return ASTRAY * (dx * dx + dy * dy) / ((int64_t)it->spacing * it->spacing) +
           NO_LENGTH * (wish.rows - stroke.rows) / wish.rows + UPRIGHT * (stroke.slant == 0) +
           FLAT * (abs(stroke.slant) > stroke.rows) + PUNY * is_puny;
}

// --- The layout ---

// Makes every jump upright and one row high, and spreads them evenly over the *slots*. A slot is
// one column of a pair of rows. The first column is left out, since it has the first and last
// squares. The (side - 1) * (side / 2) slots are at least as many as the jumps, which are at most a
// fifth of the squares. From side 7 on, where a row could hold a wall, there are at least two slots
// for each jump, so no two jumps are neighbours.
static void lay_out_dully(tidy_layout *it) {
    const int64_t slots = (it->side - 1) * (it->side / 2);
    SNL_ASSERT(slots >= (it->side < 7 ? 1 : 2) * (int64_t)it->count);
    snl_set_add(it->ends, 1);
    snl_set_add(it->ends, it->draft->board->squares);
    for (uint32_t i = 0; i < it->count && snl_spend(it->draft->call, 2 * SNL_STEPS_PER_DRAW); i++) {
        const int32_t slot = (int32_t)(i * slots / it->count);
        it->strokes[i] = (snl_stroke){
            .row = slot / (it->side - 1) * 2, .column = 1 + slot % (it->side - 1), .rows = 1};
        mark_ends(it, it->strokes[i], wish_of(it, i).is_snake, snl_set_add);
    }
}

// Moves the jump to the best of `tries` random places, unless its present place is better. In the
// first pass the jump has no ink yet (`is_painted` is false), and any legal place beats its slot.
static bool improve_jump(tidy_layout *it, uint32_t index, int32_t tries, bool is_painted) {
    const jump_wish wish = wish_of(it, index);
    snl_stroke *best = &it->strokes[index];
    int64_t least = INT64_MAX;
    mark_ends(it, *best, wish.is_snake, snl_set_remove);
    if (is_painted) {
        snl_ink_paint(&it->ink, *best, -1);
        least = flaws_of(it, *best, wish) + snl_ink_under(&it->ink, *best);
    }
    for (int32_t i = 0; i < tries; i++) {
        const snl_stroke stroke = draw_stroke(it, wish);
        int64_t cost = is_legal(it, stroke, wish.is_snake) ? flaws_of(it, stroke, wish) : least;
        if (cost < least) {
            cost += snl_ink_under(&it->ink, stroke);
        }
        if (cost < least) {
            least = cost;
            *best = stroke;
        }
    }
    mark_ends(it, *best, wish.is_snake, snl_set_add);
    snl_ink_paint(&it->ink, *best, 1);
    return snl_spend(it->draft->call, (uint64_t)tries * (uint64_t)(32 + 4 * wish.rows));
}

// Trying one place for every jump takes time in proportion to `work`, which is less than the number
// of squares. Any board that is small enough for a picture gets the most passes and tries, and
// larger ones get fewer.
static bool improve_layout(tidy_layout *it) {
    const int32_t work = (int32_t)it->count * it->longest;
    SNL_ASSERT(work > 0 && work < it->side * it->side);
    const int32_t passes = clamp_between((1 << 16) / work, 1, 8);
    const int32_t tries = clamp_between((1 << 23) / work, 16, 128);
    for (int32_t pass = 0; pass < passes; pass++) {
        for (uint32_t i = 0; i < it->count; i++) {
            if (!improve_jump(it, i, tries, pass > 0)) {
                return false;
            }
        }
    }
    return true;
}

// The square root, rounded down. Counting up is quick enough, as the root grows only with the side.
static int32_t whole_root(int64_t area) {
    int64_t root = 0;
    while ((root + 1) * (root + 1) <= area) {
        root++;
    }
    return (int32_t)root;
}

bool snl_add_tidy_jumps(snl_unfinished *draft) {
    snl_call *call = draft->call;
    tidy_layout it = {.draft = draft,
                      .side = (int32_t)draft->board->columns,
                      .count = draft->snakes + draft->ladders};
    if (it.count == 0) {
        return true;
    }
    // Jumps of more than two spacings could not keep out of each other's way.
    it.spacing = whole_root((int64_t)FINE * FINE * draft->board->squares / it.count);
    it.longest = clamp_between(2 * it.spacing / FINE, 1, it.side * 2 / 3);
    for (size_t kind = 0; kind < SNL_COUNT(it.first_x); kind++) {
        it.first_x[kind] = snl_draw(draft, 0, WHOLE - 1);
        it.first_size[kind] = snl_draw(draft, 0, WHOLE - 1);
    }
    it.strokes = snl_take(call, it.count, sizeof *it.strokes);
    it.ends = snl_board_empty_set(draft->board, call);
    if (!it.strokes || !it.ends || !snl_ink_create(&it.ink, it.side, call)) {
        return false;
    }
    lay_out_dully(&it);
    if (call->halt || !improve_layout(&it)) {
        return false;
    }
    for (uint32_t i = 0; i < it.count && snl_spend(call, SNL_STEPS_PER_DRAW); i++) {
        const uint32_t lower = lower_square(&it, it.strokes[i]);
        const uint32_t upper = upper_square(&it, it.strokes[i]);
        const bool is_snake = snl_set_has(draft->heads, upper);
        snl_board_add_jump(draft->board, is_snake ? upper : lower, is_snake ? lower : upper);
    }
    return !call->halt;
}
