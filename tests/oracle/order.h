// A brief for snl_design, and the check of all that is promised of the result. It shares no code
// with snl.
#ifndef SNL_TESTS_ORACLE_ORDER_H
#define SNL_TESTS_ORACLE_ORDER_H

#include "oracle/party.h"

enum { ORDER_MOST_SQUARES = 2500 };

typedef struct order {
    game board; // with the rules; it has jumps only if it is to be tuned
    bool is_tuning;
    int32_t columns;
    int32_t snakes, ladders; // of a new board
    bool free[ORDER_MOST_SQUARES + 1];
    party party;   // on more than PARTY_MOST_SQUARES squares, it may have only a count
    double target; // or 0
    bool in_turns;
    int32_t seed;
} order;

// Order number `number`, which is for a small board with any rules and players, and has no target.
// The caller frees its board.
order order_example(int32_t number);

// The two arguments of snl_design, for the caller to free. The board is NULL for a new one.
char *order_as_brief(const order *order);
char *order_as_board(const order *order);

// The order's game, with the jumps of a canonical jump list in place of its own.
game order_result(const order *order, const char *jump_list);

// The mean that the order's target is for, or -1 if the game is too long for the oracle.
double order_mean(const order *order, const game *result);

int32_t count_moved(const order *order, const game *result);

// Returns NULL, or which promise the result breaks.
const char *order_fault(const order *order, const game *result);

#endif
