// snl_squares: a row for each square.
#include "sqlite/functions.h"

#include "chance/by_square.h"
#include "sqlite/columns.h"

enum {
    SQUARE_NUMBER,
    SQUARE_ROW,
    SQUARE_COLUMN,
    SQUARE_JUMP_TO,
    SQUARE_FROM_START,
    SQUARE_TO_FINISH,
    SQUARE_FINISH_PROBABILITY,
    SQUARE_MEAN_MOVES,
    SQUARE_MEAN_VISITS,
    SQUARE_COLUMNS
};

static bool prepare_squares(snl_rows *rows) {
    return snl_by_square_open(rows->state, &rows->board, &rows->call);
}

static bool seek_square(snl_rows *rows) {
    const snl_by_square *figures = rows->state;
    return snl_seek_between(rows, figures->first_square, rows->board.squares);
}

static bool give_square_figure(snl_rows *rows, snl_square_figure which, sqlite3_context *context) {
    const bool is_whole = which == SNL_MOVES_FROM_START || which == SNL_MOVES_TO_FINISH;
    double figure = 0;
    return snl_figure_of_square(rows->state, which, rows->key, &figure) &&
           (is_whole ? snl_result_whole_figure(context, figure)
                     : snl_result_figure(context, figure));
}

static bool square_column(snl_rows *rows, int column, sqlite3_context *context) {
    const snl_board *board = &rows->board;
    const uint32_t square = rows->key;
    switch (column) {
    case SQUARE_NUMBER:
        return snl_result_count(context, square);
    case SQUARE_ROW:
        return square == 0 || snl_result_count(context, snl_cell_of(board, square).row);
    case SQUARE_COLUMN:
        return square == 0 || snl_result_count(context, snl_cell_of(board, square).column);
    case SQUARE_JUMP_TO:
        return !snl_set_has(board->jumps, square) ||
               snl_result_count(context, board->jump_to[square]);
    case SQUARE_FROM_START:
        return give_square_figure(rows, SNL_MOVES_FROM_START, context);
    case SQUARE_TO_FINISH:
        return give_square_figure(rows, SNL_MOVES_TO_FINISH, context);
    case SQUARE_FINISH_PROBABILITY:
        return give_square_figure(rows, SNL_FINISH_FROM_SQUARE, context);
    case SQUARE_MEAN_MOVES:
        return give_square_figure(rows, SNL_MEAN_FROM_SQUARE, context);
    default:
        return give_square_figure(rows, SNL_MEAN_VISITS, context);
    }
}

// SELECT square, mean_moves FROM snl_squares('{"squares":2,"jumps":[]}')  -->  1|6.0, 2|0.0
const snl_table snl_squares_table = {
    .name = "snl_squares",
    .columns = "square INTEGER, grid_row INTEGER, grid_col INTEGER, jump_to INTEGER, "
               "moves_from_start INTEGER, moves_to_finish INTEGER, finish_probability REAL, "
               "mean_moves REAL, mean_visits REAL",
    .column_count = SQUARE_COLUMNS,
    .key = "square",
    .key_is_number = true,
    .arguments = {"board", "rules"},
    .required = 1,
    .takes_board = true,
    .state_size = sizeof(snl_by_square),
    .prepare = prepare_squares,
    .seek = seek_square,
    .column = square_column,
};
