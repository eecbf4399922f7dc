// The tokens together, round by round. They never meet, so with S_j(t) the chance that seat j has
// not finished by its turn t, seat i wins in round t with the chance of equation (20),
//
//     p_i(t) * (S_j(t) for each earlier seat) * (S_j(t - 1) for each later one).
#ifndef SNL_PLAYERS_RACE_H
#define SNL_PLAYERS_RACE_H

#include "chance/figure.h"
#include "core/base/buffer.h"
#include "players/solo.h"

// What the race can be followed for.
typedef enum snl_goal {
    SNL_GOAL_WINS,  // `won`, and each seat's fraction of it
    SNL_GOAL_MEANS, // `rounds` and `turns`
    SNL_GOAL_ALL,   // `rounds_for_all`
    SNL_GOALS
} snl_goal;

typedef struct snl_race {
    snl_solos solos;
    uint32_t next_check; // the round in which the tails will next be bounded
    // A goal is met when the rounds that are left cannot matter, and missed when it is proved that
    // they will still matter at the limit.
    bool is_met[SNL_GOALS], is_missed[SNL_GOALS];
    double most_won_by_limit;     // at least the plain chance that the game is won by then
    bool is_sure, all_can_finish; // is_sure: that somebody wins
    snl_wide unit;                // the largest of the solos', and that of the sums below
    struct snl_seat *seats;
    // Sums over the rounds so far of the chance of a win, alone and times its round or turn. Each
    // stops when its goal is met, so that no figure depends on which others were asked for.
    double won, rounds, turns;
    double running_won;  // goes on with `rounds` and `turns`
    snl_buffer by_round; // snl_length_figures: each round's part of that, and the sum so far
    double won_later;    // once SNL_GOAL_WINS is met, at least what `won` leaves out; until then 0
    double rounds_for_all;
} snl_race;

// The arguments are as for snl_solos_open.
bool snl_race_open(snl_race *race, const snl_players *players, const snl_states *states,
                   uint32_t limit, snl_call *call);

// Plays one more round, or refuses.
bool snl_race_step(snl_race *race, snl_call *call);

// For a round, from 1, that was played before SNL_GOAL_MEANS was met. They are in the race's unit.
static inline snl_length_figures snl_wins_in_round(const snl_race *race, uint32_t round) {
    SNL_ASSERT(round - 1 < race->by_round.size / sizeof(snl_length_figures));
    return ((const snl_length_figures *)race->by_round.data)[round - 1];
}

// A sum in the race's unit as a plain chance, which rounding may have taken just past 1.
static inline double snl_plain_chance(const snl_race *race, double sum) {
    return race->solos.has_units ? snl_wide_to_double(snl_wide_times(snl_wide_of(sum), race->unit))
                                 : sum;
}

// Follows the race until the goal is met, or refuses.
bool snl_race_follow(snl_race *race, snl_goal goal, snl_call *call);

// The first round by which `fraction` of the games that are won have been. May refuse.
bool snl_race_percentile(snl_race *race, double fraction, snl_call *call, uint32_t *round);

// A seat's fraction of the games that are won, once SNL_GOAL_WINS is met.
double snl_race_fraction(const snl_race *race, uint32_t seat);

#endif
