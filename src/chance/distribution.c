#include "chance/distribution.h"

// Each move is a pass over the board, so these hold a distribution to a few seconds.
enum { MOST_MOVES = 1000000 };
static const uint64_t most_work = UINT64_C(6000000000);

uint32_t snl_distribution_limit(const snl_board *board) {
    const uint64_t moves = most_work / snl_chance_work(board);
    return moves < MOST_MOVES ? (uint32_t)moves : MOST_MOVES;
}

// After MOST_MOVES roundings, 1 - finished may be out by 1e-9, which is too coarse for this test.
// Once that difference is small, the fraction left is summed directly, as occupancy(s) f(s).
bool snl_occupancy_is_spent(const snl_occupancy *occupancy, bool *spent) {
    const snl_chance *chance = occupancy->chance;
    double left = occupancy->finished > 1 - 1e-8 ? 0 : 1;
    for (uint32_t square = chance->model.board->squares;
         left < SNL_NEGLIGIBLE_FRACTION && square-- > 0 && snl_spend(chance->call, 2);) {
        left += occupancy->all_finishes
                    ? occupancy->now[square]
                    : occupancy->now[square] * snl_wide_to_double(chance->finish[square]);
    }
    *spent = left < SNL_NEGLIGIBLE_FRACTION;
    return !chance->call->halt;
}
