#include "chance/lanes.h"

#include "chance/quad.h"
#include "core/base/cpu.h"

// The lanes multiply by a rounded 1/6 where snl_sweep divides. That errs by up to 2^-53 on each
// square passed, always the same way, so by 2^-36 over this many squares. The lanes of a board of
// this size take up to 32 MiB.
enum { MOST_LANE_SQUARES = 1 << 17 };

// A lane holds its value times 2^768, to use more of a double's range. That is an snl_wide of this
// scale. Nothing overflows: a sum is at most the die's total weight, 2^34, times the moves to the
// next hub, which are at most 2^17 squares times 2^34 tries to leave each.
enum { LANE_SCALE = -3 };
static const double lane_one = 0x1p768;

// The sweep gives up if it stores a value between 0 and this. A new value that is not 0 is at least
// a stored one divided by SNL_MOST_TOTAL_WEIGHT, and so at least 2^-994. A double keeps all its
// digits down to 2^-1022.
static const double smallest_safe = 0x1p-960;

enum { MOST_QUADS = SNL_LANES / SNL_QUAD };
typedef uint64_t lane_bits SNL_VECTOR_OF_BYTES(sizeof(snl_quad));

// The columns from `first` up to `end`, for every square.
typedef struct lane_block {
    uint32_t first, end;
    size_t quads; // for each square
    snl_quad *values;
    uint32_t ordinary_below; // squares below this may use sum_ordinary_rolls
    bool avx2;
} lane_block;

SNL_SPECIALISED snl_quad *lanes_of(const lane_block *block, uint32_t square) {
    return block->values + square * block->quads;
}

// Puts `value` in the lane of `column`, if the block has it, and 0 in the others.
SNL_SPECIALISED void set_lanes(const lane_block *block, snl_quad *lanes, uint32_t column,
                               double value) {
    memset(lanes, 0, block->quads * sizeof *lanes);
    if (column >= block->first && column < block->end) {
        lanes[(column - block->first) / SNL_QUAD][(column - block->first) % SNL_QUAD] =
            value * lane_one;
    }
}

// The squares whose values the sweep does not compute: the last, the traps and the hubs.
SNL_SPECIALISED void set_known_lanes(const snl_model *model, const lane_block *block) {
    const uint32_t last = model->board->squares;
    for (uint32_t square = model->at_risk ? 0 : last; square <= last; square++) {
        if (square == last || !snl_set_has(model->can_finish, square)) {
            set_lanes(block, lanes_of(block, square), snl_ending_column(&model->hubs), 1);
        }
    }
    for (uint32_t hub = 0; hub < model->hubs.count; hub++) {
        set_lanes(block, lanes_of(block, model->hub_squares[hub]), hub, 1);
    }
}

// Equation (2) for `square` and the square below it, which share five of their six landings. It
// relies on a roll from below the home stretch landing on from + roll.
SNL_SPECIALISED void sum_ordinary_rolls(const snl_model *model, const lane_block *block,
                                        uint32_t square, const snl_quad *gain, snl_quad *upper,
                                        snl_quad *lower) {
    const double sixth = 1.0 / SNL_ORDINARY_FACES;
    const uint32_t *stops = model->stops + square;
    const snl_quad *to[] = {lanes_of(block, stops[0]), lanes_of(block, stops[1]),
                            lanes_of(block, stops[2]), lanes_of(block, stops[3]),
                            lanes_of(block, stops[4]), lanes_of(block, stops[5]),
                            lanes_of(block, stops[6])};
    for (size_t i = 0; i < block->quads; i++) {
        const snl_quad shared = gain[i] + to[5][i] + to[4][i] + to[3][i] + to[2][i] + to[1][i];
        const snl_quad from_upper = (shared + to[6][i]) * sixth;
        snl_store_quad(&upper[i], &from_upper, block->avx2);
        const snl_quad from_lower = (shared + to[0][i]) * sixth; // to[0] is often `upper`
        snl_store_quad(&lower[i], &from_lower, block->avx2);
    }
}

// Equation (2) for any square that is not a trap.
SNL_SPECIALISED void sum_any_rolls(const snl_model *model, const lane_block *block, uint32_t square,
                                   const snl_quad *gain, snl_quad *result) {
    const snl_die *die = model->board->die;
    const bool is_hub = snl_set_has(model->hub_set, square);
    const snl_quad *sum = gain;
    double leaving = 0;
    for (uint32_t roll = die->count; roll-- > 0;) {
        const uint32_t to = snl_model_next(model, square, roll);
        if (to != square || is_hub) {
            const snl_quad *next = lanes_of(block, to);
            const double weight = die->weights[roll];
            for (size_t i = 0; i < block->quads; i++) {
                const snl_quad more = sum[i] + weight * next[i];
                snl_store_quad(&result[i], &more, block->avx2);
            }
            sum = result;
            leaving += weight;
        }
    }
    for (size_t i = 0; i < block->quads; i++) {
        const snl_quad mean = sum[i] * (1 / leaving);
        snl_store_quad(&result[i], &mean, block->avx2);
    }
}

// Whether some lane has 0 < value < least. Doubles that are not negative sort as their bits do. So
// the top bit of (bits - least_bits) is set if value < least, and that of (bits - 1) if value is 0.
// For a vector wider than a register, compilers make good code of subtraction but not comparison.
SNL_SPECIALISED bool has_lane_below(const lane_block *block, const snl_quad *lanes, double least) {
    uint64_t least_bits = 0;
    memcpy(&least_bits, &least, sizeof least);
    uint64_t found = 0;
    for (size_t i = 0; i < block->quads; i++) {
        const lane_bits tiny = ((lane_bits)lanes[i] - least_bits) & ~((lane_bits)lanes[i] - 1);
        found |= tiny[0] | tiny[1] | tiny[2] | tiny[3];
    }
    return found >> 63;
}

// Converts the lanes to snl_wides. Nearly all are tidy at scale 0: none is too large for that, and
// few are too small.
SNL_SPECIALISED void store_lanes(const lane_block *block, const snl_quad *lanes, snl_wide *row) {
    const bool tidy = !has_lane_below(block, lanes, 0x1p-128 * lane_one);
    for (uint32_t lane = 0; lane < block->end - block->first; lane++) {
        const double value = lanes[lane / SNL_QUAD][lane % SNL_QUAD];
        row[block->first + lane] =
            tidy ? snl_wide_small(value / lane_one)
                 : snl_wide_tidy((snl_wide){.value = value, .scale = LANE_SCALE});
    }
}

// One sweep down the board, for all the block's columns. The sums at a hub's square are stored as
// that hub's row of the matrix, and the square's own lanes stay as set_known_lanes left them.
SNL_SPECIALISED bool sweep_block(const snl_model *model, lane_block block, bool avx2,
                                 snl_call *call) {
    block.avx2 = avx2;
    const snl_die *die = model->board->die;
    const uint32_t last = model->board->squares;
    const uint64_t steps = die->count * block.quads;
    // From one square to the next, a value is divided by at most the die's total weight. So no
    // value within this many squares of the end needs a check for underflow. The 0.01 is for a
    // one-faced die, whose logarithm would be 0.
    const uint32_t safe_squares =
        (uint32_t)((ilogb(lane_one) - ilogb(smallest_safe)) / log2(die->total_weight + 0.01));
    snl_quad gain[MOST_QUADS];
    snl_quad from_hub[MOST_QUADS] = {{0}};
    snl_quad unwanted[MOST_QUADS];
    set_lanes(&block, gain, snl_moves_column(&model->hubs), die->total_weight);
    set_known_lanes(model, &block);
    for (uint32_t square = last, hub = 0; hub < model->hubs.count; hub++) {
        for (const uint32_t hub_square = model->hub_squares[hub]; square > hub_square;) {
            const uint32_t top = --square;
            snl_quad *upper = top == hub_square ? from_hub : lanes_of(&block, top);
            snl_quad *lower = upper;
            if (top < block.ordinary_below && top > hub_square) {
                lower = --square == hub_square ? from_hub : lanes_of(&block, square);
                sum_ordinary_rolls(model, &block, top, gain, upper, lower);
            } else if (top < block.ordinary_below && top > 0) {
                sum_ordinary_rolls(model, &block, top, gain, upper, unwanted);
            } else if (snl_set_has(model->can_finish, top)) {
                sum_any_rolls(model, &block, top, gain, upper);
            } else {
                continue;
            }
            // Only a long board can underflow, or take long enough to need interrupting.
            if (last - square > safe_squares &&
                (has_lane_below(&block, upper, smallest_safe) ||
                 has_lane_below(&block, lower, smallest_safe) || !snl_spend(call, steps))) {
                return false;
            }
        }
        store_lanes(&block, from_hub, snl_hub_row(&model->hubs, hub));
    }
    return snl_spend(call, steps * (last < safe_squares ? last : safe_squares));
}

static bool sweep_block_plainly(const snl_model *model, const lane_block *block, snl_call *call) {
    return sweep_block(model, *block, false, call);
}

#ifdef SNL_HAVE_AVX2
SNL_AVX2 static bool sweep_block_with_avx2(const snl_model *model, const lane_block *block,
                                           snl_call *call) {
    return sweep_block(model, *block, true, call);
}
#endif

// The allocator may align for no more than a double.
static void *take_quads(snl_call *call, size_t count) {
    uint8_t *bytes = snl_take(call, count + 1, sizeof(snl_quad));
    return bytes ? bytes + (0 - (uintptr_t)bytes) % sizeof(snl_quad) : NULL;
}

static bool sweep_block_on_this_cpu(const snl_model *model, const lane_block *block,
                                    snl_call *call) {
#ifdef SNL_HAVE_AVX2
    if (snl_cpu_has_avx2() && snl_accelerate(call, SNL_FAST_AVX2_LANES)) {
        return sweep_block_with_avx2(model, block, call);
    }
#endif
    return sweep_block_plainly(model, block, call);
}

bool snl_fill_columns_in_lanes(snl_lanes *lanes, const snl_model *model, uint32_t first,
                               uint32_t end, snl_call *call) {
    SNL_ASSERT(first < end && end - first <= SNL_LANES);
    const snl_board *board = model->board;
    SNL_ASSERT(smallest_safe / board->die->total_weight >= 0x1p-1022);
    if (board->squares > MOST_LANE_SQUARES || !snl_allows(call, SNL_FAST_LANES)) {
        return false;
    }
    const size_t quads = (end - first + SNL_QUAD - 1) / SNL_QUAD;
    if (!lanes->values) {
        lanes->values = take_quads(call, (board->squares + 1) * quads);
    }
    const bool ordinary = snl_die_is_ordinary(board->die) && !model->at_risk &&
                          snl_accelerate(call, SNL_FAST_ORDINARY_LANES);
    const lane_block block = {.first = first,
                              .end = end,
                              .quads = quads,
                              .values = lanes->values,
                              .ordinary_below = ordinary ? model->home_stretch : 0};
    return lanes->values && sweep_block_on_this_cpu(model, &block, call) &&
           snl_accelerate(call, SNL_FAST_LANES);
}
