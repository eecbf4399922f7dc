#include "chance/sweep.h"

// Adds the totals after each roll, by weight. The nearest comes last: it was only just stored.
SNL_SPECIALISED snl_wide add_rolls(const snl_chain *chain, uint32_t square, const snl_wide *totals,
                                   snl_wide sum) {
    const snl_die *die = chain->board->die;
    const uint32_t *stops = chain->stops + square;
    if (square < chain->home_stretch) {
        for (size_t i = die->count; i-- > 0;) {
            sum = snl_wide_add_product(sum, snl_wide_small(die->weights[i]),
                                       totals[stops[die->rolls[i]]]);
        }
        return sum;
    }
    for (uint32_t i = die->count; i-- > 0;) {
        sum = snl_wide_add_product(sum, snl_wide_small(die->weights[i]),
                                   totals[snl_chain_next(chain, square, i)]);
    }
    return sum;
}

// Sums use the die's whole weights and divide once: a rounded 1/6 would err the same way on every
// move, which shows after millions of them.
void snl_sweep(const snl_chain *chain, const snl_gain *gain, snl_wide *totals,
               snl_wide *from_hubs) {
    const uint32_t last = chain->board->squares;
    const snl_wide all_rolls = snl_wide_small(chain->board->die->total_weight);
    totals[last] = snl_wide_small(gain->at_finish);
    for (uint32_t square = 0; chain->at_risk && square < last; square++) {
        if (!snl_set_has(chain->can_finish, square)) {
            totals[square] = snl_wide_small(gain->at_trap);
        }
    }
    for (uint32_t square = last; square-- > 0;) {
        if (!snl_set_has(chain->can_finish, square)) {
            continue;
        }
        const snl_wide gained = snl_wide_times(
            all_rolls, gain->by_square ? gain->by_square[square] : snl_wide_small(gain->per_move));
        if (snl_set_has(chain->hub_set, square)) {
            *from_hubs++ = snl_wide_over(add_rolls(chain, square, totals, gained), all_rolls);
        } else {
            totals[square] = snl_wide_small(0); // so that a move that stays here adds nothing
            totals[square] = snl_wide_over(add_rolls(chain, square, totals, gained),
                                           snl_wide_small(snl_chain_leaving_weight(chain, square)));
        }
    }
}

// Returns totals that are right for the hubs only. `*scratch` has room for a number for each hub.
static snl_wide *solve_hub_totals(const snl_chain *chain, const snl_gain *gain, snl_call *call,
                                  snl_wide **scratch) {
    const uint32_t count = chain->hubs.count;
    snl_wide *totals = snl_take(call, chain->board->squares + 1 + count, sizeof *totals);
    if (!totals) {
        return NULL;
    }
    snl_wide *from_hubs = *scratch = totals + chain->board->squares + 1;
    for (uint32_t hub = 0; hub < count; hub++) {
        totals[chain->hub_squares[hub]] = snl_wide_small(0);
    }
    snl_sweep(chain, gain, totals, from_hubs);
    snl_hubs_solve(&chain->hubs, from_hubs);
    for (uint32_t hub = 0; hub < count; hub++) {
        totals[chain->hub_squares[hub]] = from_hubs[hub];
    }
    return totals;
}

snl_wide *snl_solve_totals(snl_chain *chain, const snl_gain *gain, snl_call *call) {
    snl_wide *scratch = NULL;
    snl_wide *totals =
        snl_chain_factor(chain, call) ? solve_hub_totals(chain, gain, call, &scratch) : NULL;
    if (totals) {
        snl_sweep(chain, gain, totals, scratch);
    }
    return totals;
}

bool snl_solve_start(snl_chain *chain, const snl_gain *gain, snl_call *call, snl_wide *total) {
    if (!snl_chain_factor(chain, call)) {
        return false;
    }
    const snl_mark before = snl_mark_now(call);
    snl_wide *scratch = NULL;
    const snl_wide *totals = solve_hub_totals(chain, gain, call, &scratch);
    if (totals) {
        *total = totals[chain->board->start];
    }
    snl_rewind(call, before);
    return totals != NULL;
}
