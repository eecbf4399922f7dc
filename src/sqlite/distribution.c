// snl_distribution: a row for each length of game.
#include "sqlite/functions.h"

#include "chance/distribution.h"
#include "sqlite/columns.h"

enum { LENGTH_MOVES, LENGTH_PROBABILITY, LENGTH_CUMULATIVE, LENGTH_COLUMNS };

typedef struct length_rows {
    snl_chance chance;
    snl_lengths distribution;
    double finish_probability;
    snl_mark before;
} length_rows;

static bool check_length(snl_rows *rows, uint32_t moves) {
    const uint32_t limit = snl_distribution_limit(&rows->board);
    return moves <= limit ||
           snl_fail(&rows->call,
                    "games on this board go past its limit of %u moves; stop before that, with "
                    "WHERE moves <= %u",
                    limit, limit);
}

static bool first_length(snl_rows *rows) {
    length_rows *state = rows->state;
    snl_call *call = &rows->call;
    int32_t fewest = 0;
    if (!state->chance.call) {
        state->before = snl_mark_now(call);
    }
    snl_rewind(call, state->before);
    state->chance = (snl_chance){.call = NULL};
    if (!snl_fewest_moves(&rows->board, call, &fewest)) {
        return false;
    }
    rows->done = fewest == SNL_UNREACHABLE || fewest > rows->last_key;
    if (rows->done) {
        return true;
    }
    // snl_chance_open checks its limits too, but both refusals must come before it takes memory.
    if (!snl_check_chance_limits(&rows->board, snl_board_count_jumps(&rows->board).snakes, call) ||
        !check_length(rows, (uint32_t)fewest) ||
        !snl_chance_open(&state->chance, &rows->board, call) ||
        !snl_finish_probability(&state->chance, rows->board.start, &state->finish_probability) ||
        !snl_lengths_open(&state->distribution, &state->chance)) {
        return false;
    }
    while (state->distribution.moves < (uint32_t)fewest) {
        snl_lengths_step(&state->distribution);
    }
    return true;
}

static bool next_length(snl_rows *rows) {
    snl_lengths *distribution = &((length_rows *)rows->state)->distribution;
    rows->done = distribution->moves >= rows->last_key || snl_lengths_is_spent(distribution);
    if (rows->done) {
        return true;
    }
    if (!check_length(rows, distribution->moves + 1)) {
        return false;
    }
    snl_lengths_step(distribution);
    return true;
}

static bool length_column(snl_rows *rows, int column, sqlite3_context *context) {
    const length_rows *state = rows->state;
    const snl_lengths *distribution = &state->distribution;
    if (column == LENGTH_MOVES) {
        return snl_result_count(context, distribution->moves);
    }
    const double share =
        column == LENGTH_PROBABILITY ? distribution->share : distribution->cumulative;
    return snl_result_figure(context, fmin(share, 1) * state->finish_probability);
}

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
    .first = first_length,
    .next = next_length,
    .column = length_column,
};
