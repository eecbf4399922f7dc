// snl_stats: one report row for any input.
#include "sqlite/functions.h"

#include "chance/report.h"
#include "sqlite/columns.h"

// After these come the snl_board_figures, in their order.
enum { STATS_STATUS, STATS_ERROR, STATS_SQUARES, STATS_START, STATS_FIGURES };
enum { STATS_COLUMNS = STATS_FIGURES + SNL_BOARD_FIGURES };

static bool prepare_stats(snl_rows *rows) {
    snl_report *report = rows->state;
    report->board = &rows->board;
    report->call = &rows->call;
    return true;
}

static bool give_status(snl_rows *rows, sqlite3_context *context) {
    double moves = 0;
    if (!rows->input_is_bad && !snl_report_figure(rows->state, SNL_MIN_MOVES, &moves)) {
        return false;
    }
    const char *status = rows->input_is_bad ? "invalid" : isnan(moves) ? "unreachable" : "ok";
    sqlite3_result_text(context, status, -1, SQLITE_STATIC);
    return true;
}

static bool give_board_figure(snl_rows *rows, snl_board_figure which, sqlite3_context *context) {
    const bool is_real = which >= SNL_FINISH_PROBABILITY && which <= SNL_STDDEV_MOVES;
    double figure = 0;
    return snl_report_figure(rows->state, which, &figure) &&
           (is_real ? snl_result_figure : snl_result_whole_figure)(context, figure);
}

static bool stats_column(snl_rows *rows, int column, sqlite3_context *context) {
    if (rows->input_is_bad && column > STATS_ERROR) {
        return true;
    }
    switch (column) {
    case STATS_STATUS:
        return give_status(rows, context);
    case STATS_ERROR:
        if (rows->input_is_bad || !snl_report_check_limits(rows->state)) {
            sqlite3_result_text(context, rows->call.refusal.text, -1, SQLITE_TRANSIENT);
        }
        return true;
    case STATS_SQUARES:
        return snl_result_count(context, rows->board.squares);
    case STATS_START:
        return snl_result_count(context, rows->board.start);
    default:
        return give_board_figure(rows, (snl_board_figure)(column - STATS_FIGURES), context);
    }
}

// SELECT status, mean_moves FROM snl_stats('{"squares":2,"jumps":[]}')  -->  ok|6.0
const snl_table snl_stats_table = {
    .name = "snl_stats",
    .columns = "status TEXT, error TEXT, squares INTEGER, start_square INTEGER, snakes INTEGER, "
               "ladders INTEGER, min_moves INTEGER, shortest_games NUMERIC, "
               "finish_probability REAL, mean_moves REAL, stddev_moves REAL, "
               "median_moves INTEGER, p90_moves INTEGER, p99_moves INTEGER",
    .column_count = STATS_COLUMNS,
    .key = "status",
    .reports_bad_input = true,
    .arguments = {"board", "rules"},
    .required = 1,
    .takes_board = true,
    .state_size = sizeof(snl_report),
    .prepare = prepare_stats,
    .column = stats_column,
};
