// The plain way takes three snl_sweeps: two for the mean from every square, and one for the pairs.
// But the hubs' means need no sweep, and a square's pairs need only its own mean, so here one sweep
// in plain doubles makes both.
#include "chance/moments.h"

// Multiplying by a rounded 1/6 errs by up to 2^-53 on each square passed, so by 2^-42 on a board of
// this size, within the 1e-12 that variance.c allows. So short a sweep needs no snl_spend.
enum { MOST_MOMENT_SQUARES = 1 << 11 };

// For a token on one square: the mean moves to go, and the part of the pairs that is gained before
// the next hub.
typedef struct square_moments {
    double mean, pairs;
} square_moments;

// Equation (2) twice, with gains of 1 and of the mean, for a square that no move stays on. It
// relies on a roll from below the home stretch landing on from + roll.
static inline square_moments moments_before_stretch(const snl_model *model, const double *chances,
                                                    uint32_t square, const square_moments *values) {
    const snl_die *die = model->board->die;
    square_moments sum = {.mean = 1};
    for (size_t i = die->count; i-- > 0;) {
        const square_moments *next = &values[model->stops[square + die->rolls[i]]];
        sum.mean += chances[i] * next->mean;
        sum.pairs += chances[i] * next->pairs;
    }
    sum.pairs += sum.mean;
    return sum;
}

// The same for any square.
static square_moments moments_in_stretch(const snl_model *model, uint32_t square,
                                         const square_moments *values) {
    const snl_die *die = model->board->die;
    const bool is_hub = snl_set_has(model->hub_set, square);
    square_moments sum = {.mean = die->total_weight};
    double leaving = 0;
    for (uint32_t i = 0; i < die->count; i++) {
        const uint32_t to = snl_model_next(model, square, i);
        if (to != square || is_hub) {
            sum.mean += die->weights[i] * values[to].mean;
            sum.pairs += die->weights[i] * values[to].pairs;
            leaving += die->weights[i];
        }
    }
    const double mean = sum.mean / leaving;
    return (square_moments){.mean = mean,
                            .pairs = (die->total_weight * mean + sum.pairs) / leaving};
}

// Sets `from_hubs` to the pairs gained from each hub to the next, which is b in equation (4).
static void sweep_moments(const snl_chance *chance, square_moments *values, snl_wide *from_hubs) {
    const snl_model *model = &chance->model;
    const snl_die *die = model->board->die;
    double chances[SNL_MAX_ROLL];
    for (uint32_t i = 0; i < die->count; i++) {
        chances[i] = die->weights[i] / die->total_weight;
    }
    uint32_t square = model->board->squares;
    values[square] = (square_moments){.mean = 0};
    for (uint32_t hub = 0; hub < model->hubs.count; hub++) {
        values[model->hub_squares[hub]] = (square_moments){.mean = chance->hub_means[hub].value};
    }
    for (uint32_t hub = 0; hub < model->hubs.count;) {
        const square_moments here = --square < model->home_stretch
                                        ? moments_before_stretch(model, chances, square, values)
                                        : moments_in_stretch(model, square, values);
        if (square == model->hub_squares[hub]) {
            from_hubs[hub++] = snl_wide_of(here.pairs);
        } else {
            values[square] = here;
        }
    }
}

// Means at scale 0 are below 2^128, so the sweep cannot overflow. It cannot underflow either, since
// none of its values is between 0 and 1.
static bool hub_means_are_doubles(const snl_chance *chance) {
    bool small = true;
    for (uint32_t hub = 0; hub < chance->model.hubs.count; hub++) {
        small &= chance->hub_means[hub].scale == 0;
    }
    return small;
}

bool snl_find_moments_in_doubles(snl_chance *chance, snl_moments *moments) {
    snl_model *model = &chance->model;
    snl_call *call = chance->call;
    if (model->at_risk || model->board->squares > MOST_MOMENT_SQUARES ||
        !snl_solve_hub_means(chance) || !hub_means_are_doubles(chance) ||
        !snl_accelerate(call, SNL_FAST_MOMENTS)) {
        return false;
    }
    const snl_mark before = snl_begin_scratch(model, call);
    square_moments *values = snl_take(call, model->board->squares + 1, sizeof *values);
    snl_wide *pairs = snl_take(call, model->hubs.count, sizeof *pairs);
    if (values && pairs) {
        sweep_moments(chance, values, pairs);
        snl_hubs_solve(&model->hubs, pairs, call);
        *moments = (snl_moments){.mean = chance->hub_means[model->start_hub],
                                 .pairs = pairs[model->start_hub]};
    }
    return snl_end_scratch(model, call, before);
}
