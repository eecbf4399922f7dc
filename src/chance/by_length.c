#include "chance/by_length.h"

#include "chance/advance.h"
#include "core/search/forward.h"

bool snl_by_length_open(snl_by_length *figures, const snl_board *board, snl_call *call) {
    int32_t fewest = 0;
    *figures = (snl_by_length){.board = board, .kept = {.call = call}};
    if (!snl_fewest_moves(board, call, &fewest)) {
        return false;
    }
    if (fewest != SNL_UNREACHABLE) {
        figures->first = (uint32_t)fewest;
        figures->end = UINT32_MAX;
    }
    return true;
}

static bool check_length(const snl_by_length *figures, uint32_t moves) {
    const uint32_t limit = snl_distribution_limit(figures->board);
    return moves <= limit ||
           snl_refuse(figures->kept.call,
                      "games on this board go past its limit of %u moves; stop before that, with "
                      "WHERE moves <= %u",
                      limit, limit);
}

// Rounding can take a sum of fractions just past 1.
static double chance_of_fraction(const snl_by_length *figures, double fraction) {
    return (fraction < 1 ? fraction : 1) * figures->finish_probability;
}

static bool keep_length(snl_by_length *figures, uint32_t moves) {
    if (!snl_advance_occupancy(&figures->occupancy, moves, HUGE_VAL)) {
        return false;
    }
    const snl_length_figures row = {
        .probability = chance_of_fraction(figures, figures->occupancy.just_finished),
        .cumulative = chance_of_fraction(figures, figures->occupancy.finished)};
    snl_buffer_add(&figures->kept, &row, sizeof row);
    return !figures->kept.call->halt;
}

static bool keep_first_length(snl_by_length *figures) {
    const snl_board *board = figures->board;
    snl_call *call = figures->kept.call;
    // snl_chance_open checks its limits too, but both refusals must come before it takes memory.
    return snl_check_chance_limits(&figures->chance, board, call) &&
           check_length(figures, figures->first) &&
           snl_chance_open(&figures->chance, board, call) &&
           snl_finish_probability(&figures->chance, board->start, &figures->finish_probability) &&
           snl_occupancy_open(&figures->occupancy, &figures->chance) &&
           keep_length(figures, figures->first);
}

static bool keep_next_length(snl_by_length *figures) {
    const snl_occupancy *occupancy = &figures->occupancy;
    bool spent = false;
    if (!snl_occupancy_is_spent(occupancy, &spent)) {
        return false;
    }
    if (spent) {
        figures->end = occupancy->moves + 1;
        return true;
    }
    return check_length(figures, occupancy->moves + 1) &&
           keep_length(figures, occupancy->moves + 1);
}

bool snl_reach_length(snl_by_length *figures, uint32_t moves) {
    SNL_ASSERT(moves >= figures->first);
    bool going = true;
    while (going && moves < figures->end &&
           moves - figures->first >= figures->kept.size / sizeof(snl_length_figures)) {
        going = figures->kept.size ? keep_next_length(figures) : keep_first_length(figures);
    }
    return going;
}
