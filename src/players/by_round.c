#include "players/by_round.h"

#include "chance/distribution.h"

bool snl_by_round_open(snl_by_round *figures) {
    snl_match *match = &figures->match;
    bool can_be_won = false;
    if (!snl_match_can_be_won(match, &can_be_won) ||
        (can_be_won &&
         !snl_fewest_turns(&match->players, &match->states, match->call, &figures->first))) {
        return false;
    }
    // A game that is won at once has only round 0, and no race.
    figures->end = figures->first ? UINT32_MAX : can_be_won;
    return true;
}

// Whether the rounds after `reached` are known to hold a fraction of the wins that is not
// negligible. Their wins are added up directly, since 1 - cumulative has too few digits, and is no
// guide if some games are never won. If the game is too long to follow to its end, every round up
// to the limit counts.
static bool is_more_to_win(const snl_by_round *figures) {
    const snl_race *race = &figures->match.race;
    if (figures->won_since + race->won_later >= SNL_NEGLIGIBLE_FRACTION * race->won) {
        return true;
    }
    return !race->is_met[SNL_GOAL_WINS] &&
           (race->is_missed[SNL_GOAL_WINS] || race->solos.turn == race->solos.limit ||
            (race->is_sure && race->won < 1 - 1e-8));
}

bool snl_reach_round(snl_by_round *figures, uint32_t round) {
    snl_race *race = &figures->match.race;
    while (figures->reached < round && round < figures->end) {
        if (!snl_match_open_race(&figures->match)) {
            return false;
        }
        if (figures->reached < race->solos.turn && is_more_to_win(figures)) {
            figures->won_since -= snl_wins_in_round(race, ++figures->reached).probability;
        } else if (race->is_met[SNL_GOAL_WINS]) {
            figures->end = figures->reached + 1;
        } else if (snl_race_step(race, figures->match.call)) {
            figures->won_since += snl_wins_in_round(race, race->solos.turn).probability;
        } else {
            return false;
        }
    }
    return true;
}

snl_length_figures snl_figures_of_round(const snl_by_round *figures, uint32_t round) {
    SNL_ASSERT(round >= figures->first && round <= figures->reached);
    if (round == 0) {
        return (snl_length_figures){.probability = 1, .cumulative = 1};
    }
    const snl_race *race = &figures->match.race;
    const snl_length_figures wins = snl_wins_in_round(race, round);
    return (snl_length_figures){.probability = fmin(snl_plain_chance(race, wins.probability), 1),
                                .cumulative = fmin(snl_plain_chance(race, wins.cumulative), 1)};
}
