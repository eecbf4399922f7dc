// The style 'tidy': boards to print and play. The layout starts dull but legal, and is improved.
#include "design/layout.h"

// Makes every jump upright and one row high, and spreads them evenly over the *slots*. A slot is
// one column of a pair of rows. The first column is left out, since it has the first and last
// squares. The (side - 1) * (side / 2) slots are at least as many as the jumps, which are at most a
// fifth of the squares. From side 7 on, where a row could hold a wall, there are at least two slots
// for each jump, so no two jumps are neighbours.
static bool lay_out_dully(snl_layout *it) {
    const snl_board *board = it->dealer->board;
    const uint32_t side = board->columns;
    const uint64_t slots = (side - 1) * (side / 2);
    SNL_ASSERT(slots >= (side < 7 ? 1 : 2) * it->count);
    for (uint32_t i = 0; i < it->count && snl_spend(it->dealer->call, 2 * SNL_STEPS_PER_PICK);
         i++) {
        const uint32_t slot = (uint32_t)(i * slots / it->count);
        const uint32_t row = slot / (side - 1) * 2;
        const uint32_t lower = snl_square_at(board, row, 1 + slot % (side - 1));
        const uint32_t upper = snl_square_at(board, row + 1, 1 + slot % (side - 1));
        it->jumps[i] = snl_even_wish(it, i).is_snake ? (snl_jump){.from = upper, .to = lower}
                                                     : (snl_jump){.from = lower, .to = upper};
        snl_claim_ends(it, it->jumps[i], 1);
    }
    return !it->dealer->call->halt;
}

bool snl_add_tidy_jumps(snl_dealer *dealer) {
    snl_layout it;
    if (dealer->snakes + dealer->ladders == 0) {
        return true;
    }
    if (!snl_layout_open(&it, dealer) || !lay_out_dully(&it) || !snl_improve_layout(&it, false)) {
        return false;
    }
    for (uint32_t i = 0; i < it.count && snl_spend(dealer->call, SNL_STEPS_PER_PICK); i++) {
        snl_board_add_jump(dealer->board, it.jumps[i].from, it.jumps[i].to);
    }
    return !dealer->call->halt;
}
