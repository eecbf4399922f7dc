#include "chance/tail.h"

// What rounding can add to or take from the whole occupancy in one move: 2^-53 for each term of a
// sum over at most SNL_MAX_ROLL rolls, and for the few operations after it. Each jump that ends on
// a square adds a rounding too, but to exceed this, hundreds on one square must all err one way.
static const double rounding_per_move = 0x1p-46;
_Static_assert(SNL_MAX_ROLL + 8 <= 128, "a move could round by more");

// The *drift* is the sum over squares of |now - ratio * before|. It is 0 if the latest move shrank
// every square's chance by `ratio`. One pass in sequence is quick even on the largest board, so the
// work is reported only afterwards.
static double drift_of(snl_occupancy *occupancy, double ratio) {
    for (size_t cell = occupancy->chance->model.board->squares; cell < occupancy->size; cell++) {
        occupancy->now[cell] = occupancy->before[cell] = 0; // they mean nothing, and must not count
    }
    double sums[SNL_OCCUPANCY_BLOCK] = {0};
    for (size_t first = 0; first < occupancy->size; first += SNL_OCCUPANCY_BLOCK) {
        SNL_UNROLL(8)
        for (size_t i = 0; i < SNL_OCCUPANCY_BLOCK; i++) {
            sums[i] += fabs(occupancy->now[first + i] - ratio * occupancy->before[first + i]);
        }
    }
    snl_spend(occupancy->chance->call, occupancy->size);
    double drift = 0;
    for (size_t i = 0; i < SNL_OCCUPANCY_BLOCK; i++) {
        drift += sums[i];
    }
    return drift;
}

// Equation (18). The *hazard*, 1 - q, is the fraction of the games in play that the latest move
// ended. Let that move have taken the occupancy from v to q v + r. Then the vector r sums to 0, and
// |r| sums to the drift. A move is linear, so k moves later the fraction left is
//
//     left q^k  +  the sum, for j from 1 to k, of q^(k - j) (what is left of r after j moves)
//
// What is left of r lies between the sums of its negative and positive parts, each drift / 2 in
// size. The powers of q sum to at most k, and to at most 1 / hazard. That bounds the error of
// left q^k. The answer is k more moves if, even with that error, the fraction left is above the
// goal after k - 1 moves and below it after k.
bool snl_prove_from_tail(snl_occupancy *occupancy, double fraction, uint32_t limit,
                         uint32_t *moves) {
    SNL_ASSERT(occupancy->finished < fraction && occupancy->moves < limit);
    if (occupancy->moves == 0 || !occupancy->all_finishes ||
        !snl_allows(occupancy->chance->call, SNL_FAST_TAIL)) {
        return false;
    }
    const double left = 1 - occupancy->finished;
    const double goal = 1 - fraction;
    const double hazard = occupancy->just_finished / (left + occupancy->just_finished);
    const double drift = drift_of(occupancy, 1 - hazard);
    if (drift > goal / 8) {
        return false; // far from settled, and not worth the logarithms
    }
    const double room = limit - occupancy->moves;
    const double log_ratio = log1p(-hazard);
    const double crossing = log(goal / left) / log_ratio; // Inf if nothing finishes yet
    const double k = crossing <= room ? ceil(crossing) : room + 1;
    const double powers = k * hazard < 1 ? k : 1 / hazard;
    const double error = drift / 2 * powers + (occupancy->moves + k) * rounding_per_move;
    const double left_before = left * exp((k - 1) * log_ratio);
    *moves = occupancy->moves + (uint32_t)k;
    return left_before - error > goal && (k > room || left_before * (1 - hazard) + error < goal) &&
           snl_accelerate(occupancy->chance->call, SNL_FAST_TAIL);
}
