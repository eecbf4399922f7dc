// snl_stats: one report row for any input.
#include "sqlite/optional/functions.h"

#include "chance/report.h"

enum { STATS_STATUS, STATS_ERROR, STATS_SQUARES, STATS_START, STATS_FIGURES };
static const char *const stats_columns[] = {
    [STATS_STATUS] = "status TEXT",
    [STATS_ERROR] = "error TEXT",
    [STATS_SQUARES] = "squares INTEGER",
    [STATS_START] = "start_square INTEGER",
    [STATS_FIGURES + SNL_SNAKES] = "snakes INTEGER",
    [STATS_FIGURES + SNL_LADDERS] = "ladders INTEGER",
    [STATS_FIGURES + SNL_MIN_MOVES] = "min_moves INTEGER",
    [STATS_FIGURES + SNL_SHORTEST_GAMES] = "shortest_games NUMERIC",
    [STATS_FIGURES + SNL_FINISH_PROBABILITY] = "finish_probability REAL",
    [STATS_FIGURES + SNL_MEAN_MOVES] = "mean_moves REAL",
    [STATS_FIGURES + SNL_STDDEV_MOVES] = "stddev_moves REAL",
    [STATS_FIGURES + SNL_MEDIAN_MOVES] = "median_moves INTEGER",
    [STATS_FIGURES + SNL_P90_MOVES] = "p90_moves INTEGER",
    [STATS_FIGURES + SNL_P99_MOVES] = "p99_moves INTEGER",
};

// A hidden column for the snl command's report. Calling snl_warning would read the board twice.
enum { STATS_WARNING = SNL_COUNT(stats_columns) };

static bool prepare_stats(snl_rows *rows) {
    snl_report *report = rows->state;
    report->board = &rows->board;
    report->call = &rows->call;
    return true;
}

static bool give_status(snl_rows *rows, sqlite3_context *context) {
    double moves = 0;
    return (rows->input_is_bad || snl_report_figure(rows->state, SNL_MIN_MOVES, &moves)) &&
           snl_result_status(context, rows->input_is_bad, !isnan(moves));
}

static bool give_board_figure(snl_rows *rows, snl_board_figure which, sqlite3_context *context) {
    const bool is_real = which >= SNL_FINISH_PROBABILITY && which <= SNL_STDDEV_MOVES;
    double figure = 0;
    return snl_report_figure(rows->state, which, &figure) &&
           (is_real ? snl_result_figure : snl_result_whole_figure)(context, figure);
}

static bool give_warning(snl_rows *rows, sqlite3_context *context) {
    const snl_mark before = snl_mark_now(&rows->call);
    snl_buffer warning = {.call = &rows->call};
    snl_write_warnings(rows->warnings, &warning);
    const bool was_given = snl_result_warning(context, &rows->board, &warning);
    snl_rewind(&rows->call, before);
    return was_given;
}

static bool stats_column(snl_rows *rows, int column, sqlite3_context *context) {
    if (rows->input_is_bad && column > STATS_ERROR) {
        return true;
    }
    switch (column) {
    case STATS_STATUS:
        return give_status(rows, context);
    case STATS_ERROR:
        return (!rows->input_is_bad && snl_report_check_limits(rows->state)) ||
               snl_result_refusal(context, &rows->call);
    case STATS_SQUARES:
        return snl_result_count(context, rows->board.squares);
    case STATS_START:
        return snl_result_count(context, rows->board.start);
    case STATS_WARNING:
        return give_warning(rows, context);
    default:
        return give_board_figure(rows, (snl_board_figure)(column - STATS_FIGURES), context);
    }
}

// SELECT status, mean_moves FROM snl_stats('{"squares":2,"jumps":[]}')  -->  ok|6.0
const snl_table snl_stats_table = {
    .name = "snl_stats",
    .columns = stats_columns,
    .column_count = SNL_COUNT(stats_columns),
    .hidden_figure = "snl_warning TEXT",
    .reports_bad_input = true,
    .arguments = {"board", "rules"},
    .required = 1,
    .takes_board = true,
    .collects_warnings = true,
    .state_size = sizeof(snl_report),
    .prepare = prepare_stats,
    .column = stats_column,
};
