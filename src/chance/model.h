// The game as a Markov process: where each roll leads, and which squares are traps and hubs.
// docs/mathematics.md explains the method, and gives the equations that the comments here cite.
//
// Nearly every move goes forward. The few squares that a move can lead back to are *hubs*, and so
// is the start. Given values for the hubs, one sweep from the last square down gives all the rest,
// so only the hubs need a linear solve.
#ifndef SNL_CHANCE_MODEL_H
#define SNL_CHANCE_MODEL_H

#include "chance/hubs.h"
#include "core/game/move.h"

// No die's total weight is above this. The rarest roll of all is a 10 from 10d10, at 1 in 10^10.
#define SNL_MOST_TOTAL_WEIGHT 0x1p34
_Static_assert(SNL_MAX_DICE <= 10 && SNL_MAX_ROLL <= 100, "a die could outweigh 2^34");

// For snl_spend: the work of one term of a sum of snl_wides.
enum { SNL_STEPS_PER_TERM = 2 };

typedef struct snl_model {
    const snl_board *board;
    uint32_t home_stretch;
    uint32_t *stops;      // snl_after_jumps for each square
    uint64_t *can_finish; // the other squares are traps
    uint64_t *at_risk;    // the squares from which a trap can be reached; NULL if there is no trap
    // Set by snl_model_list_hubs. No hub is a trap or the last square.
    uint64_t *hub_set;
    uint32_t *hub_squares; // descending, the order in which elimination fills in least
    uint32_t start_hub;    // the start's index in `hub_squares`, if the start is a hub
    snl_hubs hubs;
    uint32_t open_scratches;
} snl_model;

// Finds the traps.
bool snl_model_create(snl_model *model, const snl_board *board, snl_call *call);

bool snl_model_list_hubs(snl_model *model, snl_call *call);

static inline bool snl_is_at_risk(const snl_model *model, uint32_t square) {
    return model->at_risk && snl_set_has(model->at_risk, square);
}

// Where the die's roll number `index` takes a token on `from`. Below the home stretch, a roll lands
// on from + roll.
static inline uint32_t snl_model_next(const snl_model *model, uint32_t from, uint32_t index) {
    const uint32_t roll = model->board->die->rolls[index];
    return from < model->home_stretch ? model->stops[from + roll]
                                      : snl_make_move(model->board, from, roll).to;
}

// The weight of the rolls that take a token off `from`, which must not be a hub. Below the home
// stretch every roll does, since a snake back to `from` would have made `from` a hub. Weights are
// whole numbers, so the subtraction is exact.
static inline double snl_leaving_weight(const snl_model *model, uint32_t from) {
    const snl_die *die = model->board->die;
    double weight = die->total_weight;
    for (uint32_t i = 0; from >= model->home_stretch && i < die->count; i++) {
        weight -= snl_model_next(model, from, i) == from ? die->weights[i] : 0;
    }
    SNL_ASSERT(weight > 0); // or else it is a trap
    return weight;
}

// For snl_spend: the work of making every roll from one square.
static inline uint64_t snl_steps_per_square(const snl_model *model) {
    return SNL_STEPS_PER_TERM * (model->board->die->count + 2);
}

// --- Memory ---

// Many results are computed on first use and kept. One that was computed between a mark and its
// rewind would be freed. So open marks are counted, and code that keeps memory asserts that there
// are none.
static inline snl_mark snl_begin_scratch(snl_model *model, const snl_call *call) {
    model->open_scratches++;
    return snl_mark_now(call);
}

// False if the call has halted.
static inline bool snl_end_scratch(snl_model *model, snl_call *call, snl_mark mark) {
    model->open_scratches--;
    snl_rewind(call, mark);
    return !call->halt;
}

static inline bool snl_may_keep_memory(const snl_model *model) {
    return model->open_scratches == 0;
}

#endif
