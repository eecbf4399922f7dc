// snl_jumps: a row for each snake and ladder.
#include "sqlite/optional/functions.h"

#include "chance/by_jump.h"

enum { JUMP_FROM, JUMP_TO, JUMP_KIND, JUMP_USES, JUMP_MIN_WITHOUT, JUMP_MEAN_WITHOUT };
static const char *const jump_columns[] = {
    [JUMP_FROM] = "from_square INTEGER",
    [JUMP_TO] = "to_square INTEGER",
    [JUMP_KIND] = "jump TEXT",
    [JUMP_USES] = "mean_uses REAL",
    [JUMP_MIN_WITHOUT] = "min_moves_without INTEGER",
    [JUMP_MEAN_WITHOUT] = "mean_moves_without REAL",
};

typedef struct jump_rows {
    snl_by_jump figures;
    uint32_t jump;
} jump_rows;

static bool prepare_jumps(snl_rows *rows) {
    return snl_by_jump_open(&((jump_rows *)rows->state)->figures, &rows->board, &rows->call);
}

// In a scan, the key asked for is one above the previous row's. The next jump then needs no search.
static bool seek_jump(snl_rows *rows) {
    jump_rows *state = rows->state;
    const snl_by_jump *figures = &state->figures;
    const bool is_next =
        state->jump < figures->count && figures->squares[state->jump] + 1 == rows->key;
    state->jump = is_next ? state->jump + 1 : snl_first_jump_from(figures, rows->key);
    rows->done = state->jump == figures->count;
    if (!rows->done) {
        rows->key = figures->squares[state->jump];
    }
    return true;
}

static bool give_jump_figure(snl_rows *rows, snl_jump_figure which, sqlite3_context *context) {
    jump_rows *state = rows->state;
    const bool is_whole = which == SNL_MIN_MOVES_WITHOUT;
    double figure = 0;
    return snl_figure_of_jump(&state->figures, which, state->jump, &figure) &&
           (is_whole ? snl_result_whole_figure : snl_result_figure)(context, figure);
}

static bool jump_column(snl_rows *rows, int column, sqlite3_context *context) {
    const uint32_t from = rows->key;
    switch (column) {
    case JUMP_FROM:
        return snl_result_count(context, from);
    case JUMP_TO:
        return snl_result_count(context, rows->board.jump_to[from]);
    case JUMP_KIND:
        return snl_result_jump(context, from, rows->board.jump_to[from]);
    case JUMP_USES:
        return give_jump_figure(rows, SNL_MEAN_USES, context);
    case JUMP_MIN_WITHOUT:
        return give_jump_figure(rows, SNL_MIN_MOVES_WITHOUT, context);
    default:
        return give_jump_figure(rows, SNL_MEAN_MOVES_WITHOUT, context);
    }
}

// SELECT jump, min_moves_without FROM snl_jumps('{"squares":20,"jumps":[[3,15]]}')  -->  ladder|4
const snl_table snl_jumps_table = {
    .name = "snl_jumps",
    .columns = jump_columns,
    .column_count = SNL_COUNT(jump_columns),
    .arguments = {"board", "rules"},
    .required = 1,
    .takes_board = true,
    .state_size = sizeof(jump_rows),
    .prepare = prepare_jumps,
    .seek = seek_jump,
    .column = jump_column,
};
