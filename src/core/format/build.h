// From what a reader has found to a board that is ready to play. The strict reader and the importer
// both end here, so what a valid board is does not depend on how it was written.
//
// A refusal has a place, which the reader has yet to put into words.
#ifndef SNL_CORE_FORMAT_BUILD_H
#define SNL_CORE_FORMAT_BUILD_H

#include "core/format/rules.h"
#include "core/format/size.h"
#include "core/format/warnings.h"
#include "core/json/stencil.h"

// Jumps are collected first and put on the board last, because the size and the rules may come
// after them.
typedef struct snl_draft {
    snl_call *call;
    snl_board *board;       // made at once from a grid, or at the end from the rest
    snl_rules *rules;       // the board's own
    snl_warnings *warnings; // NULL unless they are wanted
    snl_size size;
    snl_buffer jumps; // snl_pairs, each of where a jump starts and then where it ends
    uint32_t highest_square;
    bool has_jump_to_itself, has_grid;
} snl_draft;

// Whether `value` could be a square of some board.
bool snl_check_square(snl_call *call, snl_place place, int32_t value);

// Checks the jumps that were added from number `first` on, each to a list of this `kind`:
// SNL_KEY_SNAKES, SNL_KEY_LADDERS or SNL_KEY_JUMPS.
bool snl_check_jumps(snl_draft *draft, snl_meaning kind, size_t first);

// Adds and checks one jump, whose ends have passed snl_check_square.
bool snl_draft_jump(snl_draft *draft, snl_meaning kind, snl_pair jump);

// Whether a row of so many cells suits a grid of so many rows.
bool snl_check_row(snl_call *call, snl_place row, uint32_t cells, uint32_t rows);

// Sets a square from its cell in a grid.
static inline bool snl_set_cell(snl_board *board, uint32_t square, snl_place cell, int32_t to,
                                snl_call *call) {
    if (to >= 1 && (uint32_t)to <= board->squares) {
        snl_board_add_jump(board, square, (uint32_t)to);
        return true;
    }
    return to == -1 ||
           snl_refuse_value(call, cell,
                            "is not a square; use a whole number from 1 to %u, or -1 for a "
                            "plain square",
                            board->squares);
}

// Records that the board has been made from the grid at `place`.
bool snl_draft_grid(snl_draft *draft, snl_place place);

// `argument` overrides the board's own rules.
bool snl_build_board(snl_draft *draft, const snl_rules *argument);

#endif
