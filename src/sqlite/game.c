// snl_game and snl_seats: a report row for a game of several players, and a row for each of them.
#include "sqlite/functions.h"

#include "players/match.h"
#include "sqlite/columns.h"

// From GAME_FIRST_FIGURE on, the columns are in the order of snl_match_figure.
enum {
    GAME_STATUS,
    GAME_ERROR,
    GAME_PLAYERS,
    GAME_FIRST_FIGURE,
    GAME_COLUMNS = GAME_FIRST_FIGURE + SNL_MATCH_MEAN_ROUNDS_FOR_ALL + 1
};

enum { SEATS_SEAT, SEATS_WIN_PROBABILITY, SEATS_COLUMNS };

// An SQL number's text is its JSON, so a count needs no case of its own.
static bool prepare_match(snl_rows *rows) {
    snl_call *call = &rows->call;
    snl_bytes json;
    if (snl_is_null(rows->arguments[1])) {
        return snl_fail(call, "players $: the argument is NULL; expected a count or a JSON object");
    }
    return snl_decode_bytes(rows->arguments[1], &json, call) &&
           snl_match_open(rows->state, &rows->board, json, call);
}

// --- snl_game ---

static bool give_game_status(snl_rows *rows, sqlite3_context *context) {
    bool can_be_won = false;
    if (!rows->input_is_bad && !snl_match_can_be_won(rows->state, &can_be_won)) {
        return false;
    }
    const char *status = rows->input_is_bad ? "invalid" : can_be_won ? "ok" : "unreachable";
    sqlite3_result_text(context, status, -1, SQLITE_STATIC);
    return true;
}

// A figure that is refused is NULL, and `error` says why. The adapter raises a halt.
static bool game_column(snl_rows *rows, int column, sqlite3_context *context) {
    snl_match *match = rows->state;
    if (column == GAME_STATUS) {
        return give_game_status(rows, context);
    }
    if (column == GAME_ERROR) {
        if ((rows->input_is_bad || !snl_match_check_limits(match)) && !rows->call.halt) {
            sqlite3_result_text(context, rows->call.refusal.text, -1, SQLITE_TRANSIENT);
        }
        return true;
    }
    if (rows->input_is_bad) {
        return true;
    }
    if (column == GAME_PLAYERS) {
        return snl_result_count(context, match->players.count);
    }
    const snl_match_figure figure = (snl_match_figure)(column - GAME_FIRST_FIGURE);
    double value = 0;
    if (!snl_match_find(match, figure, &value)) {
        return true;
    }
    const bool is_whole = figure >= SNL_MATCH_MEDIAN_ROUNDS && figure <= SNL_MATCH_P99_ROUNDS;
    return (is_whole ? snl_result_whole_figure : snl_result_figure)(context, value);
}

// SELECT mean_rounds FROM snl_game('{"squares":2,"die":2,"jumps":[]}', 2)  -->  1.33333333333333
const snl_table snl_game_table = {
    .name = "snl_game",
    .columns = "status TEXT, error TEXT, players INTEGER, finish_probability REAL, "
               "mean_rounds REAL, median_rounds INTEGER, p90_rounds INTEGER, p99_rounds INTEGER, "
               "mean_turns REAL, mean_rounds_for_all REAL",
    .column_count = GAME_COLUMNS,
    .key = "status",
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
    .columns = "seat INTEGER, win_probability REAL",
    .column_count = SEATS_COLUMNS,
    .key = "seat",
    .key_is_number = true,
    .arguments = {"board", "players", "rules"},
    .required = 2,
    .takes_board = true,
    .state_size = sizeof(snl_match),
    .prepare = prepare_match,
    .seek = seek_seat,
    .column = seats_column,
};
