// Each column of the hubs' matrix is one snl_sweep. That is most of the work of a mean, so where
// plain doubles are enough, a second sweep here does many columns at once, in vector lanes.
#include "chance/excursions.h"

#include "chance/sweep.h"

// Past MOST_LANE_SQUARES the lanes would take too much memory, and their rounded 1/6 would show.
enum { MOST_PAIRS = 16, MOST_LANE_SQUARES = 1 << 17 };

// Lanes count in units of 2^-768, which is this scale of an snl_wide, to use more of a double's
// range.
enum { LANE_SCALE = -3 };
static const double lane_one = 0x1p768;

// No move has a chance below 2^-34, so a value must pass below this before it can underflow.
static const double smallest_safe = 0x1p-960;

// GCC's and Clang's portable vector type.
typedef double lane_pair SNL_VECTOR_OF_BYTES(2 * sizeof(double));

// The columns from `first` up to `end`, for every square.
typedef struct lane_block {
    uint32_t first, end;
    size_t pairs; // for each square
    lane_pair *values;
} lane_block;

static void fill_column(const snl_model *model, uint32_t column, snl_wide *totals) {
    const uint32_t count = model->hubs.count;
    snl_wide *from_hubs = totals + model->board->squares + 1;
    for (uint32_t hub = 0; hub < count; hub++) {
        totals[model->hub_squares[hub]] = snl_wide_small(hub == column);
    }
    const snl_gain gain = {
        .per_move = column == count + 1, .at_finish = column == count, .at_trap = column == count};
    snl_sweep(model, &gain, totals, from_hubs);
    for (uint32_t hub = 0; hub < count; hub++) {
        snl_hub_row(&model->hubs, hub)[column] = from_hubs[hub];
    }
}

static inline lane_pair *lanes_of(const lane_block *block, uint32_t square) {
    return block->values + square * block->pairs;
}

// Puts `value` in the lane of `column`, if the block has it, and 0 in the others.
static void set_lanes(const lane_block *block, lane_pair *lanes, uint32_t column, double value) {
    memset(lanes, 0, block->pairs * sizeof *lanes);
    if (column >= block->first && column < block->end) {
        lanes[(column - block->first) / 2][(column - block->first) % 2] = value * lane_one;
    }
}

static void set_known_lanes(const snl_model *model, const lane_block *block) {
    const uint32_t last = model->board->squares;
    for (uint32_t square = model->at_risk ? 0 : last; square <= last; square++) {
        if (square == last || !snl_set_has(model->can_finish, square)) {
            set_lanes(block, lanes_of(block, square), model->hubs.count, 1);
        }
    }
    for (uint32_t hub = 0; hub < model->hubs.count; hub++) {
        set_lanes(block, lanes_of(block, model->hub_squares[hub]), hub, 1);
    }
}

// For `square` and the square below it, which share five of their six landings.
SNL_SPECIALISED void sum_ordinary_rolls(const snl_model *model, const lane_block *block,
                                        uint32_t square, const lane_pair *gain, lane_pair *upper,
                                        lane_pair *lower) {
    const double sixth = 1.0 / SNL_ORDINARY_FACES;
    const uint32_t *stops = model->stops + square;
    const lane_pair *to[] = {lanes_of(block, stops[0]), lanes_of(block, stops[1]),
                             lanes_of(block, stops[2]), lanes_of(block, stops[3]),
                             lanes_of(block, stops[4]), lanes_of(block, stops[5]),
                             lanes_of(block, stops[6])};
    for (size_t i = 0; i < block->pairs; i++) {
        const lane_pair shared = gain[i] + to[5][i] + to[4][i] + to[3][i] + to[2][i] + to[1][i];
        upper[i] = (shared + to[6][i]) * sixth;
        lower[i] = (shared + to[0][i]) * sixth; // often upper[i] itself
    }
}

static void sum_any_rolls(const snl_model *model, const lane_block *block, uint32_t square,
                          const lane_pair *gain, lane_pair *result) {
    const snl_die *die = model->board->die;
    const bool is_hub = snl_set_has(model->hub_set, square);
    const lane_pair *sum = gain;
    double leaving = 0;
    for (uint32_t roll = die->count; roll-- > 0;) {
        const uint32_t to = snl_model_next(model, square, roll);
        if (to != square || is_hub) {
            const lane_pair *next = lanes_of(block, to);
            const double weight = die->weights[roll];
            for (size_t i = 0; i < block->pairs; i++) {
                result[i] = sum[i] + weight * next[i];
            }
            sum = result;
            leaving += weight;
        }
    }
    for (size_t i = 0; i < block->pairs; i++) {
        result[i] = sum[i] * (1 / leaving);
    }
}

static inline bool near_underflow(const lane_pair *lanes, size_t pairs) {
    typedef int64_t lane_flags SNL_VECTOR_OF_BYTES(sizeof(lane_pair));
    lane_flags tiny_bits = {0};
    for (size_t i = 0; i < pairs; i++) {
        tiny_bits |= (lane_flags)lanes[i] & (lane_flags)(lanes[i] < smallest_safe);
    }
    return (tiny_bits[0] | tiny_bits[1]) != 0;
}

static void store_lanes(const lane_block *block, const lane_pair *lanes, snl_wide *row) {
    for (uint32_t lane = 0; lane < block->end - block->first; lane++) {
        const double value = lanes[lane / 2][lane % 2];
        // Dividing gives most values their tidy scale at once, but the smallest would underflow.
        const int divides = (value >= 1) | (value <= 0);
        row[block->first + lane] =
            divides ? snl_wide_of(value / lane_one)
                    : snl_wide_tidy((snl_wide){.value = value, .scale = LANE_SCALE});
    }
}

// Fills the block's columns of the matrix, or returns false if doubles cannot hold them.
static bool fill_block(const snl_model *model, const lane_block *block) {
    const snl_die *die = model->board->die;
    const uint32_t last = model->board->squares;
    const uint32_t ordinary_below =
        snl_die_is_ordinary(die) && !model->at_risk ? model->home_stretch : 0;
    // From one square to the next, a value shrinks by the die's total weight at most.
    const uint32_t safe_squares =
        (uint32_t)((ilogb(lane_one) - ilogb(smallest_safe)) / log2(die->total_weight + 0.01));
    lane_pair gain[MOST_PAIRS];
    lane_pair from_hub[MOST_PAIRS] = {{0}};
    lane_pair unwanted[MOST_PAIRS];
    set_lanes(block, gain, model->hubs.count + 1, die->total_weight);
    set_known_lanes(model, block);
    for (uint32_t square = last, hub = 0; hub < model->hubs.count; hub++) {
        for (const uint32_t hub_square = model->hub_squares[hub]; square > hub_square;) {
            const uint32_t top = --square;
            lane_pair *upper = top == hub_square ? from_hub : lanes_of(block, top);
            lane_pair *lower = upper;
            if (top < ordinary_below && top > hub_square) {
                lower = --square == hub_square ? from_hub : lanes_of(block, square);
                sum_ordinary_rolls(model, block, top, gain, upper, lower);
            } else if (top < ordinary_below && top > 0) {
                sum_ordinary_rolls(model, block, top, gain, upper, unwanted);
            } else if (snl_set_has(model->can_finish, top)) {
                sum_any_rolls(model, block, top, gain, upper);
            }
            if (last - square > safe_squares &&
                (near_underflow(upper, block->pairs) || near_underflow(lower, block->pairs))) {
                return false;
            }
        }
        store_lanes(block, from_hub, snl_hub_row(&model->hubs, hub));
    }
    return true;
}

// The allocator may align for no more than a double.
static lane_pair *take_lane_pairs(snl_call *call, size_t count) {
    uint8_t *bytes = snl_take(call, count + 1, sizeof(lane_pair));
    return bytes ? (void *)(bytes + (0 - (uintptr_t)bytes) % sizeof(lane_pair)) : NULL;
}

bool snl_fill_hub_rows(const snl_model *model, snl_call *call) {
    const snl_mark before = snl_mark_now(call);
    const uint32_t squares = model->board->squares;
    const uint32_t columns = (uint32_t)snl_hub_row_size(&model->hubs);
    const uint32_t width = columns < 2 * MOST_PAIRS ? columns : 2 * MOST_PAIRS;
    lane_block block = {.pairs = (width + 1) / 2};
    if (squares <= MOST_LANE_SQUARES) {
        block.values = take_lane_pairs(call, (squares + 1) * block.pairs);
    }
    snl_wide *totals = NULL;
    for (; block.first < columns && !call->halt; block.first = block.end) {
        block.end = columns - block.first < width ? columns : block.first + width;
        block.pairs = (block.end - block.first + 1) / 2;
        if (block.values && fill_block(model, &block)) {
            continue;
        }
        totals = totals ? totals : snl_take(call, squares + 1 + columns, sizeof *totals);
        for (uint32_t column = block.first; totals && column < block.end; column++) {
            fill_column(model, column, totals);
        }
    }
    snl_rewind(call, before);
    return !call->halt;
}
