// snl_path and snl_play: a row for each move of the shortest game, or of a game with given rolls.
#include "sqlite/core/functions.h"

#include "core/format/read.h"
#include "core/search/games.h"

enum { MOVE_NUMBER, MOVE_FROM, MOVE_ROLL, MOVE_LANDED, MOVE_TO, MOVE_JUMP };
static const char *const move_columns[] = {
    [MOVE_NUMBER] = "move INTEGER",  [MOVE_FROM] = "from_square INTEGER",
    [MOVE_ROLL] = "roll INTEGER",    [MOVE_LANDED] = "landed INTEGER",
    [MOVE_TO] = "to_square INTEGER", [MOVE_JUMP] = "jump TEXT",
};

typedef struct move_rows {
    snl_replay game;
    snl_move move;
} move_rows;

static bool prepare_path(snl_rows *rows) {
    return snl_shortest_game(&rows->board, &rows->call, &((move_rows *)rows->state)->game);
}

static bool prepare_play(snl_rows *rows) {
    snl_call *call = &rows->call;
    snl_bytes json;
    snl_rolls rolls;
    return snl_decode_json(rows->arguments[1], "rolls ", &json, call) &&
           snl_read_rolls(json, rows->board.die, &rolls, call) &&
           snl_replay_rolls(&((move_rows *)rows->state)->game, &rows->board, rolls, call);
}

static bool seek_move(snl_rows *rows) {
    move_rows *state = rows->state;
    snl_seek_between(rows, 1, state->game.moves);
    if (!rows->done) {
        state->move = snl_replay_move(&state->game, rows->key - 1);
    }
    return true;
}

static bool move_column(snl_rows *rows, int column, sqlite3_context *context) {
    const move_rows *state = rows->state;
    const snl_move *move = &state->move;
    if (column == MOVE_JUMP) {
        return snl_result_jump(context, move->landed, move->to);
    }
    const uint32_t numbers[] = {[MOVE_NUMBER] = rows->key,
                                [MOVE_FROM] = move->from,
                                [MOVE_ROLL] = move->roll,
                                [MOVE_LANDED] = move->landed,
                                [MOVE_TO] = move->to};
    return snl_result_count(context, numbers[column]);
}

// SELECT roll, to_square FROM snl_path('{"squares":20,"jumps":[[3,15]]}')  -->  2|15, 5|20
const snl_table snl_path_table = {
    .name = "snl_path",
    .columns = move_columns,
    .column_count = SNL_COUNT(move_columns),
    .arguments = {"board", "rules"},
    .required = 1,
    .takes_board = true,
    .state_size = sizeof(move_rows),
    .prepare = prepare_path,
    .seek = seek_move,
    .column = move_column,
};

// SELECT move, to_square FROM snl_play('{"squares":20,"jumps":[[3,15]]}', '[1,1]')  -->  1|2, 2|15
const snl_table snl_play_table = {
    .name = "snl_play",
    .columns = move_columns,
    .column_count = SNL_COUNT(move_columns),
    .arguments = {"board", "rolls", "rules"},
    .required = 2,
    .takes_board = true,
    .state_size = sizeof(move_rows),
    .prepare = prepare_play,
    .seek = seek_move,
    .column = move_column,
};
