#include "oracle/compare_players.h"

snl_match *open_match(const char *board, snl_bytes players, snl_call *call) {
    snl_board *read = snl_take(call, 1, sizeof *read);
    snl_match *match = snl_take_zeroed(call, 1, sizeof *match);
    return read_text(board, read, call) && snl_match_open(match, read, players, call) ? match
                                                                                      : NULL;
}

static bool is_near(double got, double wanted, double slack) {
    return fabs(got - wanted) <= 3e-10 * fabs(wanted) + slack;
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
    return NULL;
}
