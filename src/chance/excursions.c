// Each column of the hubs' matrix is one snl_sweep. That is most of the work of a mean, so where
// plain doubles are enough, a second sweep here does LANES columns at once, as vector code.
#include "chance/excursions.h"

#include "chance/sweep.h"

// Past MOST_LANE_SQUARES the lanes would take too much memory, and their rounded 1/6 would show.
enum { LANES = 8, MOST_LANE_SQUARES = 1 << 17 };

// No move has a chance below 2^-34, so a value must pass through here before it can underflow.
static const double too_small = 0x1p-900;

typedef struct lane_values {
    double of[LANES];
} lane_values;

static void fill_column(const snl_chain *chain, uint32_t column, snl_wide *totals) {
    const uint32_t count = chain->hubs.count;
    snl_wide *from_hubs = totals + chain->board->squares + 1;
    for (uint32_t hub = 0; hub < count; hub++) {
        totals[chain->hub_squares[hub]] = snl_wide_small(hub == column);
    }
    const snl_gain gain = {
        .per_move = column == count + 1, .at_finish = column == count, .at_trap = column == count};
    snl_sweep(chain, &gain, totals, from_hubs);
    for (uint32_t hub = 0; hub < count; hub++) {
        snl_hub_row(&chain->hubs, hub)[column] = from_hubs[hub];
    }
}

// `value` in the lane of `column`, if the lanes from `first` on include it.
static lane_values in_lane(uint32_t first, uint32_t column, double value) {
    lane_values lanes = {.of = {0}};
    if (column - first < LANES) {
        lanes.of[column - first] = value;
    }
    return lanes;
}

static void set_known_lanes(const snl_chain *chain, uint32_t first, lane_values *values) {
    const uint32_t last = chain->board->squares;
    values[last] = in_lane(first, chain->hubs.count, 1);
    for (uint32_t square = 0; chain->at_risk && square < last; square++) {
        values[square] = values[last]; // for the traps; the sweep overwrites the others
    }
    for (uint32_t hub = 0; hub < chain->hubs.count; hub++) {
        values[chain->hub_squares[hub]] = in_lane(first, hub, 1);
    }
}

// The weighted sum over the moves from `square`, plus `gain`, times `factor`.
SNL_SPECIALISED lane_values sum_lanes(const snl_chain *chain, bool six_plain_rolls, uint32_t square,
                                      const lane_values *values, const lane_values *gain,
                                      double factor) {
    const snl_die *die = chain->board->die;
    lane_values sum = *gain;
    if (six_plain_rolls) {
        const uint32_t *to = chain->stops + square;
        const double *a = values[to[6]].of, *b = values[to[5]].of, *c = values[to[4]].of;
        const double *d = values[to[3]].of, *e = values[to[2]].of, *f = values[to[1]].of;
#pragma GCC unroll 4
        for (uint32_t lane = 0; lane < LANES; lane++) {
            sum.of[lane] =
                (sum.of[lane] + a[lane] + b[lane] + c[lane] + d[lane] + e[lane] + f[lane]) * factor;
        }
        return sum;
    }
    for (uint32_t i = die->count; i-- > 0;) {
        const double *next = values[snl_chain_next(chain, square, i)].of;
        for (uint32_t lane = 0; lane < LANES; lane++) {
            sum.of[lane] += die->weights[i] * next[lane];
        }
    }
    for (uint32_t lane = 0; lane < LANES; lane++) {
        sum.of[lane] *= factor;
    }
    return sum;
}

static bool any_too_small(const lane_values *lanes) {
    double found = 0;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        found += lanes->of[lane] < too_small ? lanes->of[lane] : 0;
    }
    return found > 0;
}

// Fills the columns from `first` up to `end`, or returns false if doubles cannot hold them.
static bool fill_lanes(const snl_chain *chain, uint32_t first, uint32_t end, lane_values *values) {
    const snl_die *die = chain->board->die;
    const uint32_t plain_below = snl_die_is_ordinary(die) ? chain->home_stretch : 0;
    const lane_values gain = in_lane(first, chain->hubs.count + 1, die->total_weight);
    const double per_weight = 1 / die->total_weight;
    set_known_lanes(chain, first, values);
    for (uint32_t square = chain->board->squares, hub = chain->hubs.count; hub > 0;) {
        if (!snl_set_has(chain->can_finish, --square)) {
            continue;
        }
        const bool is_hub = snl_set_has(chain->hub_set, square);
        double factor = per_weight;
        if (square >= chain->home_stretch && !is_hub) {
            values[square] = (lane_values){.of = {0}}; // so that a move that stays adds nothing
            factor = 1 / snl_chain_leaving_weight(chain, square);
        }
        const lane_values sum =
            sum_lanes(chain, square < plain_below, square, values, &gain, factor);
        if (any_too_small(&sum)) {
            return false;
        }
        if (is_hub) {
            snl_wide *row = snl_hub_row(&chain->hubs, --hub);
            for (uint32_t column = first; column < end; column++) {
                row[column] = snl_wide_of(sum.of[column - first]);
            }
        } else {
            values[square] = sum;
        }
    }
    return true;
}

bool snl_fill_hub_rows(const snl_chain *chain, snl_arena *arena) {
    const snl_mark before = arena->now;
    const uint32_t squares = chain->board->squares;
    const uint32_t columns = (uint32_t)snl_hub_row_size(&chain->hubs);
    lane_values *values =
        squares <= MOST_LANE_SQUARES ? snl_arena_take(arena, squares + 1, sizeof *values) : NULL;
    snl_wide *totals = NULL;
    for (uint32_t first = 0; first < columns && !arena->exhausted; first += LANES) {
        const uint32_t end = columns - first < LANES ? columns : first + LANES;
        if (values && fill_lanes(chain, first, end, values)) {
            continue;
        }
        totals = totals ? totals : snl_arena_take(arena, squares + 1 + columns, sizeof *totals);
        for (uint32_t column = first; totals && column < end; column++) {
            fill_column(chain, column, totals);
        }
    }
    snl_arena_rewind(arena, before);
    return !arena->exhausted;
}
