// The tables for a game of several players. snl_game has one row for the whole game, snl_seats a
// row for each player, and snl_rounds a row for each round.
#include "sqlite/optional/functions.h"

#include "players/by_round.h"

enum { GAME_STATUS, GAME_ERROR, GAME_PLAYERS, GAME_FIGURES };
static const char *const game_columns[] = {
    [GAME_STATUS] = "status TEXT",
    [GAME_ERROR] = "error TEXT",
    [GAME_PLAYERS] = "players INTEGER",
    [GAME_FIGURES + SNL_MATCH_FINISH_PROBABILITY] = "finish_probability REAL",
    [GAME_FIGURES + SNL_MATCH_MEAN_ROUNDS] = "mean_rounds REAL",
    [GAME_FIGURES + SNL_MATCH_MEDIAN_ROUNDS] = "median_rounds INTEGER",
    [GAME_FIGURES + SNL_MATCH_P90_ROUNDS] = "p90_rounds INTEGER",
    [GAME_FIGURES + SNL_MATCH_P99_ROUNDS] = "p99_rounds INTEGER",
    [GAME_FIGURES + SNL_MATCH_MEAN_TURNS] = "mean_turns REAL",
    [GAME_FIGURES + SNL_MATCH_MEAN_ROUNDS_FOR_ALL] = "mean_rounds_for_all REAL",
};

// A hidden column for the snl command's report. Asking snl_seats would solve the game twice.
enum { GAME_FIRST_SEAT_WINS = SNL_COUNT(game_columns) };

enum { SEATS_SEAT, SEATS_WIN_PROBABILITY };
static const char *const seats_columns[] = {
    [SEATS_SEAT] = "seat INTEGER",
    [SEATS_WIN_PROBABILITY] = "win_probability REAL",
};

enum { ROUNDS_ROUNDS, ROUNDS_PROBABILITY, ROUNDS_CUMULATIVE };
static const char *const rounds_columns[] = {
    [ROUNDS_ROUNDS] = "rounds INTEGER",
    [ROUNDS_PROBABILITY] = "probability REAL",
    [ROUNDS_CUMULATIVE] = "cumulative REAL",
};

// `rows->state` is an snl_match, or a struct that begins with one. The argument `players` may be an
// SQL number, which needs no special case because its text is valid JSON.
static bool prepare_match(snl_rows *rows) {
    snl_call *call = &rows->call;
    snl_bytes json;
    if (snl_is_null(rows->arguments[1])) {
        return snl_refuse(call,
                          "players $: the argument is NULL; expected a count or a JSON object");
    }
    return snl_decode_bytes(rows->arguments[1], &json, call) &&
           snl_match_open(rows->state, &rows->board, json, call);
}

// --- snl_game ---

// A refused figure is NULL, and `error` says why. A halt is still raised, by sqlite/table.c.
static bool game_column(snl_rows *rows, int column, sqlite3_context *context) {
    snl_match *match = rows->state;
    if (column == GAME_STATUS) {
        bool can_be_won = false;
        return (rows->input_is_bad || snl_match_can_be_won(match, &can_be_won)) &&
               snl_result_status(context, rows->input_is_bad, can_be_won);
    }
    if (column == GAME_ERROR) {
        return (!rows->input_is_bad && snl_match_check_limits(match)) ||
               snl_result_refusal(context, &rows->call);
    }
    if (rows->input_is_bad) {
        return true;
    }
    if (column == GAME_PLAYERS) {
        return snl_result_count(context, match->players.count);
    }
    double value = 0;
    if (column == GAME_FIRST_SEAT_WINS) {
        return !snl_match_win_probability(match, 0, &value) || snl_result_figure(context, value);
    }
    const snl_match_figure figure = (snl_match_figure)(column - GAME_FIGURES);
    if (!snl_match_find(match, figure, &value)) {
        return true;
    }
    const bool is_whole = figure >= SNL_MATCH_MEDIAN_ROUNDS && figure <= SNL_MATCH_P99_ROUNDS;
    return (is_whole ? snl_result_whole_figure : snl_result_figure)(context, value);
}

// SELECT mean_rounds FROM snl_game('{"squares":2,"die":2,"jumps":[]}', 2)  -->  1.33333333333333
const snl_table snl_game_table = {
    .name = "snl_game",
    .columns = game_columns,
    .column_count = SNL_COUNT(game_columns),
    .hidden_figure = "snl_first_seat_wins REAL",
    .reports_bad_input = true,
    .arguments = {"board", "players", "rules"},
    .required = 2,
    .takes_board = true,
    .state_size = sizeof(snl_match),
    .prepare = prepare_match,
    .column = game_column,
};

// --- snl_seats ---

static bool seek_seat(snl_rows *rows) {
    return snl_seek_between(rows, 1, ((const snl_match *)rows->state)->players.count);
}

static bool seats_column(snl_rows *rows, int column, sqlite3_context *context) {
    double probability = 0;
    if (column == SEATS_SEAT) {
        return snl_result_count(context, rows->key);
    }
    return snl_match_win_probability(rows->state, rows->key - 1, &probability) &&
           snl_result_figure(context, probability);
}

// SELECT seat, round(win_probability, 2) FROM snl_seats('{"squares":2,"die":2,"jumps":[]}', 2)
//   -->  1|0.67, 2|0.33
const snl_table snl_seats_table = {
    .name = "snl_seats",
    .columns = seats_columns,
    .column_count = SNL_COUNT(seats_columns),
    .arguments = {"board", "players", "rules"},
    .required = 2,
    .takes_board = true,
    .state_size = sizeof(snl_match),
    .prepare = prepare_match,
    .seek = seek_seat,
    .column = seats_column,
};

// --- snl_rounds ---

static bool prepare_rounds(snl_rows *rows) {
    return prepare_match(rows) && snl_by_round_open(rows->state);
}

// A round above `last_key` is not computed, since it may be costly or past the limit.
static bool seek_round(snl_rows *rows) {
    snl_by_round *figures = rows->state;
    rows->key = rows->key > figures->first ? rows->key : figures->first;
    if (rows->key <= rows->last_key && !snl_reach_round(figures, rows->key)) {
        return false;
    }
    rows->done = rows->key >= figures->end;
    return true;
}

static bool rounds_column(snl_rows *rows, int column, sqlite3_context *context) {
    if (column == ROUNDS_ROUNDS) {
        return snl_result_count(context, rows->key);
    }
    const snl_length_figures row = snl_figures_of_round(rows->state, rows->key);
    return snl_result_figure(context,
                             column == ROUNDS_PROBABILITY ? row.probability : row.cumulative);
}

// SELECT * FROM snl_rounds('{"squares":2,"die":2,"jumps":[]}', 2) LIMIT 1  -->  1|0.75|0.75
const snl_table snl_rounds_table = {
    .name = "snl_rounds",
    .columns = rounds_columns,
    .column_count = SNL_COUNT(rounds_columns),
    .has_endless_rows = true,
    .arguments = {"board", "players", "rules"},
    .required = 2,
    .takes_board = true,
    .state_size = sizeof(snl_by_round),
    .prepare = prepare_rounds,
    .seek = seek_round,
    .column = rounds_column,
};
