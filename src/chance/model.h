// The game as a Markov process, and the linear equations that its figures satisfy.
//
// Nearly every move goes forward. The few squares that a move can lead back to are *hubs*, and so
// is the start. Given values for the hubs, one sweep from the last square down gives all the rest,
// so only the hubs need a linear solve.
#ifndef SNL_CHANCE_MODEL_H
#define SNL_CHANCE_MODEL_H

#include "chance/hubs.h"
#include "game/move.h"

typedef struct snl_model {
    const snl_board *board;
    uint32_t home_stretch;
    uint32_t *stops;      // snl_after_jumps for each square
    uint64_t *can_finish; // the other squares are traps
    uint64_t *at_risk;    // the squares from which a trap can be reached; NULL if there is no trap
    // Set by snl_model_factor. No hub is a trap or the last square.
    uint64_t *hub_set;
    uint32_t *hub_squares; // descending, the order in which elimination fills in least
    uint32_t start_hub;    // if the start is one
    snl_hubs hubs;
} snl_model;

// Finds the traps.
bool snl_model_create(snl_model *model, const snl_board *board, snl_call *call);

// Prepares the hubs' system, unless that has been done.
bool snl_model_factor(snl_model *model, snl_call *call);

// Where the die's roll number `index` takes a token on `from`.
static inline uint32_t snl_model_next(const snl_model *model, uint32_t from, uint32_t index) {
    const uint32_t roll = model->board->die->rolls[index];
    return from < model->home_stretch ? model->stops[from + roll]
                                      : snl_make_move(model->board, from, roll).to;
}

// The weight of the rolls that take a token off `from`, which is not a hub.
static inline double snl_model_leaving_weight(const snl_model *model, uint32_t from) {
    const snl_die *die = model->board->die;
    double weight = die->total_weight;
    for (uint32_t i = 0; from >= model->home_stretch && i < die->count; i++) {
        weight -= snl_model_next(model, from, i) == from ? die->weights[i] : 0;
    }
    return weight;
}

#endif
