#include "players/race.h"

#include "chance/distribution.h"
#include "players/bounds.h"

#include <float.h>

// The largest relative errors, in a chance and in a mean, that may come from leaving later rounds
// out. The first is finer than SNL_NEGLIGIBLE_FRACTION, the margin that percentiles allow.
static const double chance_tolerance = 1e-13, mean_tolerance = 1e-10;

// The tails are bounded every 16 rounds, or after a further 1/16 of the rounds so far if longer.
enum { ROUNDS_PER_CHECK = 16 };

typedef struct snl_seat {
    double scale; // from the token's unit to the race's
    double wins;  // its part of `won`
    // Scratch: a value of S, and the product of those of other seats.
    double playing, others;
} snl_seat;

static void plan_next_check(snl_race *race) {
    const snl_solos *solos = &race->solos;
    const uint32_t part = solos->turn / ROUNDS_PER_CHECK;
    const uint32_t next = solos->turn + (part > ROUNDS_PER_CHECK ? part : ROUNDS_PER_CHECK);
    race->next_check = next < solos->limit ? next : solos->limit;
}

bool snl_race_open(snl_race *race, const snl_players *players, const snl_states *states,
                   uint32_t limit, snl_call *call) {
    *race = (snl_race){.most_won_by_limit = 1, .all_can_finish = true, .by_round = {.call = call}};
    race->seats = snl_take_zeroed(call, players->count, sizeof *race->seats);
    if (!race->seats || !snl_solos_open(&race->solos, players, states, limit, call)) {
        return false;
    }
    const snl_solo *solos = race->solos.seats;
    for (uint32_t i = 0; i < players->count; i++) {
        race->is_sure |= solos[i].is_sure;
        race->all_can_finish &= solos[i].can_finish;
        if (race->unit.value <= 0 ||
            snl_wide_to_double(snl_wide_over(solos[i].unit, race->unit)) > 1) {
            race->unit = solos[i].unit;
        }
    }
    for (uint32_t i = 0; i < players->count; i++) {
        race->seats[i].scale = snl_wide_to_double(snl_wide_over(solos[i].unit, race->unit));
    }
    plan_next_check(race);
    return true;
}

// --- One round ---

// Sets each seat's `others` to the chance that no later seat has finished. Equation (20) needs that
// as of the round before, so this must run before the solos take their turn.
static void note_later_seats(snl_race *race) {
    double none = 1;
    for (uint32_t i = race->solos.count; i-- > 0;) {
        race->seats[i].others = none;
        none *= snl_still_playing(&race->solos.seats[i]);
    }
}

// Equation (20).
static void add_wins_of_round(snl_race *race) {
    const snl_solos *solos = &race->solos;
    const bool wins_are_open = !race->is_met[SNL_GOAL_WINS];
    const double turns_before = (double)(solos->turn - 1) * solos->count;
    double no_earlier = 1;
    double won = 0;
    double turns = 0;
    for (uint32_t i = 0; i < solos->count; i++) {
        snl_seat *seat = &race->seats[i];
        const double win = solos->seats[i].now * seat->scale * no_earlier * seat->others;
        seat->wins += wins_are_open ? win : 0;
        won += win;
        turns += win * (turns_before + i + 1);
        no_earlier *= snl_still_playing(&solos->seats[i]);
    }
    race->running_won += won;
    race->won = wins_are_open ? race->running_won : race->won;
    race->rounds += won * solos->turn;
    race->turns += turns;
    const snl_length_figures row = {.probability = won, .cumulative = race->running_won};
    snl_buffer_add(&race->by_round, &row, sizeof row);
}

// Equation (21). `rounds_for_all` is a running mean, over the games in which all players have
// finished by now. The chance of such a game could underflow, so the update uses only the fraction
// of those games that ended in this round.
static void add_last_finishes_of_round(snl_race *race) {
    const snl_solos *solos = &race->solos;
    double fraction = 0;
    for (uint32_t i = 0; i < solos->count; i++) {
        const snl_solo *solo = &solos->seats[i];
        fraction += (1 - fraction) * (solo->finished > 0 ? solo->now / solo->finished : 1);
    }
    race->rounds_for_all += fraction * (solos->turn - race->rounds_for_all);
}

// --- When to stop ---

// Sets each seat's `others` to the product of `playing` over the other seats. Returns the product
// over all seats.
static double multiply_others(snl_race *race) {
    double product = 1;
    for (uint32_t i = 0; i < race->solos.count; i++) {
        race->seats[i].others = product;
        product *= race->seats[i].playing;
    }
    product = 1;
    for (uint32_t i = race->solos.count; i-- > 0;) {
        race->seats[i].others *= product;
        product *= race->seats[i].playing;
    }
    return product;
}

// An upper bound on the chance that the token has not finished, with a rounding for each turn.
static double most_still_playing(const snl_solo *solo, uint32_t turn) {
    const double left = snl_still_playing(solo) + turn * DBL_EPSILON;
    return solo->is_sure ? fmin(left, solo->later) : left;
}

// Equation (24). A game is won after this round only if some token finishes after it and no other
// token has finished yet. The game is then no longer than that token's solo. So one bound is the
// sum, over the tokens, of the token's tail times the others' S. If a token is sure to finish, its
// term alone is another bound.
static void check_race_tail(snl_race *race) {
    const snl_solos *solos = &race->solos;
    for (uint32_t i = 0; i < solos->count; i++) {
        race->seats[i].playing = most_still_playing(&solos->seats[i], solos->turn);
    }
    const double none_finished = multiply_others(race);
    double later = 0;
    double later_rounds = 0;
    double by_sure_token = HUGE_VAL;
    for (uint32_t i = 0; i < solos->count; i++) {
        const snl_solo *solo = &solos->seats[i];
        // The weight is never 0, because 0 times an infinite bound is NaN.
        const double weight = fmax(race->seats[i].scale * race->seats[i].others, DBL_MIN);
        later += weight * solo->later;
        later_rounds += weight * solo->later_turns;
        if (solo->is_sure) {
            by_sure_token = fmin(by_sure_token, weight * solo->later_turns);
        }
    }
    // `none_finished` is a plain chance, so it says nothing of sums that have another unit.
    later = solos->has_units && !race->is_sure ? later : fmin(later, none_finished);
    later_rounds = fmin(later_rounds, by_sure_token);
    // A bound on what is missing from `turns` serves for `rounds` too, as turns <= count * rounds.
    const double later_turns = (solos->turn * later + later_rounds) * solos->count;
    if (!race->is_met[SNL_GOAL_WINS] && race->won > 0 && later <= chance_tolerance * race->won) {
        race->is_met[SNL_GOAL_WINS] = true;
        race->won_later = later;
    }
    race->is_met[SNL_GOAL_MEANS] |=
        race->is_met[SNL_GOAL_WINS] && later_turns <= mean_tolerance * race->turns;
}

// `rounds_for_all` still lacks the games in which some token finishes after this round. Such a game
// is no longer than the solos of all its late tokens added together. So the error is at most the
// sum, over the tokens, of the tail's sum of t p(t) divided by the sum of p(t) so far.
static void check_last_finishes_tail(snl_race *race) {
    const snl_solos *solos = &race->solos;
    double missing = 0;
    for (const snl_solo *solo = solos->seats; solo < solos->seats + solos->count; solo++) {
        missing += solo->finished > 0
                       ? (solos->turn * solo->later + solo->later_turns) / solo->finished
                       : HUGE_VAL;
    }
    race->is_met[SNL_GOAL_ALL] |= missing <= mean_tolerance * race->rounds_for_all;
}

// Equation (27), which sums geometric tails of ratio q without following them. For each token, take
// the fraction of its finishing games that is still playing, and let s be the sum of those. The
// chance that some token is still playing k rounds from now is s q^k, to within (s q^k)^2 / 2. Once
// that error cannot matter, the rest of the mean is added in one step.
static void add_geometric_last_finishes(snl_race *race) {
    const snl_solos *solos = &race->solos;
    double fraction = 0;
    for (const snl_solo *solo = solos->seats; solo < solos->seats + solos->count; solo++) {
        fraction += solo->later / (solo->finished + solo->later);
    }
    const double rest = fraction * (solos->turn - race->rounds_for_all + 1 / (1 - solos->ratio));
    if (rest * fraction / 2 <= mean_tolerance * race->rounds_for_all) {
        race->rounds_for_all += rest;
        race->is_met[SNL_GOAL_ALL] = true;
    }
}

// Marks the goals that cannot be met within the limit on rounds. These tests compare a lower bound
// on what will be left at the limit with an upper bound on what will have been summed by then.
static void check_for_missed_goals(snl_race *race) {
    const snl_solos *solos = &race->solos;
    double most_won = 0;
    for (uint32_t i = 0; i < solos->count; i++) {
        race->seats[i].playing = 1 - solos->seats[i].most_by_limit;
        most_won += (1 - most_won) * solos->seats[i].most_by_limit;
    }
    multiply_others(race);
    race->most_won_by_limit = fmin(race->most_won_by_limit, most_won);
    for (uint32_t i = 0; i < solos->count; i++) {
        const snl_solo *solo = &solos->seats[i];
        const double late_win = solo->least_too_late * race->seats[i].others;
        race->is_missed[SNL_GOAL_WINS] |= late_win > chance_tolerance * most_won;
        race->is_missed[SNL_GOAL_ALL] |=
            solo->least_too_late > mean_tolerance * solo->most_by_limit;
    }
    race->is_missed[SNL_GOAL_MEANS] = race->is_missed[SNL_GOAL_WINS];
}

static bool is_waiting_for_all(const snl_race *race) {
    return race->all_can_finish && !race->is_met[SNL_GOAL_ALL] && !race->is_missed[SNL_GOAL_ALL];
}

// How far from the truth a geometric tail may be, in the measure of snl_bound_tails.
//
// That measure counts an error in one seat's p(t) t times, and t is past ROUNDS_PER_CHECK, so the
// tolerance can be that many times larger. Also, the error changes who wins only in games in which
// no other seat has finished yet. With four players such games soon become rare, and allowing for
// that saves 8% of the time for a whole row of snl_game.
static double geometric_tolerance(snl_race *race) {
    const snl_solos *solos = &race->solos;
    const double for_all =
        is_waiting_for_all(race) ? mean_tolerance * race->rounds_for_all : HUGE_VAL;
    if (race->is_met[SNL_GOAL_MEANS]) {
        return for_all;
    }
    for (uint32_t i = 0; i < solos->count; i++) {
        race->seats[i].playing = snl_still_playing(&solos->seats[i]) + solos->turn * DBL_EPSILON;
    }
    multiply_others(race);
    double others = DBL_MIN;
    for (uint32_t i = 0; i < solos->count; i++) {
        others = fmax(others, race->seats[i].others);
    }
    return fmin(for_all, chance_tolerance * ROUNDS_PER_CHECK / others);
}

static void check_tails(snl_race *race, snl_call *call) {
    if (!snl_bound_tails(&race->solos, geometric_tolerance(race), call)) {
        return;
    }
    if (!race->is_met[SNL_GOAL_MEANS]) {
        check_race_tail(race);
    }
    if (is_waiting_for_all(race)) {
        (race->solos.is_geometric ? add_geometric_last_finishes : check_last_finishes_tail)(race);
    }
    check_for_missed_goals(race);
    plan_next_check(race);
}

bool snl_race_step(snl_race *race, snl_call *call) {
    snl_solos *solos = &race->solos;
    const bool is_racing = !race->is_met[SNL_GOAL_MEANS];
    if (is_racing) {
        note_later_seats(race);
    }
    if (!snl_solos_step(solos, call)) {
        return false;
    }
    if (is_racing) {
        add_wins_of_round(race);
    }
    if (is_waiting_for_all(race)) {
        add_last_finishes_of_round(race);
    }
    if (solos->turn == race->next_check) {
        check_tails(race, call);
    }
    return !call->halt;
}

// --- Figures ---

bool snl_race_follow(snl_race *race, snl_goal goal, snl_call *call) {
    SNL_ASSERT(goal != SNL_GOAL_ALL || race->all_can_finish);
    while (!race->is_met[goal]) {
        if (race->is_missed[goal]) {
            return snl_refuse_long_game(race->solos.limit, call);
        }
        if (!snl_race_step(race, call)) {
            return false;
        }
    }
    return true;
}

// If somebody is sure to win, the wins are known to sum to 1, so the race can stop at the answer.
bool snl_race_percentile(snl_race *race, double fraction, snl_call *call, uint32_t *round) {
    if (!race->is_sure && !snl_race_follow(race, SNL_GOAL_WINS, call)) {
        return false;
    }
    const double wanted = (fraction - SNL_NEGLIGIBLE_FRACTION) * (race->is_sure ? 1 : race->won);
    while (race->running_won < wanted) {
        if (race->most_won_by_limit < wanted) {
            return snl_refuse_long_game(race->solos.limit, call);
        }
        if (!snl_race_step(race, call)) {
            return false;
        }
    }
    for (*round = 1; snl_wins_in_round(race, *round).cumulative < wanted;) {
        ++*round;
    }
    return true;
}

double snl_race_fraction(const snl_race *race, uint32_t seat) {
    SNL_ASSERT(race->is_met[SNL_GOAL_WINS]);
    return race->seats[seat].wins / race->won;
}
