#include "chance/by_jump.h"

#include "chance/visits.h"

typedef struct snl_kept_figure {
    double figure;
    bool is_known;
} snl_kept_figure;

bool snl_by_jump_open(snl_by_jump *figures, const snl_board *board, snl_call *call) {
    *figures = (snl_by_jump){.board = board, .call = call};
    for (uint32_t word = 0; word <= board->squares / 64; word++) {
        figures->count += snl_count_bits(board->jumps[word]);
    }
    uint32_t *next = figures->squares = snl_take(call, figures->count, sizeof *next);
    for (uint32_t from = 0;
         next && (from = snl_board_next_jump(board, from)) && snl_spend(call, 4);) {
        *next++ = from;
    }
    return !call->halt;
}

uint32_t snl_first_jump_from(const snl_by_jump *figures, uint32_t square) {
    uint32_t low = 0;
    for (uint32_t high = figures->count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (figures->squares[middle] < square) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// The caller must rewind the memory that this takes.
static bool solve_without(const snl_by_jump *figures, snl_jump_figure which, uint32_t jump,
                          double *figure) {
    snl_call *call = figures->call;
    snl_board without;
    if (!snl_board_without_jump(&without, figures->board, figures->squares[jump], call)) {
        return false;
    }
    if (which == SNL_MIN_MOVES_WITHOUT) {
        int32_t moves = 0;
        const bool found = snl_fewest_moves(&without, call, &moves);
        *figure = snl_figure_of_moves(moves);
        return found;
    }
    snl_chance chance = {.call = NULL};
    *figure = SNL_NO_FIGURE;
    return snl_chance_open(&chance, &without, call) &&
           (!snl_can_finish(&chance, without.start) || snl_mean_moves(&chance, figure));
}

// Each figure is kept, because it costs a solve of the whole board, and a query may ask for it
// again: in ORDER BY, or at each probe of a join.
static bool find_without(snl_by_jump *figures, snl_jump_figure which, uint32_t jump,
                         double *figure) {
    snl_call *call = figures->call;
    if (!figures->without[which]) {
        figures->without[which] = snl_take_zeroed(call, figures->count, sizeof(snl_kept_figure));
    }
    if (!figures->without[which]) {
        return false;
    }
    snl_kept_figure *kept = &figures->without[which][jump];
    if (!kept->is_known) {
        const snl_mark before = snl_begin_scratch(&figures->chance.model, call);
        kept->is_known = solve_without(figures, which, jump, &kept->figure);
        snl_end_scratch(&figures->chance.model, call, before);
    }
    *figure = kept->figure;
    return kept->is_known;
}

bool snl_figure_of_jump(snl_by_jump *figures, snl_jump_figure which, uint32_t jump,
                        double *figure) {
    SNL_ASSERT(jump < figures->count);
    snl_chance *chance = &figures->chance;
    if (which != SNL_MIN_MOVES_WITHOUT && !snl_chance_open(chance, figures->board, figures->call)) {
        return false;
    }
    if (which != SNL_MEAN_USES) {
        return find_without(figures, which, jump, figure);
    }
    if (!figures->uses && snl_can_finish(chance, figures->board->start)) {
        figures->uses = snl_mean_uses(chance);
    }
    *figure = figures->uses ? figures->uses[figures->squares[jump]] : SNL_NO_FIGURE;
    return !figures->call->halt;
}
