// Exact figures for a game of several players. Means and percentiles are over the games that are
// won, except that SNL_MATCH_MEAN_ROUNDS_FOR_ALL is over those in which every player finishes.
//
// Each figure is computed when it is first asked for, and intermediate results are kept. A figure
// may be refused because it is past a limit, and other figures may still be found after that.
#ifndef SNL_PLAYERS_MATCH_H
#define SNL_PLAYERS_MATCH_H

#include "chance/figure.h"
#include "players/race.h"

typedef struct snl_match {
    snl_players players;
    snl_call *call;
    bool has_states, has_race;
    snl_refusal no_race; // why the race was refused; its text is empty if it was not
    snl_states states;
    snl_race race;
} snl_match;

typedef enum snl_match_figure {
    SNL_MATCH_FINISH_PROBABILITY, // exactly 1 only if some token can reach no trap
    SNL_MATCH_MEAN_ROUNDS,
    SNL_MATCH_MEDIAN_ROUNDS,
    SNL_MATCH_P90_ROUNDS,
    SNL_MATCH_P99_ROUNDS,
    SNL_MATCH_MEAN_TURNS,
    SNL_MATCH_MEAN_ROUNDS_FOR_ALL,
} snl_match_figure;

// `match` starts zeroed, and `players` is the argument's JSON.
bool snl_match_open(snl_match *match, const snl_board *board, snl_bytes players, snl_call *call);

// Never refuses, at any size.
bool snl_match_can_be_won(snl_match *match, bool *can_be_won);

// Makes `race` ready. snl_match_can_be_won must have said yes, and the players must not start on
// the last square.
bool snl_match_open_race(snl_match *match);

// SNL_NO_FIGURE if there is no such thing, as for the length of a game that nobody can win.
bool snl_match_find(snl_match *match, snl_match_figure figure, double *value);

// Refuses if any figure would be refused.
bool snl_match_check_limits(snl_match *match);

// Seats are counted from 0.
bool snl_match_win_probability(snl_match *match, uint32_t seat, double *probability);

#endif
