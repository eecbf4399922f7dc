// snl_positions: a row for each square, with the chance of standing there after some moves.
#include "sqlite/optional/functions.h"

#include "chance/positions.h"

enum { POSITION_SQUARE, POSITION_PROBABILITY };
static const char *const position_columns[] = {
    [POSITION_SQUARE] = "square INTEGER",
    [POSITION_PROBABILITY] = "probability REAL",
};

static bool prepare_positions(snl_rows *rows) {
    int64_t moves = 0;
    return snl_decode_integer(rows->arguments[1], "moves", &moves, &rows->call) &&
           snl_positions_open(rows->state, &rows->board, moves, &rows->call);
}

static bool seek_position(snl_rows *rows) {
    const snl_positions *positions = rows->state;
    return snl_seek_between(rows, positions->first_square, rows->board.squares);
}

static bool position_column(snl_rows *rows, int column, sqlite3_context *context) {
    double probability = 0;
    if (column == POSITION_SQUARE) {
        return snl_result_count(context, rows->key);
    }
    return snl_chance_of_position(rows->state, rows->key, &probability) &&
           snl_result_figure(context, probability);
}

// SELECT * FROM snl_positions('{"squares":3,"die":2,"jumps":[]}', 1)  -->  1|0.0, 2|0.5, 3|0.5
const snl_table snl_positions_table = {
    .name = "snl_positions",
    .columns = position_columns,
    .column_count = SNL_COUNT(position_columns),
    .arguments = {"board", "moves", "rules"},
    .required = 2,
    .takes_board = true,
    .state_size = sizeof(snl_positions),
    .prepare = prepare_positions,
    .seek = seek_position,
    .column = position_column,
};
