#include "chance/chance.h"

#include "chance/totals.h"

#include <float.h>

const snl_jump_counts *snl_count_jumps_once(snl_chance *chance, const snl_board *board) {
    if (!chance->is_counted) {
        chance->counts = snl_board_count_jumps(board);
        chance->is_counted = true;
    }
    return &chance->counts;
}

// There is at most a hub for each snake and each square of the home stretch, and one for the start.
// Each costs a pass over the board, and elimination costs the cube of their number.
bool snl_check_chance_limits(snl_chance *chance, const snl_board *board, snl_call *call) {
    const uint32_t snakes = snl_count_jumps_once(chance, board)->snakes;
    if (snakes > SNL_MAX_CHANCE_SNAKES) {
        return snl_refuse(call, "the board has %u snakes; the limit for chance figures is %d",
                          snakes, SNL_MAX_CHANCE_SNAKES);
    }
    const uint64_t cost = snl_chance_work(board) * (snakes + board->die->largest);
    return cost <= SNL_MAX_CHANCE_COST ||
           snl_refuse(call,
                      "the board is too large for chance figures: squares x rolls x (snakes + "
                      "largest roll) is %llu, and the limit is %d (10^9)",
                      (unsigned long long)cost, SNL_MAX_CHANCE_COST);
}

bool snl_chance_open(snl_chance *chance, const snl_board *board, snl_call *call) {
    if (chance->call) {
        return true;
    }
    if (!snl_check_chance_limits(chance, board, call) ||
        !snl_model_create(&chance->model, board, call)) {
        return false;
    }
    chance->call = call;
    return true;
}

// Equation (7): f is the total of a gain of 1 at the finish.
bool snl_solve_finish(snl_chance *chance) {
    if (chance->model.at_risk && !chance->finish) {
        chance->finish =
            snl_solve_totals(&chance->model, &(snl_gain){.at_finish = 1}, chance->call);
    }
    return !chance->call->halt;
}

// Equation (8): a move from s counts only in the games that go on to finish, so its gain is f(s).
bool snl_solve_moves(snl_chance *chance) {
    if (snl_solve_finish(chance) && !chance->moves) {
        const snl_gain gain = {.by_square = chance->finish, .per_move = 1};
        chance->moves = snl_solve_totals(&chance->model, &gain, chance->call);
    }
    return !chance->call->halt;
}

// Equation (4) for a gain of 1 on each move. The b for that gain is already a column of the hubs'
// matrix, so no sweep is needed.
bool snl_solve_hub_means(snl_chance *chance) {
    const snl_hubs *hubs = &chance->model.hubs;
    if (chance->hub_means || !snl_prepare_hubs(&chance->model, chance->call)) {
        return !chance->call->halt;
    }
    SNL_ASSERT(snl_may_keep_memory(&chance->model));
    snl_wide *means = chance->hub_means = snl_take(chance->call, hubs->count, sizeof *means);
    for (uint32_t hub = 0; means && hub < hubs->count; hub++) {
        means[hub] = snl_hub_row(hubs, hub)[snl_moves_column(hubs)];
    }
    return means && snl_hubs_solve(hubs, means, chance->call);
}

bool snl_finish_probability(snl_chance *chance, uint32_t square, double *probability) {
    if (!snl_can_finish(chance, square) || !snl_is_at_risk(&chance->model, square)) {
        *probability = snl_can_finish(chance, square);
        return true;
    }
    if (!snl_solve_finish(chance)) {
        return false;
    }
    const double just_below_one = 1 - DBL_EPSILON / 2;
    *probability = fmin(snl_wide_to_double(chance->finish[square]), just_below_one);
    return true;
}

bool snl_mean_moves_from(snl_chance *chance, uint32_t square, double *mean) {
    if (!snl_solve_moves(chance)) {
        return false;
    }
    *mean = snl_wide_to_double(snl_wide_mean_from(chance, square));
    return true;
}

bool snl_mean_moves(snl_chance *chance, double *mean) {
    const snl_model *model = &chance->model;
    const uint32_t start = model->board->start;
    if (snl_is_at_risk(model, start) || start == model->board->squares) {
        return snl_mean_moves_from(chance, start, mean);
    }
    // Every game finishes, so f is 1 on each square that matters.
    if (!snl_solve_hub_means(chance)) {
        return false;
    }
    *mean = snl_wide_to_double(chance->hub_means[model->start_hub]);
    return true;
}
