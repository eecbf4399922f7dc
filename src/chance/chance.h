// Exact figures for one player who rolls at random. Means are over the games that finish.
//
// Each figure is computed when it is first asked for. Intermediate results are kept for later ones.
#ifndef SNL_CHANCE_CHANCE_H
#define SNL_CHANCE_CHANCE_H

#include "chance/model.h"

enum { SNL_MAX_CHANCE_SNAKES = 2000, SNL_MAX_CHANCE_COST = 1000000000 };

typedef struct snl_chance {
    snl_model model;
    snl_call *call;
    bool is_counted;
    snl_jump_counts counts;
    snl_wide *finish;    // f, the chance of finishing, by square; NULL means 1 (no traps)
    snl_wide *moves;     // g by square: the mean moves to go, times the chance of finishing
    snl_wide *hub_means; // mean moves to go, by hub; valid only if the hub can reach no trap
} snl_chance;

// Squares times distinct rolls, counting at least six: what one pass over the board costs.
static inline uint64_t snl_chance_work(const snl_board *board) {
    const uint32_t rolls = board->die->count;
    return (uint64_t)board->squares * (rolls > SNL_ORDINARY_FACES ? rolls : SNL_ORDINARY_FACES);
}

// These two may be called before snl_chance_open, and take no memory.
const snl_jump_counts *snl_count_jumps_once(snl_chance *chance, const snl_board *board);
bool snl_check_chance_limits(snl_chance *chance, const snl_board *board, snl_call *call);

// Checks the limits and finds the traps. `chance` must start zeroed. A second call does nothing.
bool snl_chance_open(snl_chance *chance, const snl_board *board, snl_call *call);

static inline bool snl_can_finish(const snl_chance *chance, uint32_t square) {
    return snl_set_has(chance->model.can_finish, square);
}

// Each of these fills the array of its name in `chance`. snl_solve_moves also fills `finish`.
bool snl_solve_finish(snl_chance *chance);
bool snl_solve_moves(snl_chance *chance);
bool snl_solve_hub_means(snl_chance *chance);

static inline snl_wide snl_finish_from(const snl_chance *chance, uint32_t square) {
    SNL_ASSERT(chance->finish || !chance->model.at_risk);
    return chance->finish ? chance->finish[square] : snl_wide_small(1);
}

// The mean moves to go from a square that can finish, g / f, once `moves` is ready.
static inline snl_wide snl_wide_mean_from(const snl_chance *chance, uint32_t square) {
    SNL_ASSERT(chance->moves && snl_can_finish(chance, square));
    return snl_wide_over(chance->moves[square], snl_finish_from(chance, square));
}

// The result is exactly 1 only if no trap can be reached from `square`.
bool snl_finish_probability(snl_chance *chance, uint32_t square, double *probability);

// The game must be able to finish from `square`, or for snl_mean_moves from the start.
bool snl_mean_moves_from(snl_chance *chance, uint32_t square, double *mean);
bool snl_mean_moves(snl_chance *chance, double *mean);

#endif
