#include "chance/totals.h"

#include "chance/lanes.h"

// A total for each square, and after them a number for each hub.
static snl_wide *take_totals(const snl_model *model, snl_call *call) {
    return snl_take(call, model->board->squares + 1 + model->hubs.count, sizeof(snl_wide));
}

static snl_wide *from_hubs_in(const snl_model *model, snl_wide *totals) {
    return totals + model->board->squares + 1;
}

// Equation (3). A column is a total over the way from each hub to the next. In hub j's column,
// reaching j is worth 1 and nothing else counts. In the ending column, reaching a trap or the last
// square is worth 1. In the moves column, each move is worth 1.
static void fill_column(const snl_model *model, uint32_t column, snl_wide *totals, snl_call *call) {
    const snl_hubs *hubs = &model->hubs;
    const bool ending = column == snl_ending_column(hubs);
    const snl_gain gain = {
        .per_move = column == snl_moves_column(hubs), .at_finish = ending, .at_trap = ending};
    snl_wide *from_hubs = from_hubs_in(model, totals);
    for (uint32_t hub = 0; hub < hubs->count; hub++) {
        totals[model->hub_squares[hub]] = snl_wide_small(hub == column);
    }
    if (snl_sweep(model, &gain, totals, from_hubs, call)) {
        for (uint32_t hub = 0; hub < hubs->count; hub++) {
            snl_hub_row(hubs, hub)[column] = from_hubs[hub];
        }
    }
}

static bool fill_matrix(snl_model *model, snl_call *call) {
    const uint32_t columns = (uint32_t)snl_hub_row_size(&model->hubs);
    const snl_mark before = snl_begin_scratch(model, call);
    snl_lanes lanes = {.values = NULL};
    snl_wide *totals = NULL;
    for (uint32_t first = 0; first < columns && !call->halt; first += SNL_LANES) {
        const uint32_t end = columns - first < SNL_LANES ? columns : first + SNL_LANES;
        if (snl_fill_columns_in_lanes(&lanes, model, first, end, call)) {
            continue;
        }
        totals = totals ? totals : take_totals(model, call);
        for (uint32_t column = first; column < end && !call->halt; column++) {
            fill_column(model, column, totals, call);
        }
    }
    return snl_end_scratch(model, call, before);
}

bool snl_prepare_hubs(snl_model *model, snl_call *call) {
    snl_hubs *hubs = &model->hubs;
    if (hubs->matrix) {
        return !call->halt;
    }
    if (!snl_model_list_hubs(model, call)) {
        return false;
    }
    hubs->matrix = snl_take(call, hubs->count * snl_hub_row_size(hubs), sizeof(snl_wide));
    return hubs->matrix && fill_matrix(model, call) && snl_hubs_factor(hubs, call);
}

// A sweep with every hub worth 0 gives b, and then equation (4) gives the hubs' totals. The totals
// of the other squares are wrong until another sweep is made.
static snl_wide *solve_hub_totals(const snl_model *model, const snl_gain *gain, snl_call *call) {
    snl_wide *totals = take_totals(model, call);
    if (!totals) {
        return NULL;
    }
    snl_wide *from_hubs = from_hubs_in(model, totals);
    for (uint32_t hub = 0; hub < model->hubs.count; hub++) {
        totals[model->hub_squares[hub]] = snl_wide_small(0);
    }
    if (!snl_sweep(model, gain, totals, from_hubs, call) ||
        !snl_hubs_solve(&model->hubs, from_hubs, call)) {
        return NULL;
    }
    for (uint32_t hub = 0; hub < model->hubs.count; hub++) {
        totals[model->hub_squares[hub]] = from_hubs[hub];
    }
    return totals;
}

snl_wide *snl_solve_totals(snl_model *model, const snl_gain *gain, snl_call *call) {
    SNL_ASSERT(snl_may_keep_memory(model));
    snl_wide *totals = snl_prepare_hubs(model, call) ? solve_hub_totals(model, gain, call) : NULL;
    return totals && snl_sweep(model, gain, totals, from_hubs_in(model, totals), call) ? totals
                                                                                       : NULL;
}

bool snl_solve_start(snl_model *model, const snl_gain *gain, snl_call *call, snl_wide *total) {
    if (!snl_prepare_hubs(model, call)) {
        return false;
    }
    SNL_ASSERT(snl_set_has(model->hub_set, model->board->start));
    const snl_mark before = snl_begin_scratch(model, call);
    const snl_wide *totals = solve_hub_totals(model, gain, call);
    *total = totals ? totals[model->board->start] : snl_wide_small(0);
    return snl_end_scratch(model, call, before);
}
