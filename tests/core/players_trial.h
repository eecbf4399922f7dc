// A game opened for several players, and what the tests of its figures share.
#ifndef SNL_TESTS_CORE_PLAYERS_TRIAL_H
#define SNL_TESTS_CORE_PLAYERS_TRIAL_H

#include "oracle/compare_players.h"

// A match, and the texts that it was read from.
typedef struct trial {
    snl_call call;
    const char *board, *players;
    snl_match *match;
} trial;

// Frees `board`.
void begin_trial(trial *made, char *board, const char *players);
void end_trial(trial *made);

// Fails the test if the figure is refused.
double trial_figure(trial *made, snl_match_figure figure);

const snl_solos *solos_of(const trial *made);

// A game of so many rolls of 2 in a row, for the caller to free. A 1 starts it again, or if
// `is_lost` leads to a trap.
char *tightrope(int32_t steps, bool is_lost);

#endif
