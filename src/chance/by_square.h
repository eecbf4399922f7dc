// The figures of each square. The first request for a figure computes it for all squares.
#ifndef SNL_CHANCE_BY_SQUARE_H
#define SNL_CHANCE_BY_SQUARE_H

#include "chance/chance.h"
#include "chance/figure.h"

typedef enum snl_square_figure {
    SNL_MOVES_FROM_START,
    SNL_MOVES_TO_FINISH,
    SNL_FINISH_FROM_SQUARE,
    SNL_MEAN_FROM_SQUARE,
    SNL_MEAN_VISITS,
} snl_square_figure;

typedef struct snl_by_square {
    const snl_board *board;
    snl_call *call;
    uint32_t first_square; // snl_board_first_square, which takes a pass over the jumps
    const int32_t *from_start, *to_finish;
    snl_chance chance;
    const double *visits;
} snl_by_square;

bool snl_by_square_open(snl_by_square *figures, const snl_board *board, snl_call *call);

// Refuses a probability or a mean if the board fails snl_check_chance_limits.
bool snl_figure_of_square(snl_by_square *figures, snl_square_figure which, uint32_t square,
                          double *figure);

#endif
