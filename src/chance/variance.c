// There are two formulas, and each fails where the other holds. The first, equation (9), uses the
// mean of the squared length. It loses its digits when all games are nearly the same length. The
// second, equation (10), sums the variance of each move. It subtracts one mean from another, and so
// fails when the means are vast. The second is used only if the first is weak and the two agree.
#include "chance/variance.h"

#include "chance/moments.h"
#include "chance/totals.h"

// The *spread* is the variance divided by the squared mean. The first formula subtracts numbers
// near 1, each good to about 1e-12, so a spread below this has under nine correct digits.
static const double weak_spread = 1e-3;

// The second formula needs differences of about 1 between means. If the means are above this, a
// double keeps under four digits of such a difference. But a game that long is a series of waits,
// at most one for each of some 2,000 hubs. So its spread is at least about 1 / 2000, and the first
// formula is good enough.
static const double vast_mean = 1e12;

// A vast mean on some other square can spoil the second formula too. The first formula's spread is
// never wrong by more than this, the accuracy of the means. So if the two spreads differ by more,
// the second is the wrong one.
static const double spread_error = 1e-9;

// Means are capped at this so that their squares stay finite. If the cap changes the second
// formula's result, that result disagrees with the first and is not used.
static const double largest_mean = 1e100;

// Equation (9): at its successive moves, a game of T moves has T, T - 1, ... 1 moves to go, which
// sum to T (T + 1) / 2. So the mean of that sum is the total when each move gains g.
static bool find_moments(snl_chance *chance, snl_moments *moments) {
    if (snl_find_moments_in_doubles(chance, moments)) {
        return true;
    }
    const uint32_t start = chance->model.board->start;
    snl_wide pairs;
    if (!snl_solve_moves(chance) ||
        !snl_solve_start(&chance->model, &(snl_gain){.by_square = chance->moves}, chance->call,
                         &pairs)) {
        return false;
    }
    *moments = (snl_moments){.mean = snl_wide_mean_from(chance, start),
                             .pairs = snl_wide_over(pairs, snl_finish_from(chance, start))};
    return true;
}

static double capped_mean(const snl_chance *chance, uint32_t square) {
    const double mean = snl_wide_to_double(snl_wide_mean_from(chance, square));
    return mean < largest_mean ? mean : largest_mean;
}

// Equation (10): a move from s to t changes the expected length of the game by 1 + m(t) - m(s).
// These surprises have mean 0 and are uncorrelated, so the variance is the total of their squares,
// each counted in the fraction f(t) of games that go on to finish.
static snl_wide variance_of_move(const snl_chance *chance, uint32_t square) {
    const snl_die *die = chance->model.board->die;
    const double here = capped_mean(chance, square);
    snl_wide sum = {.value = 0};
    for (uint32_t i = 0; i < die->count; i++) {
        const uint32_t to = snl_model_next(&chance->model, square, i);
        if (snl_can_finish(chance, to)) {
            const double surprise = 1 + (capped_mean(chance, to) - here);
            sum = snl_wide_add_product(sum, snl_wide_of(die->weights[i] * surprise * surprise),
                                       snl_finish_from(chance, to));
        }
    }
    return snl_wide_over(sum, snl_wide_small(die->total_weight));
}

static bool sum_variance_of_moves(snl_chance *chance, double *variance) {
    snl_model *model = &chance->model;
    snl_call *call = chance->call;
    const snl_board *board = model->board;
    if (!snl_solve_moves(chance)) {
        return false;
    }
    const snl_mark before = snl_begin_scratch(model, call);
    const uint64_t steps = 2 * snl_steps_per_square(model);
    snl_wide *gains = snl_take(call, board->squares, sizeof *gains);
    for (uint32_t square = 0; gains && square < board->squares && snl_spend(call, steps);
         square++) {
        if (snl_can_finish(chance, square)) {
            gains[square] = variance_of_move(chance, square);
        }
    }
    snl_wide total;
    if (!call->halt && snl_solve_start(model, &(snl_gain){.by_square = gains}, call, &total)) {
        *variance = snl_wide_to_double(snl_wide_over(total, snl_finish_from(chance, board->start)));
    }
    return snl_end_scratch(model, call, before);
}

bool snl_stddev_moves(snl_chance *chance, double *deviation) {
    const snl_board *board = chance->model.board;
    snl_moments moments;
    *deviation = 0;
    if (board->start == board->squares) {
        return true;
    }
    if (!find_moments(chance, &moments)) {
        return false;
    }
    // The variance is 2 pairs - mean - mean^2. Dividing first keeps a vast one in range.
    const double mean = snl_wide_to_double(moments.mean);
    const snl_wide ratio = snl_wide_over(snl_wide_over(moments.pairs, moments.mean), moments.mean);
    const double spread = 2 * snl_wide_to_double(ratio) - 1 / mean - 1;
    *deviation = mean * sqrt(fmax(spread, 0));
    if (spread < weak_spread && mean < vast_mean) {
        double variance = 0;
        if (!sum_variance_of_moves(chance, &variance)) {
            return false;
        }
        if (fabs(variance / mean / mean - spread) < spread_error) {
            *deviation = sqrt(variance);
        }
    }
    return true;
}
