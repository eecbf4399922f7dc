// snl_jumps: a row for each snake and ladder.
#include "sqlite/functions.h"

#include "chance/visits.h"
#include "sqlite/columns.h"

enum {
    JUMP_FROM,
    JUMP_TO,
    JUMP_KIND,
    JUMP_MEAN_USES,
    JUMP_MIN_MOVES_WITHOUT,
    JUMP_MEAN_MOVES_WITHOUT,
    JUMP_COLUMNS
};

typedef struct jump_rows {
    uint32_t from;
    snl_chance chance;
    const double *uses;
    // A query may name mean_moves_without twice, as in SELECT and ORDER BY.
    uint32_t solved_without; // the square that the next two are for
    bool finishes_without;
    double mean_without;
} jump_rows;

static bool next_jump_row(snl_rows *rows) {
    jump_rows *state = rows->state;
    const snl_board *board = &rows->board;
    state->from = state->from < board->squares ? snl_board_next_jump(board, state->from) : 0;
    rows->done = state->from == 0 || state->from > rows->last_key;
    return true;
}

static bool first_jump_row(snl_rows *rows) {
    ((jump_rows *)rows->state)->from = rows->first_key ? rows->first_key - 1 : 0;
    return next_jump_row(rows);
}

static bool give_mean_uses(snl_rows *rows, sqlite3_context *context) {
    jump_rows *state = rows->state;
    if (!snl_can_finish(&state->chance, rows->board.start)) {
        return true;
    }
    state->uses = state->uses ? state->uses : snl_mean_uses(&state->chance);
    return state->uses && snl_result_figure(context, state->uses[state->from]);
}

static bool give_mean_without(snl_rows *rows, const snl_board *without, sqlite3_context *context) {
    jump_rows *state = rows->state;
    if (state->solved_without != state->from) {
        snl_chance chance = {.call = NULL};
        if (!snl_chance_open(&chance, without, &rows->call)) {
            return false;
        }
        state->finishes_without = snl_can_finish(&chance, without->start);
        if (state->finishes_without && !snl_mean_moves(&chance, &state->mean_without)) {
            return false;
        }
        state->solved_without = state->from;
    }
    return !state->finishes_without || snl_result_figure(context, state->mean_without);
}

static bool give_figure_without(snl_rows *rows, int column, sqlite3_context *context) {
    const jump_rows *state = rows->state;
    snl_call *call = &rows->call;
    const snl_mark before = snl_mark_now(call);
    snl_board without;
    int32_t moves = 0;
    const bool given =
        snl_board_without_jump(&without, &rows->board, state->from, call) &&
        (column == JUMP_MEAN_MOVES_WITHOUT
             ? give_mean_without(rows, &without, context)
             : snl_fewest_moves(&without, call, &moves) && snl_result_moves(context, moves));
    snl_rewind(call, before);
    return given;
}

static bool jump_column(snl_rows *rows, int column, sqlite3_context *context) {
    jump_rows *state = rows->state;
    const uint32_t from = state->from;
    // The limits are those of the whole board, even for a figure without one of its jumps.
    if ((column == JUMP_MEAN_USES || column == JUMP_MEAN_MOVES_WITHOUT) &&
        !snl_chance_open(&state->chance, &rows->board, &rows->call)) {
        return false;
    }
    switch (column) {
    case JUMP_FROM:
        return snl_result_count(context, from);
    case JUMP_TO:
        return snl_result_count(context, rows->board.jump_to[from]);
    case JUMP_KIND:
        return snl_result_jump(context, from, rows->board.jump_to[from]);
    case JUMP_MEAN_USES:
        return give_mean_uses(rows, context);
    default:
        return give_figure_without(rows, column, context);
    }
}

const snl_table snl_jumps_table = {
    .name = "snl_jumps",
    .columns = "from_square INTEGER, to_square INTEGER, jump TEXT, mean_uses REAL, "
               "min_moves_without INTEGER, mean_moves_without REAL",
    .column_count = JUMP_COLUMNS,
    .key = "from_square",
    .key_is_number = true,
    .arguments = {"board", "rules"},
    .required = 1,
    .takes_board = true,
    .state_size = sizeof(jump_rows),
    .first = first_jump_row,
    .next = next_jump_row,
    .column = jump_column,
};
