// snl_squares: a row for each square.
#include "sqlite/functions.h"

#include "chance/visits.h"
#include "search/backward.h"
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

// Each array is computed for all squares when its column is first read.
typedef struct square_rows {
    uint32_t square;
    const int32_t *from_start, *to_finish;
    snl_chance chance;
    const double *visits;
} square_rows;

static bool go_to_square(snl_rows *rows, uint32_t square) {
    ((square_rows *)rows->state)->square = square;
    rows->done = square > rows->board.squares || square > rows->last_key;
    return true;
}

static bool first_square(snl_rows *rows) {
    return go_to_square(rows,
                        rows->first_key ? rows->first_key : snl_board_first_square(&rows->board));
}

static bool next_square(snl_rows *rows) {
    return go_to_square(rows, ((const square_rows *)rows->state)->square + 1);
}

static bool give_square_chance(snl_rows *rows, int column, sqlite3_context *context) {
    square_rows *state = rows->state;
    snl_chance *chance = &state->chance;
    const uint32_t square = state->square;
    double figure = 0;
    if (!snl_chance_open(chance, &rows->board, &rows->call)) {
        return false;
    }
    if (column == SQUARE_FINISH_PROBABILITY) {
        return snl_finish_probability(chance, square, &figure) &&
               snl_result_figure(context, figure);
    }
    if (column == SQUARE_MEAN_MOVES) {
        return !snl_can_finish(chance, square) ||
               (snl_mean_moves_from(chance, square, &figure) && snl_result_figure(context, figure));
    }
    if (!snl_can_finish(chance, rows->board.start)) {
        return true;
    }
    state->visits = state->visits ? state->visits : snl_mean_visits(chance);
    return state->visits && snl_result_figure(context, state->visits[square]);
}

static bool square_column(snl_rows *rows, int column, sqlite3_context *context) {
    square_rows *state = rows->state;
    const snl_board *board = &rows->board;
    const uint32_t square = state->square;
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
        if (!state->from_start) {
            state->from_start = snl_moves_from_start(board, &rows->call);
        }
        return state->from_start && snl_result_moves(context, state->from_start[square]);
    case SQUARE_TO_FINISH:
        if (!state->to_finish) {
            state->to_finish = snl_moves_to_finish(board, &rows->call);
        }
        return state->to_finish && snl_result_moves(context, state->to_finish[square]);
    default:
        return give_square_chance(rows, column, context);
    }
}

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
    .state_size = sizeof(square_rows),
    .first = first_square,
    .next = next_square,
    .column = square_column,
};
