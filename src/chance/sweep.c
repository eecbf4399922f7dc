#include "chance/sweep.h"

// Adds the totals after each roll, by weight. The nearest comes last: it was only just stored.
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

// Sums use the die's whole weights and divide once: a rounded 1/6 would err the same way on every
// move, which shows after millions of them.
void snl_sweep(const snl_model *model, const snl_gain *gain, snl_wide *totals,
               snl_wide *from_hubs) {
    const uint32_t last = model->board->squares;
    const snl_wide all_rolls = snl_wide_small(model->board->die->total_weight);
    totals[last] = snl_wide_small(gain->at_finish);
    for (uint32_t square = 0; model->at_risk && square < last; square++) {
        if (!snl_set_has(model->can_finish, square)) {
            totals[square] = snl_wide_small(gain->at_trap);
        }
    }
    for (uint32_t square = last; square-- > 0;) {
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
                                           snl_wide_small(snl_model_leaving_weight(model, square)));
        }
    }
}

// Returns totals that are right for the hubs only. `*scratch` has room for a number for each hub.
static snl_wide *solve_hub_totals(const snl_model *model, const snl_gain *gain, snl_call *call,
                                  snl_wide **scratch) {
    const uint32_t count = model->hubs.count;
    snl_wide *totals = snl_take(call, model->board->squares + 1 + count, sizeof *totals);
    if (!totals) {
        return NULL;
    }
    snl_wide *from_hubs = *scratch = totals + model->board->squares + 1;
    for (uint32_t hub = 0; hub < count; hub++) {
        totals[model->hub_squares[hub]] = snl_wide_small(0);
    }
    snl_sweep(model, gain, totals, from_hubs);
    snl_hubs_solve(&model->hubs, from_hubs);
    for (uint32_t hub = 0; hub < count; hub++) {
        totals[model->hub_squares[hub]] = from_hubs[hub];
    }
    return totals;
}

snl_wide *snl_solve_totals(snl_model *model, const snl_gain *gain, snl_call *call) {
    snl_wide *scratch = NULL;
    snl_wide *totals =
        snl_model_factor(model, call) ? solve_hub_totals(model, gain, call, &scratch) : NULL;
    if (totals) {
        snl_sweep(model, gain, totals, scratch);
    }
    return totals;
}

bool snl_solve_start(snl_model *model, const snl_gain *gain, snl_call *call, snl_wide *total) {
    if (!snl_model_factor(model, call)) {
        return false;
    }
    const snl_mark before = snl_mark_now(call);
    snl_wide *scratch = NULL;
    const snl_wide *totals = solve_hub_totals(model, gain, call, &scratch);
    if (totals) {
        *total = totals[model->board->start];
    }
    snl_rewind(call, before);
    return totals != NULL;
}
