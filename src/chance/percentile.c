// The plain method advances the occupancy until enough games have finished. Two proofs can end it
// early. The means and the variance can prove that the answer is past the limit on moves, and
// tail.c can prove what the answer is.
#include "chance/percentile.h"

#include "chance/advance.h"
#include "chance/tail.h"
#include "chance/variance.h"
#include "core/search/forward.h"

// The bounds come from figures that are right to 1 part in 10^9, so this is ample for their error.
static const double bound_error = 1e-6;

void snl_percentiles_begin(snl_percentiles *percentiles, snl_chance *chance, uint32_t fewest) {
    const uint32_t limit = snl_distribution_limit(chance->model.board);
    *percentiles = (snl_percentiles){.chance = chance,
                                     .fewest = fewest,
                                     .limit = limit,
                                     .is_bounded = fewest > limit,
                                     .most_within_limit = fewest <= limit};
}

// Equation (16), which is sharp for games that keep starting again. The mean is at most limit +
// (the fraction still playing at the limit) * (the largest mean from any square).
static bool bound_by_largest_mean(snl_chance *chance, uint32_t limit, double *fraction) {
    if (!snl_solve_moves(chance)) {
        return false;
    }
    const snl_board *board = chance->model.board;
    const snl_wide mean = snl_wide_mean_from(chance, board->start);
    double largest = 1; // as a multiple of `mean`
    for (uint32_t square = 0;
         square < board->squares && snl_spend(chance->call, 4 * SNL_STEPS_PER_TERM); square++) {
        if (snl_can_finish(chance, square)) {
            const snl_wide multiple = snl_wide_over(snl_wide_mean_from(chance, square), mean);
            largest = fmax(largest, snl_wide_to_double(multiple));
        }
    }
    *fraction = 1 - (1 - limit / snl_wide_to_double(mean)) / largest;
    return !chance->call->halt;
}

// Equation (17), Cantelli's inequality, which is sharp for games of much the same length. At most
// variance / (variance + d^2) of the games are d or more moves below the mean. An infinite mean
// gives NaN, which the caller's fmin ignores.
static double bound_by_variance(double mean, double deviation, uint32_t limit) {
    const double deviations = (mean - limit) / deviation;
    return 1 / (1 + deviations * deviations);
}

// Neither bound says anything unless the mean is past the limit.
static bool find_bound(snl_percentiles *percentiles) {
    snl_chance *chance = percentiles->chance;
    double mean = 0;
    double deviation = 0;
    double fraction = 1;
    percentiles->is_bounded = true;
    if (!snl_mean_moves(chance, &mean) || mean * (1 - bound_error) <= percentiles->limit) {
        return !chance->call->halt;
    }
    if (!bound_by_largest_mean(chance, percentiles->limit, &fraction) ||
        !snl_stddev_moves(chance, &deviation)) {
        return false;
    }
    percentiles->most_within_limit =
        fmin(fraction, bound_by_variance(mean, deviation, percentiles->limit)) + bound_error;
    return true;
}

// How many moves to make before calling find_bound. Most games end long before the limit, and the
// bound needs the mean, which costs about a move for each snake. So the wait is that cost plus 1/64
// of the limit, but at most LONG_GAME moves. There is no wait if even the shortest game would
// outlast it, which saves seconds on a plain board of 70,000 squares.
static uint32_t moves_before_bound(const snl_percentiles *percentiles) {
    enum { LONG_GAME = 1000 };
    const uint32_t worthwhile = percentiles->chance->counts.snakes + percentiles->limit / 64;
    const uint32_t moves = worthwhile < LONG_GAME ? worthwhile : LONG_GAME;
    return percentiles->fewest < moves ? moves : 0;
}

// A *look* is a call of snl_prove_from_tail, and costs about as much as two moves. So looks are
// twelve moves apart at first, and further apart the longer the game has gone on.
static bool advance_to_next_look(snl_percentiles *percentiles, double wanted) {
    snl_occupancy *occupancy = &percentiles->occupancy;
    const uint32_t moves =
        occupancy->moves > percentiles->fewest ? occupancy->moves : percentiles->fewest;
    const uint32_t look = moves + 12 + moves / 32;
    return (occupancy->chance || snl_occupancy_open(occupancy, percentiles->chance)) &&
           snl_advance_occupancy(occupancy, look < percentiles->limit ? look : percentiles->limit,
                                 wanted);
}

// Equation (15).
bool snl_percentile(snl_percentiles *percentiles, double fraction, int32_t *moves) {
    SNL_ASSERT(fraction > percentiles->last_fraction && fraction < 1);
    percentiles->last_fraction = fraction;
    snl_occupancy *occupancy = &percentiles->occupancy;
    const uint32_t patience = moves_before_bound(percentiles);
    const double wanted = fraction - SNL_NEGLIGIBLE_FRACTION;
    *moves = SNL_UNREACHABLE;
    while (occupancy->finished < wanted) {
        if (!percentiles->is_bounded && occupancy->moves >= patience && !find_bound(percentiles)) {
            return false;
        }
        if (occupancy->moves == percentiles->limit ||
            (percentiles->most_within_limit < wanted &&
             snl_accelerate(percentiles->chance->call, SNL_FAST_BOUND))) {
            return true;
        }
        uint32_t proved = 0;
        if (snl_prove_from_tail(occupancy, wanted, percentiles->limit, &proved)) {
            *moves = proved <= percentiles->limit ? (int32_t)proved : SNL_UNREACHABLE;
            return true;
        }
        if (!advance_to_next_look(percentiles, wanted)) {
            return false;
        }
    }
    *moves = (int32_t)occupancy->moves;
    return true;
}
