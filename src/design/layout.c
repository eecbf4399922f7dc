// The constants were chosen by looking at boards of sides 6, 10 and 15.
#include "design/layout.h"

#include <stdlib.h>

// Fractions are in units of 1 / WHOLE.
enum { FINE = SNL_FINE, WHOLE = 1 << 16 };

// The square root, rounded down. Counting up is quick enough, as the root grows only with the side.
static int32_t whole_root(int64_t area) {
    int64_t root = 0;
    while ((root + 1) * (root + 1) <= area) {
        root++;
    }
    return (int32_t)root;
}

bool snl_layout_open(snl_layout *it, snl_dealer *dealer) {
    const snl_board *board = dealer->board;
    const uint32_t columns = board->columns < board->squares ? board->columns : board->squares;
    *it = (snl_layout){.dealer = dealer,
                       .rows = (int32_t)snl_board_rows(board),
                       .columns = (int32_t)columns,
                       .count = dealer->snakes + dealer->ladders};
    // Jumps of more than two spacings could not keep out of each other's way.
    it->spacing = whole_root((int64_t)FINE * FINE * board->squares / (it->count ? it->count : 1));
    it->longest = snl_clamp(2 * it->spacing / FINE, 1, it->rows * 2 / 3);
    for (size_t kind = 0; kind < SNL_COUNT(it->first_x); kind++) {
        it->first_x[kind] = snl_pick(dealer, 0, WHOLE - 1);
        it->first_size[kind] = snl_pick(dealer, 0, WHOLE - 1);
    }
    it->jumps = snl_take(dealer->call, it->count, sizeof *it->jumps);
    it->claims = snl_take_zeroed(dealer->call, board->squares + 1, sizeof *it->claims);
    if (!it->jumps || !it->claims) {
        return false;
    }
    it->claims[1] = it->claims[board->squares] = 1;
    return snl_ink_create(&it->ink, it->rows, it->columns, dealer->call);
}

// --- Jumps and their strokes ---

// A stroke of no length. Square 0 counts as square 1, beside which it is drawn.
static snl_stroke dot_on(const snl_layout *it, uint32_t square) {
    const snl_cell cell = snl_cell_of(it->dealer->board, square ? square : 1);
    return (snl_stroke){.row = it->rows - 1 - (int32_t)cell.row, .column = (int32_t)cell.column};
}

static snl_stroke stroke_of(const snl_layout *it, snl_jump jump) {
    const bool is_snake = jump.to < jump.from;
    const snl_stroke top = dot_on(it, is_snake ? jump.from : jump.to);
    snl_stroke stroke = dot_on(it, is_snake ? jump.to : jump.from);
    stroke.rows = top.row - stroke.row;
    stroke.slant = top.column - stroke.column;
    return stroke;
}

static snl_jump jump_along(const snl_layout *it, snl_stroke stroke, bool is_snake) {
    const snl_board *board = it->dealer->board;
    const uint32_t lower = snl_square_at(board, (uint32_t)stroke.row, (uint32_t)stroke.column);
    const uint32_t upper = snl_square_at(board, (uint32_t)(stroke.row + stroke.rows),
                                         (uint32_t)(stroke.column + stroke.slant));
    return (snl_jump){.from = is_snake ? upper : lower, .to = is_snake ? lower : upper};
}

void snl_keep_square_free(snl_layout *it, uint32_t square) {
    const snl_stroke dot = dot_on(it, square);
    it->claims[square]++;
    snl_ink_blot(&it->ink, dot.row, dot.column);
}

void snl_claim_ends(snl_layout *it, snl_jump jump, int32_t sign) {
    it->claims[jump.from] = (uint16_t)(it->claims[jump.from] + sign);
    it->claims[jump.to] = (uint16_t)(it->claims[jump.to] + sign);
    if (jump.to < jump.from) {
        (sign > 0 ? snl_set_add : snl_set_remove)(it->dealer->heads, jump.from);
    }
}

void snl_put_jump(snl_layout *it, snl_jump jump, int32_t sign) {
    const snl_stroke stroke = stroke_of(it, jump);
    snl_claim_ends(it, jump, sign);
    snl_ink_paint(&it->ink, stroke, sign);
    snl_owe(it->dealer->call, 64 * (uint64_t)(2 + stroke.rows + abs(stroke.slant)));
}

// --- Wishes ---

// Snakes and ladders alternate as evenly as their numbers allow, from the bottom of the board up.
// From one jump of a kind to the next, the position across the board goes up by the golden ratio,
// and the size by the root of 2. Both are fractions, taken modulo 1. Any few successive multiples
// of such a number are evenly spread.
snl_wish snl_even_wish(const snl_layout *it, uint32_t index) {
    enum { GOLDEN_STEP = 40503, ROOT_2_STEP = 27146 };
    const int64_t snakes = it->dealer->snakes;
    const int64_t snakes_before = index * snakes / it->count;
    const bool is_snake = (index + 1) * snakes / it->count > snakes_before;
    const int64_t rank = is_snake ? snakes_before : index - snakes_before;
    const int64_t of_kind = is_snake ? snakes : it->dealer->ladders;
    const int64_t across = (it->first_x[is_snake] + rank * GOLDEN_STEP) % WHOLE;
    const int64_t size = (it->first_size[is_snake] + rank * ROOT_2_STEP) % WHOLE;
    // Averaging the size with its square makes short jumps commoner. The number of rows then runs
    // from 1.375 to longest + 0.625 before it is rounded down.
    const int64_t skewed = (size + size * size / WHOLE) / 2;
    const int32_t rows = (int32_t)((skewed * (8 * it->longest - 6) / WHOLE + 11) / 8);
    // The lower end can be in any of (it->rows - rows) rows. Each kind is spread over those.
    const int64_t lower_end = (2 * rank + 1) * FINE * (it->rows - rows) / (2 * of_kind) - FINE / 2;
    return (snl_wish){.is_snake = is_snake,
                      .rows = rows,
                      .x = (int32_t)(across * FINE * it->columns / WHOLE) - FINE / 2,
                      .y = (int32_t)lower_end + rows * FINE / 2};
}

static snl_wish wish_along(snl_stroke stroke, bool is_snake) {
    return (snl_wish){.is_snake = is_snake,
                      .rows = stroke.rows,
                      .x = stroke.column * FINE + stroke.slant * FINE / 2,
                      .y = stroke.row * FINE + stroke.rows * FINE / 2};
}

snl_wish snl_wish_of(const snl_layout *it, snl_jump jump) {
    return wish_along(stroke_of(it, jump), jump.to < jump.from);
}

snl_wish snl_shift_wish(const snl_layout *it, snl_wish wish, int32_t reach) {
    const int32_t right = (it->columns - 1) * FINE;
    const int32_t top = (it->rows - 1) * FINE;
    wish.x = snl_pick_between(it, snl_clamp(wish.x - reach, 0, right),
                              snl_clamp(wish.x + reach, 0, right));
    wish.y =
        snl_pick_between(it, snl_clamp(wish.y - reach, 0, top), snl_clamp(wish.y + reach, 0, top));
    return wish;
}

// Picks one of `side` rows or columns for the lower end of a stroke that spans `extent` of them.
// The stroke stays on the board. Its middle is within `radius` of `middle`, or as near as can be.
static int32_t pick_lower_end(const snl_layout *it, int32_t side, int32_t middle, int32_t radius,
                              int32_t extent) {
    const int32_t lowest = extent < 0 ? -extent : 0;
    const int32_t highest = side - 1 - (extent > 0 ? extent : 0);
    const int32_t best = middle - extent * FINE / 2 + FINE / 2;
    return snl_pick_between(it, snl_clamp((best - radius) / FINE, lowest, highest),
                            snl_clamp((best + radius) / FINE, lowest, highest));
}

static snl_stroke pick_stroke(const snl_layout *it, snl_wish wish) {
    snl_stroke stroke = {.rows = wish.rows};
    if (wish.rows > 2 && snl_pick_between(it, 0, 3) == 0) {
        stroke.rows--;
    }
    const int32_t flattest = snl_clamp(stroke.rows + 1, 0, it->columns - 1);
    stroke.slant = snl_pick_between(it, -flattest, flattest);
    stroke.row = pick_lower_end(it, it->rows, wish.y, it->spacing, stroke.rows);
    stroke.column = pick_lower_end(it, it->columns, wish.x, it->spacing * 3 / 2, stroke.slant);
    return stroke;
}

// --- What is legal, and what looks good ---

// If the top row is short, an end may be past the last square.
static bool is_legal(const snl_layout *it, snl_jump jump, snl_wish wish) {
    const uint32_t upper = wish.is_snake ? jump.from : jump.to;
    return upper < it->dealer->board->squares && !it->claims[jump.from] && !it->claims[jump.to] &&
           (!wish.from || jump.from == wish.from) &&
           !(wish.is_snake && snl_would_wall_off(it->dealer, upper));
}

int64_t snl_cost_of_straying(const snl_layout *it, snl_wish a, snl_wish b) {
    enum { FOR_ONE_SPACING = 500 };
    const int64_t dx = a.x - b.x;
    const int64_t dy = a.y - b.y;
    return FOR_ONE_SPACING * (dx * dx + dy * dy) / ((int64_t)it->spacing * it->spacing);
}

// What is wrong with a stroke by itself, on the scale of snl_ink_under.
static int64_t flaws_of(const snl_layout *it, snl_stroke stroke, snl_wish wish) {
    enum { NO_LENGTH = 1500, UPRIGHT = 150, FLAT = 50, PUNY_MOVE = 3 };
    const snl_jump ladder = jump_along(it, stroke, false);
    const bool is_puny =
        (stroke.rows == 1 && stroke.slant == 0) || ladder.to - ladder.from <= PUNY_MOVE;
    return snl_cost_of_straying(it, wish_along(stroke, wish.is_snake), wish) +
           NO_LENGTH * (wish.rows - stroke.rows) / wish.rows + UPRIGHT * (stroke.slant == 0) +
           FLAT * (abs(stroke.slant) > stroke.rows) + SNL_PUNY * is_puny;
}

snl_offer snl_best_offer(const snl_layout *it, snl_wish wish, int32_t tries, snl_offer best) {
    for (int32_t i = 0; i < tries && wish.rows < it->rows; i++) {
        const snl_stroke stroke = pick_stroke(it, wish);
        const snl_jump jump = jump_along(it, stroke, wish.is_snake);
        int64_t cost = is_legal(it, jump, wish) ? flaws_of(it, stroke, wish) : best.cost;
        if (cost < best.cost) {
            cost += snl_ink_under(&it->ink, stroke);
        }
        if (cost < best.cost) {
            best = (snl_offer){.jump = jump, .cost = cost};
        }
    }
    snl_owe(it->dealer->call, (uint64_t)tries * (uint64_t)(32 + 4 * wish.rows));
    return best;
}

// --- Passes ---

static void improve_jump(snl_layout *it, uint32_t index, int32_t tries, bool is_painted) {
    const snl_wish wish = snl_even_wish(it, index);
    snl_offer present = {.jump = it->jumps[index], .cost = snl_no_offer.cost};
    (is_painted ? snl_put_jump : snl_claim_ends)(it, present.jump, -1);
    if (is_painted) {
        const snl_stroke stroke = stroke_of(it, present.jump);
        present.cost = flaws_of(it, stroke, wish) + snl_ink_under(&it->ink, stroke);
    }
    it->jumps[index] = snl_best_offer(it, wish, tries, present).jump;
    snl_put_jump(it, it->jumps[index], 1);
}

// In a pass, each jump in turn is lifted, tried in some places near its wish, and put down in the
// legal place that looks best. So nothing can fail, and the work is fixed in advance.
//
// Trying one place for every jump takes time in proportion to `work`. Any board that is small
// enough for a picture gets the most passes and tries, and larger ones get fewer.
bool snl_improve_layout(snl_layout *it, bool is_painted) {
    const int32_t work = it->count ? (int32_t)it->count * it->longest : 1;
    SNL_ASSERT(work > 0 && work < it->rows * it->columns);
    const int32_t passes = snl_clamp((1 << 16) / work, 1, 8);
    const int32_t tries = snl_clamp((1 << 23) / work, 16, 128);
    for (int32_t pass = 0; pass < passes; pass++) {
        for (uint32_t i = 0; i < it->count && snl_spend(it->dealer->call, 1); i++) {
            improve_jump(it, i, tries, is_painted || pass > 0);
        }
    }
    return !it->dealer->call->halt;
}
