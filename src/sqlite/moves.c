// snl_path and snl_play: the same replay, of the shortest game's rolls or of the user's.
#include "sqlite/functions.h"

#include "board/read.h"
#include "search/shortest.h"
#include "sqlite/columns.h"

enum { MOVE_NUMBER, MOVE_FROM, MOVE_ROLL, MOVE_LANDED, MOVE_TO, MOVE_JUMP, MOVE_COLUMNS };

static const char move_columns[] = "move INTEGER, from_square INTEGER, roll INTEGER, "
                                   "landed INTEGER, to_square INTEGER, jump TEXT";

typedef struct replay {
    bool has_rolls;
    snl_rolls rolls;
    uint32_t played;
    snl_move move;
} replay;

static bool next_move(snl_rows *rows) {
    replay *game = rows->state;
    do {
        const uint32_t from = game->played ? game->move.to : rows->board.start;
        rows->done = game->played == game->rolls.count || from == rows->board.squares ||
                     game->played >= rows->last_key;
        if (!rows->done) {
            game->move = snl_make_move(&rows->board, from, game->rolls.values[game->played++]);
        }
    } while (!rows->done && game->played < rows->first_key);
    return true;
}

// Goes on from where an earlier call stopped, if that is before the first move wanted.
static bool first_move(snl_rows *rows) {
    replay *game = rows->state;
    game->has_rolls = true;
    game->played = game->played < rows->first_key ? game->played : 0;
    return next_move(rows);
}

static bool first_move_of_path(snl_rows *rows) {
    replay *game = rows->state;
    return (game->has_rolls || snl_shortest_game(&rows->board, &rows->work.arena, &game->rolls)) &&
           first_move(rows);
}

static bool first_move_of_play(snl_rows *rows) {
    replay *game = rows->state;
    snl_work *work = &rows->work;
    snl_text text;
    return (game->has_rolls ||
            (snl_decode_text(rows->rolls, "rolls ", &text, work) &&
             snl_read_rolls(text, rows->board.die, &game->rolls, &work->arena, &work->error))) &&
           first_move(rows);
}

static bool move_column(snl_rows *rows, int column, sqlite3_context *context) {
    const replay *game = rows->state;
    const snl_move *move = &game->move;
    if (column == MOVE_JUMP) {
        return snl_result_jump(context, move->landed, move->to);
    }
    const uint32_t numbers[] = {[MOVE_NUMBER] = game->played,
                                [MOVE_FROM] = move->from,
                                [MOVE_ROLL] = move->roll,
                                [MOVE_LANDED] = move->landed,
                                [MOVE_TO] = move->to};
    return snl_result_count(context, numbers[column]);
}

const snl_table snl_path_table = {
    .name = "snl_path",
    .columns = move_columns,
    .column_count = MOVE_COLUMNS,
    .key = "move",
    .key_is_number = true,
    .state_size = sizeof(replay),
    .first = first_move_of_path,
    .next = next_move,
    .column = move_column,
};

const snl_table snl_play_table = {
    .name = "snl_play",
    .columns = move_columns,
    .column_count = MOVE_COLUMNS,
    .key = "move",
    .key_is_number = true,
    .takes_rolls = true,
    .state_size = sizeof(replay),
    .first = first_move_of_play,
    .next = next_move,
    .column = move_column,
};
