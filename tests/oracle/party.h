// Several players at a game, played out as plainly as possible and sharing no code with snl.
#ifndef SNL_TESTS_ORACLE_PARTY_H
#define SNL_TESTS_ORACLE_PARTY_H

#include "oracle/game.h"

enum { PARTY_MOST_SQUARES = 40, PARTY_MOST_SEATS = 100, PARTY_MOST_ROUNDS = 1500 };

typedef enum party_third { PARTY_MOVE, PARTY_STOP, PARTY_CANCEL, PARTY_RESTART } party_third;

typedef struct party {
    int32_t count;
    int32_t squares[PARTY_MOST_SEATS];
    bool again[101], enter[101]; // by roll
    party_third third;
    int32_t enter_on; // or -1
    bool lose_turn[PARTY_MOST_SQUARES + 1];
} party;

// Any PARTY_RULE_SETS numbers in a row have every combination of the keys that the die allows.
enum { PARTY_RULE_SETS = 5 * 3 * 2 * 2 };
party party_example(const game *game, int32_t number);

// For the caller to free.
char *party_as_json(const game *game, const party *party);

// Between turns, a token is in one of these states: its square, that plus PARTY_WAITING if it must
// miss a turn, or PARTY_OUTSIDE if it has yet to enter.
enum { PARTY_WAITING = PARTY_MOST_SQUARES + 1, PARTY_OUTSIDE = 2 * PARTY_WAITING, PARTY_STATES };

int32_t party_first_state(const game *game, const party *party, int32_t square);

typedef struct party_turns {
    double chance[PARTY_STATES][PARTY_STATES]; // that a turn leads from one state to another
    bool can_finish[PARTY_STATES];
} party_turns;

// For the caller to free; NULL if a turn can go on for very long.
party_turns *party_find_turns(const game *game, const party *party);

// A figure that does not exist is -1.
typedef struct party_figures {
    double finish, mean_rounds, percentiles[3], mean_turns, mean_rounds_for_all;
    double wins[PARTY_MOST_SEATS], won_in[PARTY_MOST_ROUNDS + 1]; // by seat, and by round
} party_figures;

// False if the game is too long for this method.
bool party_solve(const game *game, const party *party, party_figures *figures);

#endif
