#include "chance/by_square.h"

#include "chance/visits.h"
#include "core/search/backward.h"

bool snl_by_square_open(snl_by_square *figures, const snl_board *board, snl_call *call) {
    *figures = (snl_by_square){
        .board = board, .call = call, .first_square = snl_board_first_square(board)};
    return snl_spend(call, board->squares); // bounds the work of snl_board_first_square
}

static bool find_square_moves(snl_by_square *figures, bool from_start, uint32_t square,
                              double *figure) {
    const int32_t **moves = from_start ? &figures->from_start : &figures->to_finish;
    if (!*moves) {
        *moves = from_start ? snl_moves_from_start(figures->board, figures->call)
                            : snl_moves_to_finish(figures->board, figures->call);
    }
    *figure = *moves ? snl_figure_of_moves((*moves)[square]) : SNL_NO_FIGURE;
    return *moves != NULL;
}

static bool find_visits(snl_by_square *figures, uint32_t square, double *figure) {
    if (!figures->visits) {
        figures->visits = snl_mean_visits(&figures->chance);
    }
    *figure = figures->visits ? figures->visits[square] : SNL_NO_FIGURE;
    return figures->visits != NULL;
}

bool snl_figure_of_square(snl_by_square *figures, snl_square_figure which, uint32_t square,
                          double *figure) {
    SNL_ASSERT(square <= figures->board->squares);
    snl_chance *chance = &figures->chance;
    if (which == SNL_MOVES_FROM_START || which == SNL_MOVES_TO_FINISH) {
        return find_square_moves(figures, which == SNL_MOVES_FROM_START, square, figure);
    }
    if (!snl_chance_open(chance, figures->board, figures->call)) {
        return false;
    }
    *figure = SNL_NO_FIGURE;
    switch (which) {
    case SNL_FINISH_FROM_SQUARE:
        return snl_finish_probability(chance, square, figure);
    case SNL_MEAN_FROM_SQUARE:
        return !snl_can_finish(chance, square) || snl_mean_moves_from(chance, square, figure);
    default:
        return !snl_can_finish(chance, figures->board->start) ||
               find_visits(figures, square, figure);
    }
}
