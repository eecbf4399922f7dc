#include "chance/sweep.h"

// Adds to `sum` each roll's weight times the total where the roll leads. The smallest roll comes
// last, because its total has only just been stored and may not be ready. The first loop relies on
// a roll from below the home stretch landing on from + roll.
SNL_SPECIALISED snl_wide add_rolls(const snl_model *model, uint32_t square, const snl_wide *totals,
                                   snl_wide sum) {
    const snl_die *die = model->board->die;
    const uint32_t *stops = model->stops + square;
    if (square < model->home_stretch) {
        for (size_t i = die->count; i-- > 0;) {
            sum = snl_wide_add_product(sum, snl_wide_small(die->weights[i]),
                                       totals[stops[die->rolls[i]]]);
        }
        return sum;
    }
    for (uint32_t i = die->count; i-- > 0;) {
        sum = snl_wide_add_product(sum, snl_wide_small(die->weights[i]),
                                   totals[snl_model_next(model, square, i)]);
    }
    return sum;
}

// Equation (2). With W the die's total weight, and the sums over rolls,
//
//     x(s) = (W gain(s) + sum of weight * x(next)) / W
//
// If `next` is a hub, a trap or a higher square, its total is known. Otherwise `next` is s itself.
// That term is taken to the left side, so the divisor becomes the weight of the rolls that leave s.
//
// Sums use the die's whole-number weights and divide once: a rounded 1/6 would err the same way on
// every move, which shows after millions of them.
bool snl_sweep(const snl_model *model, const snl_gain *gain, snl_wide *totals, snl_wide *from_hubs,
               snl_call *call) {
    const uint32_t last = model->board->squares;
    const uint64_t steps = snl_steps_per_square(model);
    const snl_wide all_rolls = snl_wide_small(model->board->die->total_weight);
    totals[last] = snl_wide_small(gain->at_finish);
    for (uint32_t square = 0; model->at_risk && square < last && snl_spend(call, 2); square++) {
        if (!snl_set_has(model->can_finish, square)) {
            totals[square] = snl_wide_small(gain->at_trap);
        }
    }
    for (uint32_t square = last; square-- > 0 && snl_spend(call, steps);) {
        if (!snl_set_has(model->can_finish, square)) {
            continue;
        }
        const snl_wide gained = snl_wide_times(
            all_rolls, gain->by_square ? gain->by_square[square] : snl_wide_small(gain->per_move));
        if (snl_set_has(model->hub_set, square)) {
            *from_hubs++ = snl_wide_over(add_rolls(model, square, totals, gained), all_rolls);
        } else {
            totals[square] = snl_wide_small(0); // so that a move that stays here adds nothing
            totals[square] = snl_wide_over(add_rolls(model, square, totals, gained),
                                           snl_wide_small(snl_leaving_weight(model, square)));
        }
    }
    return !call->halt;
}
