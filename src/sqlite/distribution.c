// snl_distribution: a row for each length of game.
#include "sqlite/functions.h"

#include "chance/by_length.h"
#include "sqlite/columns.h"

enum { LENGTH_MOVES, LENGTH_PROBABILITY, LENGTH_CUMULATIVE, LENGTH_COLUMNS };

typedef struct length_rows {
    snl_by_length figures;
    uint32_t moves;
} length_rows;

static bool prepare_lengths(snl_rows *rows) {
    return snl_by_length_open(&((length_rows *)rows->state)->figures, &rows->board, &rows->call);
}

static bool go_to_length(snl_rows *rows, uint32_t moves) {
    length_rows *state = rows->state;
    state->moves = moves;
    if (moves <= rows->last_key && !snl_reach_length(&state->figures, moves)) {
        return false;
    }
    rows->done = moves > rows->last_key || moves >= state->figures.end;
    return true;
}

static bool first_length(snl_rows *rows) {
    const uint32_t first = ((const length_rows *)rows->state)->figures.first;
    return go_to_length(rows, rows->first_key > first ? rows->first_key : first);
}

static bool next_length(snl_rows *rows) {
    return go_to_length(rows, ((const length_rows *)rows->state)->moves + 1);
}

static bool length_column(snl_rows *rows, int column, sqlite3_context *context) {
    const length_rows *state = rows->state;
    if (column == LENGTH_MOVES) {
        return snl_result_count(context, state->moves);
    }
    const snl_length_figures row = snl_figures_of_length(&state->figures, state->moves);
    return snl_result_figure(context,
                             column == LENGTH_PROBABILITY ? row.probability : row.cumulative);
}

// SELECT * FROM snl_distribution('{"squares":2,"die":2,"jumps":[]}') LIMIT 1  -->  1|0.5|0.5
const snl_table snl_distribution_table = {
    .name = "snl_distribution",
    .columns = "moves INTEGER, probability REAL, cumulative REAL",
    .column_count = LENGTH_COLUMNS,
    .key = "moves",
    .key_is_number = true,
    .has_endless_rows = true,
    .arguments = {"board", "rules"},
    .required = 1,
    .takes_board = true,
    .state_size = sizeof(length_rows),
    .prepare = prepare_lengths,
    .first = first_length,
    .next = next_length,
    .column = length_column,
};
