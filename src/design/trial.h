// How near a set of jumps comes to a brief.
#ifndef SNL_DESIGN_TRIAL_H
#define SNL_DESIGN_TRIAL_H

#include "design/brief.h"
#include "design/layout.h"

typedef struct snl_trial {
    // 0 if every token is sure to finish. Otherwise, about how many squares are traps.
    uint32_t traps;
    uint32_t highest_trap; // the highest trap on which no jump starts, or 0
    double mean; // 0 if it was not wanted or there are traps; SNL_TOO_LONG if past the limits
    // 0 if the brief is met. Otherwise it is the factor by which the mean is out, or if there are
    // traps, more than any such factor.
    double miss;
} snl_trial;

enum { SNL_TOO_LONG = 1000000000 };

// Gives the brief's board exactly these jumps, of which there are as many as the brief counts.
bool snl_lay_jumps(snl_brief *brief, const snl_jump *jumps, snl_call *call);

// Lays the jumps and plays the game. A `target` of 0 asks only about traps. Gives back all its
// memory, and fails only if the call halts.
bool snl_try_jumps(snl_brief *brief, const snl_jump *jumps, double target, snl_call *call,
                   snl_trial *trial);

#endif
