#include "chance/chance.h"

#include "chance/sweep.h"

#include <float.h>

bool snl_check_chance_limits(const snl_board *board, uint32_t snakes, snl_call *call) {
    if (snakes > SNL_MAX_CHANCE_SNAKES) {
        return snl_fail(call, "the board has %u snakes; the limit for chance figures is %d", snakes,
                        SNL_MAX_CHANCE_SNAKES);
    }
    const uint64_t cost = snl_chance_work(board) * (snakes + board->die->largest);
    return cost <= SNL_MAX_CHANCE_COST ||
           snl_fail(call,
                    "the board is too large for chance figures: squares x rolls x (snakes + "
                    "largest roll) is %llu, and the limit is %d (10^9)",
                    (unsigned long long)cost, SNL_MAX_CHANCE_COST);
}

bool snl_chance_open(snl_chance *chance, const snl_board *board, snl_call *call) {
    if (chance->call) {
        return true;
    }
    if (!snl_check_chance_limits(board, snl_board_count_jumps(board).snakes, call) ||
        !snl_model_create(&chance->model, board, call)) {
        return false;
    }
    chance->call = call;
    return true;
}

bool snl_solve_finish(snl_chance *chance) {
    if (chance->model.at_risk && !chance->finish) {
        chance->finish =
            snl_solve_totals(&chance->model, &(snl_gain){.at_finish = 1}, chance->call);
    }
    return !chance->call->halt;
}

// A move counts only in the games that go on to finish.
bool snl_solve_moves(snl_chance *chance) {
    if (snl_solve_finish(chance) && !chance->moves) {
        const snl_gain gain = {.by_square = chance->finish, .per_move = 1};
        chance->moves = snl_solve_totals(&chance->model, &gain, chance->call);
    }
    return !chance->call->halt;
}

static bool is_at_risk(const snl_chance *chance, uint32_t square) {
    return chance->model.at_risk && snl_set_has(chance->model.at_risk, square);
}

bool snl_finish_probability(snl_chance *chance, uint32_t square, double *probability) {
    if (!snl_can_finish(chance, square) || !is_at_risk(chance, square)) {
        *probability = snl_can_finish(chance, square);
        return true;
    }
    if (!snl_solve_finish(chance)) {
        return false;
    }
    *probability = fmin(snl_wide_to_double(chance->finish[square]), 1 - DBL_EPSILON / 2);
    return true;
}

static double solved_mean(const snl_chance *chance, uint32_t square) {
    return snl_wide_to_double(snl_wide_mean_from(chance, square));
}

bool snl_mean_moves_from(snl_chance *chance, uint32_t square, double *mean) {
    if (!snl_solve_moves(chance)) {
        return false;
    }
    *mean = solved_mean(chance, square);
    return true;
}

bool snl_mean_moves(snl_chance *chance, double *mean) {
    snl_model *model = &chance->model;
    const uint32_t start = model->board->start;
    if (is_at_risk(chance, start) || start == model->board->squares) {
        return snl_mean_moves_from(chance, start, mean);
    }
    // Every game finishes, so the hubs' own rows hold all that is needed.
    const snl_hubs *hubs = &model->hubs;
    snl_wide *moves = snl_model_factor(model, chance->call)
                          ? snl_take(chance->call, hubs->count, sizeof *moves)
                          : NULL;
    if (!moves) {
        return false;
    }
    for (uint32_t hub = 0; hub < hubs->count; hub++) {
        moves[hub] = snl_hub_row(hubs, hub)[hubs->count + 1];
    }
    snl_hubs_solve(hubs, moves);
    *mean = snl_wide_to_double(moves[model->start_hub]);
    return true;
}

// What the move from `square` adds to the variance, times the chance of finishing.
static snl_wide variance_of_move(const snl_chance *chance, uint32_t square) {
    const double huge = 1e100; // keeps the squares finite
    const snl_die *die = chance->model.board->die;
    const double here = fmin(solved_mean(chance, square), huge);
    snl_wide sum = {.value = 0};
    for (uint32_t i = 0; i < die->count; i++) {
        const uint32_t to = snl_model_next(&chance->model, square, i);
        if (snl_can_finish(chance, to)) {
            const double surprise = 1 + (fmin(solved_mean(chance, to), huge) - here);
            sum = snl_wide_add_product(sum, snl_wide_of(die->weights[i] * surprise * surprise),
                                       snl_finish_from(chance, to));
        }
    }
    return snl_wide_over(sum, snl_wide_small(die->total_weight));
}

static bool sum_variance_of_moves(snl_chance *chance, double *variance) {
    const snl_board *board = chance->model.board;
    const snl_mark before = snl_mark_now(chance->call);
    snl_wide *gains = snl_take(chance->call, board->squares, sizeof *gains);
    for (uint32_t square = 0; gains && square < board->squares; square++) {
        if (snl_can_finish(chance, square)) {
            gains[square] = variance_of_move(chance, square);
        }
    }
    snl_wide total;
    if (!gains ||
        !snl_solve_start(&chance->model, &(snl_gain){.by_square = gains}, chance->call, &total)) {
        return false;
    }
    *variance = snl_wide_to_double(snl_wide_over(total, snl_finish_from(chance, board->start)));
    snl_rewind(chance->call, before);
    return true;
}

// The usual E[T^2] - E[T]^2 loses its digits when all games are nearly as long as each other.
// Summing each move's variance does not, but subtracts means, and so fails when those are vast.
// The first is therefore refined by the second where it is weak and the two agree.
bool snl_stddev_moves(snl_chance *chance, double *deviation) {
    const uint32_t start = chance->model.board->start;
    *deviation = 0;
    if (start == chance->model.board->squares) {
        return true;
    }
    snl_wide pairs; // E[T(T + 1) / 2], times the chance of finishing
    if (!snl_solve_moves(chance) ||
        !snl_solve_start(&chance->model, &(snl_gain){.by_square = chance->moves}, chance->call,
                         &pairs)) {
        return false;
    }
    const snl_wide moves = chance->moves[start];
    const snl_wide mean = snl_wide_mean_from(chance, start);
    const double plain_mean = snl_wide_to_double(mean);
    // The variance over the squared mean.
    const snl_wide half_ratio = snl_wide_over(snl_wide_over(pairs, moves), mean);
    const double spread = 2 * snl_wide_to_double(half_ratio) - 1 / plain_mean - 1;
    *deviation = plain_mean * sqrt(fmax(spread, 0));
    if (spread < 1e-3 && plain_mean < 1e12) {
        double variance = 0;
        if (!sum_variance_of_moves(chance, &variance)) {
            return false;
        }
        if (fabs(variance / plain_mean / plain_mean - spread) < 1e-9) {
            *deviation = sqrt(variance);
        }
    }
    return true;
}
