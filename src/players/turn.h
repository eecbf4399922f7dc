// How people take turns: what one roll does to a token's state. No other file knows what the keys
// of `players` mean.
#ifndef SNL_PLAYERS_TURN_H
#define SNL_PLAYERS_TURN_H

#include "core/game/move.h"

enum { SNL_MAX_PLAYERS = 100 };

typedef enum snl_third {
    SNL_THIRD_MOVES,
    SNL_THIRD_STOPS,
    SNL_THIRD_CANCELS,
    SNL_THIRD_RESTARTS
} snl_third;

typedef struct snl_roll_set {
    uint32_t count;
    bool has[SNL_MAX_ROLL + 1];
} snl_roll_set;

typedef struct snl_players {
    const snl_board *board;
    uint32_t count;
    uint32_t squares[SNL_MAX_PLAYERS]; // where they stand, by seat from 0
    snl_roll_set again, enter;         // empty without that rule
    snl_third third;
    bool has_enter_on;
    uint32_t enter_on;
    uint64_t *lose_turn; // a set of squares, or NULL
} snl_players;

// A token's *state* is all that its future depends on, coded as spot * SNL_PHASES + phase.
//
// The *spot* is the token's square + 1, or SNL_NOT_ENTERED. The *phase* is SNL_WAITING if the token
// must miss its next turn. Otherwise the phase is the number of extra rolls earned in this turn,
// which are counted only if `third` is given.
enum { SNL_NOT_ENTERED = 0 };
enum { SNL_TWO_EXTRA_ROLLS = 2, SNL_WAITING = 3, SNL_PHASES = 4 };

// An outcome that is not a state: the token goes back to the state in which its turn began. See
// weigh_cancelled_turns in graph.c.
enum { SNL_CANCELLED = INT32_MAX };

// The highest state.
static inline uint32_t snl_finished_state(const snl_players *players) {
    return (players->board->squares + 1) * SNL_PHASES;
}

// The state of a token that is put on `square` as a game begins.
static inline uint32_t snl_first_state(const snl_players *players, uint32_t square) {
    const snl_board *board = players->board;
    const bool must_enter =
        players->enter.count && square == board->start && square != board->squares;
    return (must_enter ? SNL_NOT_ENTERED : square + 1) * SNL_PHASES;
}

typedef struct snl_outcome {
    uint32_t state;
    bool rolls_again; // if not, the turn is over
} snl_outcome;

static inline uint32_t snl_state_after_third(const snl_players *players, uint32_t spot) {
    return players->third == SNL_THIRD_STOPS     ? spot * SNL_PHASES
           : players->third == SNL_THIRD_CANCELS ? SNL_CANCELLED
                                                 : snl_first_state(players, players->board->start);
}

// Where a roll takes a token that is on the board, or that enters by it.
static inline snl_move snl_move_from_spot(const snl_players *players, uint32_t spot,
                                          uint32_t roll) {
    const snl_board *board = players->board;
    if (spot == SNL_NOT_ENTERED && players->has_enter_on) {
        return (snl_move){.to = snl_after_jumps(board, players->enter_on)};
    }
    return snl_make_move(board, spot == SNL_NOT_ENTERED ? board->start : spot - 1, roll);
}

// `state` must not be the finished state. A lost turn is treated as one roll that moves nothing.
static inline snl_outcome snl_take_roll(const snl_players *players, uint32_t state, uint32_t roll) {
    const uint32_t phase = state % SNL_PHASES;
    uint32_t spot = state / SNL_PHASES;
    const bool again = players->again.has[roll] && phase != SNL_WAITING;
    if (again && phase == SNL_TWO_EXTRA_ROLLS) {
        return (snl_outcome){.state = snl_state_after_third(players, spot)};
    }
    if (phase != SNL_WAITING && (spot != SNL_NOT_ENTERED || players->enter.has[roll])) {
        const snl_move move = snl_move_from_spot(players, spot, roll);
        spot = move.to + 1;
        if (move.to == players->board->squares) {
            return (snl_outcome){.state = snl_finished_state(players)};
        }
        if (players->lose_turn && !move.spent && snl_set_has(players->lose_turn, move.to)) {
            return (snl_outcome){.state = spot * SNL_PHASES + SNL_WAITING};
        }
    }
    const bool is_counted = again && players->third != SNL_THIRD_MOVES;
    return (snl_outcome){.state = spot * SNL_PHASES + (is_counted ? phase + 1 : 0),
                         .rolls_again = again};
}

// The chance that a roll is one of `again`. Below 1.
static inline double snl_chance_of_again(const snl_players *players) {
    const snl_die *die = players->board->die;
    double weight = 0;
    for (uint32_t i = 0; i < die->count; i++) {
        weight += players->again.has[die->rolls[i]] ? die->weights[i] : 0;
    }
    return weight / die->total_weight;
}

#endif
