// snl_distribution: a row for each length of game.
#include "sqlite/optional/functions.h"

#include "chance/by_length.h"

enum { LENGTH_MOVES, LENGTH_PROBABILITY, LENGTH_CUMULATIVE };
static const char *const length_columns[] = {
    [LENGTH_MOVES] = "moves INTEGER",
    [LENGTH_PROBABILITY] = "probability REAL",
    [LENGTH_CUMULATIVE] = "cumulative REAL",
};

static bool prepare_lengths(snl_rows *rows) {
    return snl_by_length_open(rows->state, &rows->board, &rows->call);
}

// A length above `last_key` is not computed, since it may be costly or past the limit.
static bool seek_length(snl_rows *rows) {
    snl_by_length *figures = rows->state;
    rows->key = rows->key > figures->first ? rows->key : figures->first;
    if (rows->key <= rows->last_key && !snl_reach_length(figures, rows->key)) {
        return false;
    }
    rows->done = rows->key >= figures->end;
    return true;
}

static bool length_column(snl_rows *rows, int column, sqlite3_context *context) {
    if (column == LENGTH_MOVES) {
        return snl_result_count(context, rows->key);
    }
    const snl_length_figures row = snl_figures_of_length(rows->state, rows->key);
    return snl_result_figure(context,
                             column == LENGTH_PROBABILITY ? row.probability : row.cumulative);
}

// SELECT * FROM snl_distribution('{"squares":2,"die":2,"jumps":[]}') LIMIT 1  -->  1|0.5|0.5
const snl_table snl_distribution_table = {
    .name = "snl_distribution",
    .columns = length_columns,
    .column_count = SNL_COUNT(length_columns),
    .has_endless_rows = true,
    .arguments = {"board", "rules"},
    .required = 1,
    .takes_board = true,
    .state_size = sizeof(snl_by_length),
    .prepare = prepare_lengths,
    .seek = seek_length,
    .column = length_column,
};
