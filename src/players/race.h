// The tokens together, round by round. They never meet, so with S_j(t) the chance that seat j has
// not finished by its turn t, seat i wins in round t with the chance of equation (20),
//
//     p_i(t) * (S_j(t) for each earlier seat) * (S_j(t - 1) for each later one).
#ifndef SNL_PLAYERS_RACE_H
#define SNL_PLAYERS_RACE_H

#include "chance/figure.h"
#include "core/base/buffer.h"
#include "players/solo.h"

// A *goal* is a group of figures. Rounds are played until the goal that is wanted is met.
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
    double most_won_by_limit;     // an upper bound on the plain chance of a win by the limit
    bool is_sure, all_can_finish; // is_sure: somebody is sure to win
    snl_wide unit; // the largest unit of any solo; the sums below are multiples of it
    struct snl_seat *seats;
    // Sums, over the rounds so far, of the chance of a win: by itself, times the number of its
    // round, and times the number of its turn. Each sum stops growing when its goal is met, so that
    // no figure depends on which others were asked for.
    double won, rounds, turns;
    double running_won;  // as `won`, but it keeps growing until SNL_GOAL_MEANS is met
    snl_buffer by_round; // snl_length_figures: each round's wins, and `running_won` after it
    double won_later;    // an upper bound on what `won` leaves out; 0 until its goal is met
    double rounds_for_all;
} snl_race;

// The arguments are as for snl_solos_open.
bool snl_race_open(snl_race *race, const snl_players *players, const snl_states *states,
                   uint32_t limit, snl_call *call);

// Plays one more round, or refuses.
bool snl_race_step(snl_race *race, snl_call *call);

// The chances of a win in `round` and by then, as multiples of the race's unit. Rounds count from
// 1. The round must have been played before SNL_GOAL_MEANS was met.
static inline snl_length_figures snl_wins_in_round(const snl_race *race, uint32_t round) {
    SNL_ASSERT(round - 1 < race->by_round.size / sizeof(snl_length_figures));
    return ((const snl_length_figures *)race->by_round.data)[round - 1];
}

// Converts a multiple of the race's unit to a plain chance. Rounding may take that just past 1.
static inline double snl_plain_chance(const snl_race *race, double sum) {
    return race->solos.has_units ? snl_wide_to_double(snl_wide_times(snl_wide_of(sum), race->unit))
                                 : sum;
}

// Follows the race until the goal is met, or refuses.
bool snl_race_follow(snl_race *race, snl_goal goal, snl_call *call);

// The first round by which `fraction` of the games with a winner have ended. May refuse.
bool snl_race_percentile(snl_race *race, double fraction, snl_call *call, uint32_t *round);

// A seat's fraction of the games that are won, once SNL_GOAL_WINS is met.
double snl_race_fraction(const snl_race *race, uint32_t seat);

#endif
