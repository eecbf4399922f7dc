// The argument `brief` of snl_design: the board that a user orders.
#ifndef SNL_DESIGN_BRIEF_H
#define SNL_DESIGN_BRIEF_H

#include "core/format/rules.h"
#include "players/match.h"

typedef struct snl_brief {
    snl_board board;          // the board to tune, or an empty one; it has the brief's rules
    bool is_tuning;           // whether the user gave the board
    uint32_t snakes, ladders; // how many the result must have
    uint64_t *free;           // a set of squares
    snl_rules rules;
    snl_players players;
    snl_match_figure figure; // the mean that has a target
    double target;           // or 0 for none
    uint64_t seed;
} snl_brief;

// `board` is the JSON of the board to tune, or NULL. `brief` points into itself, so it cannot move.
bool snl_read_brief(snl_bytes text, const snl_bytes *board, snl_brief *brief, snl_call *call);

#endif
