#include "players/match.h"

#include "chance/distribution.h"
#include "players/argument.h"

#include <float.h>

bool snl_match_open(snl_match *match, const snl_board *board, snl_bytes players, snl_call *call) {
    match->call = call;
    return snl_read_players(players, board, &match->players, call);
}

bool snl_match_can_be_won(snl_match *match, bool *can_be_won) {
    match->has_states =
        match->has_states || snl_find_states(&match->players, match->call, &match->states);
    *can_be_won = match->states.can_finish;
    return match->has_states;
}

// A list of squares cannot name the last one. So a token is there only if the board starts there,
// and then every token is.
static bool is_won_at_once(const snl_match *match) {
    return match->players.squares[0] == match->players.board->squares;
}

static bool open_race_within_limits(snl_match *match) {
    const snl_players *players = &match->players;
    const snl_states *states = &match->states;
    // Each roll that is not in `again` ends a turn. So on average, even the rolls of a shortest
    // game take as many turns as this product.
    const uint32_t limit = snl_distribution_limit(players->board);
    if (states->fewest_rolls * (1 - snl_chance_of_again(players)) > limit) {
        return snl_refuse_long_game(limit, match->call);
    }
    if (snl_has_too_many_states(players, states)) {
        return snl_refuse(
            match->call,
            "the board is too large for several players: the limit on a token's states "
            "x rolls is %d",
            SNL_MAX_STATE_ROLLS);
    }
    return snl_race_open(&match->race, players, states, limit, match->call);
}

// Reaching a refusal can take long, so the refusal is kept and repeated for later figures.
bool snl_match_open_race(snl_match *match) {
    if (!match->has_race && !match->no_race.text[0]) {
        match->has_race = open_race_within_limits(match);
        if (!match->has_race && !match->call->halt) {
            match->no_race = match->call->refusal;
        }
    }
    return match->has_race || snl_refuse(match->call, "%s", match->no_race.text);
}

static bool find_chance_of_a_winner(snl_race *race, snl_call *call, double *probability) {
    if (race->is_sure) {
        *probability = 1;
        return true;
    }
    if (!snl_race_follow(race, SNL_GOAL_WINS, call)) {
        return false;
    }
    *probability = fmin(snl_plain_chance(race, race->won), 1 - DBL_EPSILON / 2);
    return true;
}

static bool find_race_figure(snl_race *race, snl_match_figure figure, snl_call *call,
                             double *value) {
    static const double fractions[] = {[SNL_MATCH_MEDIAN_ROUNDS] = 0.5,
                                       [SNL_MATCH_P90_ROUNDS] = 0.9,
                                       [SNL_MATCH_P99_ROUNDS] = 0.99};
    uint32_t round = 0;
    switch (figure) {
    case SNL_MATCH_FINISH_PROBABILITY:
        return find_chance_of_a_winner(race, call, value);
    case SNL_MATCH_MEAN_ROUNDS:
    case SNL_MATCH_MEAN_TURNS:
        if (!snl_race_follow(race, SNL_GOAL_MEANS, call)) {
            return false;
        }
        *value = (figure == SNL_MATCH_MEAN_ROUNDS ? race->rounds : race->turns) / race->running_won;
        return true;
    case SNL_MATCH_MEAN_ROUNDS_FOR_ALL:
        if (race->all_can_finish && !snl_race_follow(race, SNL_GOAL_ALL, call)) {
            return false;
        }
        *value = race->all_can_finish ? race->rounds_for_all : SNL_NO_FIGURE;
        return true;
    default:
        if (!snl_race_percentile(race, fractions[figure], call, &round)) {
            return false;
        }
        *value = round;
        return true;
    }
}

bool snl_match_find(snl_match *match, snl_match_figure figure, double *value) {
    const bool is_probability = figure == SNL_MATCH_FINISH_PROBABILITY;
    bool can_be_won = false;
    if (!snl_match_can_be_won(match, &can_be_won)) {
        return false;
    }
    if (!can_be_won) {
        *value = is_probability ? 0 : SNL_NO_FIGURE;
        return true;
    }
    if (is_won_at_once(match)) {
        *value = is_probability;
        return true;
    }
    return snl_match_open_race(match) && find_race_figure(&match->race, figure, match->call, value);
}

// No other figure needs more rounds to be followed than these two means do.
bool snl_match_check_limits(snl_match *match) {
    double unused = 0;
    return snl_match_find(match, SNL_MATCH_MEAN_ROUNDS_FOR_ALL, &unused) &&
           snl_match_find(match, SNL_MATCH_MEAN_ROUNDS, &unused);
}

bool snl_match_win_probability(snl_match *match, uint32_t seat, double *probability) {
    SNL_ASSERT(seat < match->players.count);
    if (!snl_match_find(match, SNL_MATCH_FINISH_PROBABILITY, probability)) {
        return false;
    }
    if (!match->has_race) { // nobody can win, or the first seat has won without a move
        *probability = seat == 0 ? *probability : 0;
        return true;
    }
    if (!snl_race_follow(&match->race, SNL_GOAL_WINS, match->call)) {
        return false;
    }
    *probability *= snl_race_fraction(&match->race, seat);
    return true;
}
