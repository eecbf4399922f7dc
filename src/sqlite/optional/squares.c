// snl_squares: a row for each square.
#include "sqlite/optional/functions.h"

#include "chance/by_square.h"

enum { SQUARE_NUMBER, SQUARE_ROW, SQUARE_COLUMN, SQUARE_JUMP_TO, SQUARE_FIGURES };
static const char *const square_columns[] = {
    [SQUARE_NUMBER] = "square INTEGER",
    [SQUARE_ROW] = "grid_row INTEGER",
    [SQUARE_COLUMN] = "grid_col INTEGER",
    [SQUARE_JUMP_TO] = "jump_to INTEGER",
    [SQUARE_FIGURES + SNL_MOVES_FROM_START] = "moves_from_start INTEGER",
    [SQUARE_FIGURES + SNL_MOVES_TO_FINISH] = "moves_to_finish INTEGER",
    [SQUARE_FIGURES + SNL_FINISH_FROM_SQUARE] = "finish_probability REAL",
    [SQUARE_FIGURES + SNL_MEAN_FROM_SQUARE] = "mean_moves REAL",
    [SQUARE_FIGURES + SNL_MEAN_VISITS] = "mean_visits REAL",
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
           (is_whole ? snl_result_whole_figure : snl_result_figure)(context, figure);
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
    default:
        return give_square_figure(rows, (snl_square_figure)(column - SQUARE_FIGURES), context);
    }
}

// SELECT square, mean_moves FROM snl_squares('{"squares":2,"jumps":[]}')  -->  1|6.0, 2|0.0
const snl_table snl_squares_table = {
    .name = "snl_squares",
    .columns = square_columns,
    .column_count = SNL_COUNT(square_columns),
    .arguments = {"board", "rules"},
    .required = 1,
    .takes_board = true,
    .state_size = sizeof(snl_by_square),
    .prepare = prepare_squares,
    .seek = seek_square,
    .column = square_column,
};
