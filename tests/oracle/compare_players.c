#include "oracle/compare_players.h"

#include "players/by_round.h"

snl_match *open_match(const char *board, snl_bytes players, snl_call *call) {
    snl_board *read = snl_take(call, 1, sizeof *read);
    snl_match *match = snl_take_zeroed(call, 1, sizeof *match);
    return read_text(board, read, call) && snl_match_open(match, read, players, call) ? match
                                                                                      : NULL;
}

static bool is_near(double got, double wanted, double slack) {
    return fabs(got - wanted) <= 3e-10 * fabs(wanted) + slack;
}

// The rows may go on a little past 1e-12 of the won games, as what is left is only bounded.
static const char *rounds_fault(const snl_match *match, const party_figures *wanted) {
    snl_by_round figures = {.match = {.players = match->players, .call = match->call}};
    double left[PARTY_MOST_ROUNDS + 2] = {0}; // from each round on
    uint32_t first = 0;
    for (uint32_t round = PARTY_MOST_ROUNDS + 1; round-- > 0;) {
        left[round] = left[round + 1] + wanted->won_in[round];
        first = wanted->won_in[round] > 0 ? round : first;
    }
    if (!snl_by_round_open(&figures) || figures.first != first) {
        return "the first round";
    }
    double so_far = 0;
    for (uint32_t round = first; snl_reach_round(&figures, round) && round < figures.end; round++) {
        if (round > PARTY_MOST_ROUNDS || left[round] <= 0.85e-12 * wanted->finish) {
            return "a round too many";
        }
        const snl_length_figures got = snl_figures_of_round(&figures, round);
        so_far += wanted->won_in[round];
        if (!is_near(got.probability, wanted->won_in[round], 1e-13 * wanted->finish) ||
            !is_near(got.cumulative, so_far, 0)) {
            return "a round's chance";
        }
    }
    const bool is_whole =
        figures.end != UINT32_MAX && left[figures.end] <= 1.01e-12 * wanted->finish;
    return is_whole ? NULL : "a round too few";
}

const char *match_fault(snl_match *match, const party_figures *wanted) {
    const struct {
        const char *name;
        double value;
    } figures[] = {
        [SNL_MATCH_FINISH_PROBABILITY] = {"finish_probability", wanted->finish},
        [SNL_MATCH_MEAN_ROUNDS] = {"mean_rounds", wanted->mean_rounds},
        [SNL_MATCH_MEDIAN_ROUNDS] = {"median_rounds", wanted->percentiles[0]},
        [SNL_MATCH_P90_ROUNDS] = {"p90_rounds", wanted->percentiles[1]},
        [SNL_MATCH_P99_ROUNDS] = {"p99_rounds", wanted->percentiles[2]},
        [SNL_MATCH_MEAN_TURNS] = {"mean_turns", wanted->mean_turns},
        [SNL_MATCH_MEAN_ROUNDS_FOR_ALL] = {"mean_rounds_for_all", wanted->mean_rounds_for_all},
    };
    double got = 0;
    for (size_t i = 0; i < SNL_COUNT(figures); i++) {
        if (!snl_match_find(match, (snl_match_figure)i, &got) ||
            !is_near(isnan(got) ? -1 : got, figures[i].value, 0)) {
            return figures[i].name;
        }
    }
    for (uint32_t seat = 0; seat < match->players.count; seat++) {
        if (!snl_match_win_probability(match, seat, &got) ||
            !is_near(got, wanted->wins[seat], 1e-13 * wanted->finish)) {
            return "win_probability";
        }
    }
    return rounds_fault(match, wanted);
}

party party_of(const snl_players *players) {
    static const party_third thirds[] = {[SNL_THIRD_MOVES] = PARTY_MOVE,
                                         [SNL_THIRD_STOPS] = PARTY_STOP,
                                         [SNL_THIRD_CANCELS] = PARTY_CANCEL,
                                         [SNL_THIRD_RESTARTS] = PARTY_RESTART};
    party made = {.count = (int32_t)players->count,
                  .third = thirds[players->third],
                  .enter_on = players->has_enter_on ? (int32_t)players->enter_on : -1};
    for (uint32_t seat = 0; seat < players->count; seat++) {
        made.squares[seat] = (int32_t)players->squares[seat];
    }
    memcpy(made.again, players->again.has, sizeof made.again);
    memcpy(made.enter, players->enter.has, sizeof made.enter);
    for (uint32_t square = 0; players->lose_turn && square <= players->board->squares; square++) {
        made.lose_turn[square] = snl_set_has(players->lose_turn, square);
    }
    return made;
}
