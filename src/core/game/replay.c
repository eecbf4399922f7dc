#include "core/game/replay.h"

bool snl_replay_begin(snl_replay *game, const snl_board *board, uint32_t most_moves,
                      snl_call *call) {
    *game = (snl_replay){.board = board, .most_moves = most_moves};
    game->rolls = snl_take(call, most_moves, sizeof *game->rolls);
    game->squares = snl_take(call, (size_t)most_moves + 1, sizeof *game->squares);
    if (!game->rolls || !game->squares) {
        return false;
    }
    game->squares[0] = board->start;
    return true;
}

bool snl_replay_rolls(snl_replay *game, const snl_board *board, snl_rolls rolls, snl_call *call) {
    enum { STEPS_PER_MOVE = 8 };
    if (!snl_replay_begin(game, board, rolls.count, call)) {
        return false;
    }
    while (game->moves < rolls.count && !snl_replay_is_over(game) &&
           snl_spend(call, STEPS_PER_MOVE)) {
        snl_replay_roll(game, rolls.values[game->moves]);
    }
    return !call->halt;
}
