// A game, or the beginning of one, played from the board's start and kept move by move.
#ifndef SNL_CORE_GAME_REPLAY_H
#define SNL_CORE_GAME_REPLAY_H

#include "core/game/move.h"

typedef struct snl_rolls {
    const uint8_t *values;
    uint32_t count;
} snl_rolls;

typedef struct snl_replay {
    const snl_board *board;
    uint32_t moves, most_moves;
    uint8_t *rolls;    // by move, from 0
    uint32_t *squares; // where the token stands before each move, and after the last
} snl_replay;

// A game of no moves, with room for `most_moves`.
bool snl_replay_begin(snl_replay *game, const snl_board *board, uint32_t most_moves,
                      snl_call *call);

// Where the token stands now.
static inline uint32_t snl_replay_square(const snl_replay *game) {
    return game->squares[game->moves];
}

static inline bool snl_replay_is_over(const snl_replay *game) {
    return snl_replay_square(game) == game->board->squares;
}

// Move number `index`, from 0.
static inline snl_move snl_replay_move(const snl_replay *game, uint32_t index) {
    return snl_make_move(game->board, game->squares[index], game->rolls[index]);
}

// Makes one more move.
static inline void snl_replay_roll(snl_replay *game, uint8_t roll) {
    SNL_ASSERT(game->moves < game->most_moves && !snl_replay_is_over(game));
    game->rolls[game->moves] = roll;
    game->squares[game->moves + 1] = snl_replay_move(game, game->moves).to;
    game->moves++;
}

// Plays the rolls until they run out or the game is over.
bool snl_replay_rolls(snl_replay *game, const snl_board *board, snl_rolls rolls, snl_call *call);

#endif
