// snl_stats: one report row for any input.
#include "sqlite/functions.h"

#include "chance/distribution.h"
#include "search/games.h"
#include "sqlite/columns.h"

enum {
    STATS_STATUS,
    STATS_ERROR,
    STATS_SQUARES,
    STATS_START,
    STATS_SNAKES,
    STATS_LADDERS,
    STATS_MIN_MOVES,
    STATS_SHORTEST_GAMES,
    STATS_FINISH_PROBABILITY,
    STATS_MEAN,
    STATS_STDDEV,
    STATS_MEDIAN,
    STATS_P90,
    STATS_P99,
    STATS_COLUMNS
};

static const double percentile_shares[] = {0.5, 0.9, 0.99};

// SQLite asks for a column again each time that a query names it, so figures are kept.
typedef struct stats_row {
    uint32_t known; // a bit for each column
    double figures[STATS_COLUMNS];
    snl_jump_counts counts;
    int32_t min_moves;
    snl_chance chance;
    snl_lengths distribution;
    int32_t percentiles[SNL_COUNT(percentile_shares)];
    size_t percentiles_found;
} stats_row;

// True only the first time that it is asked about a column.
static bool is_new(stats_row *row, int column) {
    const uint32_t before = row->known;
    row->known |= 1U << column;
    return row->known != before;
}

static const snl_jump_counts *jump_counts(snl_rows *rows) {
    stats_row *row = rows->state;
    if (is_new(row, STATS_SNAKES)) {
        row->counts = snl_board_count_jumps(&rows->board);
    }
    return &row->counts;
}

static bool find_min_moves(snl_rows *rows) {
    stats_row *row = rows->state;
    return !is_new(row, STATS_MIN_MOVES) ||
           snl_fewest_moves(&rows->board, &rows->call, &row->min_moves);
}

static bool give_shortest_games(snl_rows *rows, sqlite3_context *context) {
    stats_row *row = rows->state;
    double *count = &row->figures[STATS_SHORTEST_GAMES];
    if (is_new(row, STATS_SHORTEST_GAMES) &&
        !snl_count_shortest_games(&rows->board, &rows->call, count)) {
        return false;
    }
    if (*count >= 0x1p53) {
        sqlite3_result_double(context, *count);
    } else if (*count > 0) {
        sqlite3_result_int64(context, (int64_t)*count);
    }
    return true;
}

static bool give_percentile(snl_rows *rows, int column, sqlite3_context *context) {
    stats_row *row = rows->state;
    if (!find_min_moves(rows)) {
        return false;
    }
    if ((uint32_t)row->min_moves > snl_distribution_limit(&rows->board)) {
        return true;
    }
    // One distribution serves all three, so they are found in ascending order.
    const size_t wanted = (size_t)(column - STATS_MEDIAN);
    if (row->percentiles_found == 0 && !snl_lengths_open(&row->distribution, &row->chance)) {
        return false;
    }
    for (size_t i = row->percentiles_found; i <= wanted && i < SNL_COUNT(percentile_shares); i++) {
        if (!snl_percentile(&row->distribution, percentile_shares[i], &row->percentiles[i])) {
            return false;
        }
        row->percentiles_found++;
    }
    return snl_result_moves(context, row->percentiles[wanted]);
}

static bool give_chance_figure(snl_rows *rows, int column, sqlite3_context *context) {
    stats_row *row = rows->state;
    snl_chance *chance = &row->chance;
    double *figure = &row->figures[column];
    if (!snl_chance_open(chance, &rows->board, &rows->call)) {
        return !rows->call.halt; // past the limit: NULL, and `error` says why
    }
    if (column == STATS_FINISH_PROBABILITY) {
        return snl_finish_probability(chance, rows->board.start, figure) &&
               snl_result_figure(context, *figure);
    }
    if (!snl_can_finish(chance, rows->board.start)) {
        return true;
    }
    if (column >= STATS_MEDIAN) {
        return give_percentile(rows, column, context);
    }
    return (!is_new(row, column) ||
            (column == STATS_MEAN ? snl_mean_moves : snl_stddev_moves)(chance, figure)) &&
           snl_result_figure(context, *figure);
}

static bool give_status(snl_rows *rows, sqlite3_context *context) {
    const stats_row *row = rows->state;
    if (!rows->input_is_bad && !find_min_moves(rows)) {
        return false;
    }
    const char *status = rows->input_is_bad                  ? "invalid"
                         : row->min_moves == SNL_UNREACHABLE ? "unreachable"
                                                             : "ok";
    sqlite3_result_text(context, status, -1, SQLITE_STATIC);
    return true;
}

static bool stats_column(snl_rows *rows, int column, sqlite3_context *context) {
    const stats_row *row = rows->state;
    const snl_board *board = &rows->board;
    if (rows->input_is_bad && column > STATS_ERROR) {
        return true;
    }
    switch (column) {
    case STATS_STATUS:
        return give_status(rows, context);
    case STATS_ERROR:
        if (rows->input_is_bad ||
            !snl_check_chance_limits(board, jump_counts(rows)->snakes, &rows->call)) {
            sqlite3_result_text(context, rows->call.refusal.text, -1, SQLITE_TRANSIENT);
        }
        return true;
    case STATS_SQUARES:
        return snl_result_count(context, board->squares);
    case STATS_START:
        return snl_result_count(context, board->start);
    case STATS_SNAKES:
        return snl_result_count(context, jump_counts(rows)->snakes);
    case STATS_LADDERS:
        return snl_result_count(context, jump_counts(rows)->ladders);
    case STATS_MIN_MOVES:
        return find_min_moves(rows) && snl_result_moves(context, row->min_moves);
    case STATS_SHORTEST_GAMES:
        return give_shortest_games(rows, context);
    default:
        return give_chance_figure(rows, column, context);
    }
}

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
    .state_size = sizeof(stats_row),
    .column = stats_column,
};
