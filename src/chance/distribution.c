#include "chance/distribution.h"

#include "search/forward.h"

enum { MOST_MOVES = 1000000, LONG_GAME = 1000 };
static const uint64_t most_work = UINT64_C(6000000000);
static const double rounding = 1e-12;

uint32_t snl_distribution_limit(const snl_board *board) {
    const uint64_t moves = most_work / snl_chance_work(board);
    return moves < MOST_MOVES ? (uint32_t)moves : MOST_MOVES;
}

bool snl_lengths_open(snl_lengths *distribution, snl_chance *chance) {
    if (!snl_mass_open(&distribution->mass, chance)) {
        return false;
    }
    distribution->moves = 0;
    distribution->cumulative = distribution->share = snl_mass_take_finished(&distribution->mass);
    return true;
}

void snl_lengths_step(snl_lengths *distribution) {
    snl_mass_move(&distribution->mass, ++distribution->moves);
    distribution->share = snl_mass_take_finished(&distribution->mass);
    distribution->cumulative += distribution->share;
}

// 1 - cumulative has too few digits for this, so near the end the tokens are counted.
bool snl_lengths_is_spent(const snl_lengths *distribution) {
    return distribution->cumulative > 1 - 1e-8 && snl_mass_left(&distribution->mass) < rounding;
}

// A bound on the share that finishes within `limit` moves. The mean is at most the limit, plus the
// share still playing then times the largest mean from any square.
static bool bound_share_within(snl_chance *chance, uint32_t limit, double *share) {
    if (!snl_solve_moves(chance)) {
        return false;
    }
    const snl_board *board = chance->model.board;
    const snl_wide mean = snl_wide_mean_from(chance, board->start);
    double largest = 1; // as a multiple of `mean`
    for (uint32_t square = 0; square < board->squares; square++) {
        if (snl_can_finish(chance, square)) {
            const snl_wide multiple = snl_wide_over(snl_wide_mean_from(chance, square), mean);
            largest = fmax(largest, snl_wide_to_double(multiple));
        }
    }
    *share = 1 - (1 - limit / snl_wide_to_double(mean)) / largest;
    return true;
}

bool snl_percentile(snl_lengths *distribution, double share, int32_t *moves) {
    const uint32_t limit = snl_distribution_limit(distribution->mass.chance->model.board);
    *moves = SNL_UNREACHABLE;
    for (bool bounded = false; distribution->cumulative < share - rounding;) {
        double possible = 1;
        // An endless board should not cost a million steps for each NULL in a report.
        if (distribution->moves >= LONG_GAME && !bounded) {
            bounded = true;
            if (!bound_share_within(distribution->mass.chance, limit, &possible)) {
                return false;
            }
        }
        if (distribution->moves == limit || possible < share - 1e-6) {
            return true;
        }
        snl_lengths_step(distribution);
    }
    *moves = (int32_t)distribution->moves;
    return true;
}
