// The game seen only at its hubs, as a small linear system: x = b + H x, equation (4).
//
// It is solved by Grassmann, Taksar and Heyman's elimination: each pivot is the sum of the chances
// of leaving a hub, never 1 minus the chance of staying. Nothing is subtracted, so every result is
// accurate to nearly its last digit however long the game.
#ifndef SNL_CHANCE_HUBS_H
#define SNL_CHANCE_HUBS_H

#include "chance/wide.h"
#include "core/base/call.h"

typedef struct snl_hubs {
    uint32_t count;
    snl_wide *matrix; // see snl_hub_row
} snl_hubs;

// Before factoring, a hub's row holds H: for each hub, the chance that it is the next hub that the
// token stands on. This extra column holds E, the chance that the game ends before any hub.
static inline uint32_t snl_ending_column(const snl_hubs *hubs) {
    return hubs->count;
}

// This extra column holds the mean moves until the next hub or the end. Factoring leaves it alone.
static inline uint32_t snl_moves_column(const snl_hubs *hubs) {
    return hubs->count + 1;
}

static inline size_t snl_hub_row_size(const snl_hubs *hubs) {
    return (size_t)hubs->count + 2;
}

static inline snl_wide *snl_hub_row(const snl_hubs *hubs, uint32_t hub) {
    return hubs->matrix + hub * snl_hub_row_size(hubs);
}

// Replaces the chances with their triangular factors. The game must be able to end from every hub.
bool snl_hubs_factor(const snl_hubs *hubs, snl_call *call);

// Solves equation (4) in place. On entry `gains` holds b, the mean gain from each hub to the next
// hub. On return it holds x, the mean gain from each hub to the end of the game.
bool snl_hubs_solve(const snl_hubs *hubs, snl_wide *gains, snl_call *call);

// How often, on average, a token that starts on hub `start` stands on each hub.
bool snl_hubs_count_stays(const snl_hubs *hubs, uint32_t start, snl_wide *stays, snl_call *call);

#endif
