#include "chance/positions.h"

#include "chance/advance.h"
#include "chance/distribution.h"

#include <math.h>

bool snl_positions_open(snl_positions *positions, const snl_board *board, int64_t moves,
                        snl_call *call) {
    const uint32_t limit = snl_distribution_limit(board);
    if (moves < 0 || moves > limit) {
        return snl_refuse(call,
                          "moves: %lld is out of range; use 0 to %u, the limit for this board",
                          (long long)moves, limit);
    }
    *positions = (snl_positions){.board = board,
                                 .call = call,
                                 .moves = (uint32_t)moves,
                                 .first_square = snl_board_first_square(board)};
    return snl_spend(call, board->squares); // bounds the work of snl_board_first_square
}

static bool is_anything_playing(const snl_positions *positions) {
    uint32_t square = 0;
    while (square < positions->board->squares && positions->occupancy.now[square] <= 0) {
        square++;
    }
    return square < positions->board->squares;
}

// advance.c sets negligible chances to 0, so on most boards nothing is left in play long before the
// limit on moves, and the remaining moves can be skipped.
static bool make_all_moves(snl_positions *positions) {
    enum { MOVES_PER_LOOK = 256 };
    snl_occupancy *occupancy = &positions->occupancy;
    bool going = snl_chance_open(&positions->chance, positions->board, positions->call) &&
                 snl_occupancy_open_plain(occupancy, &positions->chance);
    while (going && occupancy->moves < positions->moves && is_anything_playing(positions)) {
        const uint32_t next = occupancy->moves + MOVES_PER_LOOK;
        going = snl_advance_occupancy(occupancy, next < positions->moves ? next : positions->moves,
                                      HUGE_VAL);
    }
    return going;
}

bool snl_chance_of_position(snl_positions *positions, uint32_t square, double *probability) {
    const snl_occupancy *occupancy = &positions->occupancy;
    if (!occupancy->chance && !make_all_moves(positions)) {
        return false;
    }
    const bool is_last = square == positions->board->squares;
    // Rounding can take a sum of chances just past 1.
    *probability = fmin(is_last ? occupancy->finished : occupancy->now[square], 1);
    return true;
}
