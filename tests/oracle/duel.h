// Two players' game as one Markov chain over both tokens, solved by Gaussian elimination. It does
// not assume that the tokens are independent, and has no tail to leave out.
#ifndef SNL_TESTS_ORACLE_DUEL_H
#define SNL_TESTS_ORACLE_DUEL_H

#include "oracle/party.h"

typedef struct duel_figures {
    double wins[2];
    double mean_turns, mean_rounds; // over the games that are won, if any is
} duel_figures;

// For a tiny board, which does not start on its last square. False as for party_find_turns.
bool duel_solve(const game *game, const party *party, duel_figures *figures);

#endif
