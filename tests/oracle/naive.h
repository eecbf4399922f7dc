// Textbook answers, as slow and as obvious as they can be.
#ifndef SNL_TESTS_ORACLE_NAIVE_H
#define SNL_TESTS_ORACLE_NAIVE_H

#include "oracle/game.h"

// What a queue that tries the rolls in ascending order learns about one square.
typedef struct naive_square {
    int32_t moves; // or -1
    int32_t previous, roll;
    double ways;
} naive_square;

// Each returns an array by square, for the caller to free.
naive_square *naive_search(const game *game, int32_t start);

typedef struct naive_figures {
    double finish, mean, variance; // from this square; the last two over the games that finish
    double visits, uses;           // in a finished game from the start
} naive_figures;

// By inverting the whole transition matrix, so only for small boards with games of modest length.
naive_figures *naive_chance(const game *game);

// Moves the chance of standing on each square on by one move. Returns the chance that finished.
double naive_step(const game *game, double *tokens);

#endif
