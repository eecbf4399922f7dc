// A board's jumps as a list, and the figures of each, which are computed on first use and kept.
#ifndef SNL_CHANCE_BY_JUMP_H
#define SNL_CHANCE_BY_JUMP_H

#include "chance/chance.h"
#include "chance/figure.h"

typedef enum snl_jump_figure {
    SNL_MIN_MOVES_WITHOUT,
    SNL_MEAN_MOVES_WITHOUT,
    SNL_MEAN_USES,
} snl_jump_figure;

typedef struct snl_by_jump {
    const snl_board *board;
    snl_call *call;
    uint32_t count;
    uint32_t *squares; // where each jump starts, ascending
    snl_chance chance;
    const double *uses;                             // by square
    struct snl_kept_figure *without[SNL_MEAN_USES]; // by jump, for each of the first two figures
} snl_by_jump;

bool snl_by_jump_open(snl_by_jump *figures, const snl_board *board, snl_call *call);

// The index of the first jump that starts on `square` or above; `count` if there is none.
uint32_t snl_first_jump_from(const snl_by_jump *figures, uint32_t square);

// Refuses either mean if the board, with all its jumps, fails snl_check_chance_limits.
bool snl_figure_of_jump(snl_by_jump *figures, snl_jump_figure which, uint32_t jump, double *figure);

#endif
