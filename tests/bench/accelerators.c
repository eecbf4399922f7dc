// The part of accelerators.py that SQL cannot do: it calls snl with some accelerators barred.
#include "chance/report.h"
#include "core/format/read.h"
#include "core/search/forward.h"
#include "core/search/trap.h"
#include "players/match.h"

#include <math.h>
#include <stdlib.h>

// accelerators.py has the same numbers.
typedef enum job {
    FEWEST_MOVES,
    TRAP,
    MEAN,
    DEVIATION,
    PERCENTILE,
    SOMEBODY_WINS,
    MEAN_ROUNDS
} job;

static snl_halt keep_running(void *handle) {
    (void)handle;
    return SNL_RUNNING;
}

static bool do_job(job wanted, const snl_board *board, snl_call *call, double *figure) {
    if (wanted == FEWEST_MOVES || wanted == TRAP) {
        int32_t whole = 0;
        const bool done =
            (wanted == TRAP ? snl_lowest_trap : snl_fewest_moves)(board, call, &whole);
        *figure = whole;
        return done;
    }
    if (wanted == SOMEBODY_WINS || wanted == MEAN_ROUNDS) {
        const snl_bytes players = {.bytes = (const uint8_t *)"4", .size = 1};
        snl_match match = {.call = NULL};
        return snl_match_open(&match, board, players, call) &&
               snl_match_find(&match,
                              wanted == MEAN_ROUNDS ? SNL_MATCH_MEAN_ROUNDS
                                                    : SNL_MATCH_FINISH_PROBABILITY,
                              figure);
    }
    snl_report report = {.board = board, .call = call};
    return snl_report_figure(&report,
                             wanted == MEAN        ? SNL_MEAN_MOVES
                             : wanted == DEVIATION ? SNL_STDDEV_MOVES
                                                   : SNL_P99_MOVES,
                             figure);
}

// Reads each board and does the job on it. Returns the sum of the figures that exist.
__attribute__((visibility("default"))) double sum_figures(const char *const *boards, int32_t count,
                                                          job wanted, uint32_t barred) {
    static const snl_host heap = {.allocator = {.resize = realloc, .release = free},
                                  .poll = keep_running};
    double sum = 0;
    for (int32_t i = 0; i < count; i++) {
        _Alignas(SNL_ARENA_ALIGNMENT) uint8_t storage[8192]; // as much as a scalar function has
        snl_call call;
        snl_call_begin(&call, &heap, NULL, storage, sizeof storage);
        call.barred = barred;
        const snl_bytes text = {.bytes = (const uint8_t *)boards[i], .size = strlen(boards[i])};
        snl_board board;
        double figure = 0;
        if (!snl_read_board(text, &snl_no_rules, &board, &call) ||
            !do_job(wanted, &board, &call, &figure)) {
            abort();
        }
        sum += isnan(figure) ? 0 : figure;
        snl_call_end(&call);
    }
    return sum;
}
