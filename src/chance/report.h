// The figures of a whole board. Each is computed when it is first asked for, and then kept.
#ifndef SNL_CHANCE_REPORT_H
#define SNL_CHANCE_REPORT_H

#include "chance/figure.h"
#include "chance/percentile.h"

typedef enum snl_board_figure {
    SNL_SNAKES,
    SNL_LADDERS,
    SNL_MIN_MOVES,
    SNL_SHORTEST_GAMES,
    // The rest are *chance figures*, which are subject to snl_check_chance_limits.
    SNL_FINISH_PROBABILITY,
    SNL_MEAN_MOVES,
    SNL_STDDEV_MOVES,
    SNL_MEDIAN_MOVES,
    SNL_P90_MOVES,
    SNL_P99_MOVES,
    SNL_BOARD_FIGURES
} snl_board_figure;

// Starts zeroed, but for `board` and `call`.
typedef struct snl_report {
    const snl_board *board;
    snl_call *call;
    uint32_t known; // a bit for each figure
    double figures[SNL_BOARD_FIGURES];
    snl_chance chance;
    snl_percentiles percentiles;
} snl_report;

// Gives SNL_NO_FIGURE if the board has no such figure, or if finding it would pass a limit. False
// only if the call has halted.
bool snl_report_figure(snl_report *report, snl_board_figure which, double *figure);

// Refuses a board that is past the limits for chance figures.
bool snl_report_check_limits(snl_report *report);

#endif
