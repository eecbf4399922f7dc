#include "chance/report.h"

#include "chance/variance.h"
#include "core/search/games.h"

bool snl_report_check_limits(snl_report *report) {
    return snl_check_chance_limits(&report->chance, report->board, report->call);
}

// The three percentiles share one distribution, which only moves forward. So each first asks for
// the percentile below it, and the median asks for the length of the shortest game.
static bool find_percentile(snl_report *report, snl_board_figure which, double *figure) {
    const double fraction = which == SNL_MEDIAN_MOVES ? 0.5 : which == SNL_P90_MOVES ? 0.9 : 0.99;
    double before = 0;
    int32_t moves = 0;
    if (!snl_report_figure(report, which == SNL_MEDIAN_MOVES ? SNL_MIN_MOVES : which - 1,
                           &before)) {
        return false;
    }
    if (which == SNL_MEDIAN_MOVES) {
        snl_percentiles_begin(&report->percentiles, &report->chance, (uint32_t)before);
    }
    if (!snl_percentile(&report->percentiles, fraction, &moves)) {
        return false;
    }
    *figure = snl_figure_of_moves(moves);
    return true;
}

static bool find_chance_figure(snl_report *report, snl_board_figure which, double *figure) {
    snl_chance *chance = &report->chance;
    if (!snl_chance_open(chance, report->board, report->call)) {
        return !report->call->halt; // it is past the limits
    }
    if (which == SNL_FINISH_PROBABILITY) {
        return snl_finish_probability(chance, report->board->start, figure);
    }
    if (!snl_can_finish(chance, report->board->start)) {
        return true;
    }
    return which == SNL_MEAN_MOVES     ? snl_mean_moves(chance, figure)
           : which == SNL_STDDEV_MOVES ? snl_stddev_moves(chance, figure)
                                       : find_percentile(report, which, figure);
}

static bool find_figure(snl_report *report, snl_board_figure which, double *figure) {
    int32_t moves = 0;
    double games = 0;
    bool found = true;
    switch (which) {
    case SNL_SNAKES:
        *figure = snl_count_jumps_once(&report->chance, report->board)->snakes;
        return true;
    case SNL_LADDERS:
        *figure = snl_count_jumps_once(&report->chance, report->board)->ladders;
        return true;
    case SNL_MIN_MOVES:
        found = snl_fewest_moves(report->board, report->call, &moves);
        *figure = snl_figure_of_moves(moves);
        return found;
    case SNL_SHORTEST_GAMES:
        found = snl_count_shortest_games(report->board, report->call, &games);
        *figure = games > 0 ? games : SNL_NO_FIGURE;
        return found;
    default:
        *figure = SNL_NO_FIGURE;
        return find_chance_figure(report, which, figure);
    }
}

bool snl_report_figure(snl_report *report, snl_board_figure which, double *figure) {
    if (!(report->known >> which & 1) && !find_figure(report, which, &report->figures[which])) {
        return false;
    }
    report->known |= 1U << which;
    *figure = report->figures[which];
    return true;
}
