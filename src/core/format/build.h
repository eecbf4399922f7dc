// Turns what a reader has found into a board that is ready to play. The strict reader and the
// importer both end here, so they agree on what a valid board is.
//
// A refusal from these functions has a place, which the reader must still put into words.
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
    snl_board *board;       // made when a grid is read, or else by snl_build_board
    snl_rules *rules;       // the rules that are written in the board
    snl_warnings *warnings; // NULL unless warnings are wanted
    snl_size size;
    snl_buffer jumps; // snl_pairs, each a jump from square `first` to square `second`
    uint32_t highest_square;
    bool has_jump_to_itself, has_grid;
} snl_draft;

// Whether `value` could be a square of some board.
bool snl_check_square(snl_call *call, snl_place place, int32_t value);

// Checks the direction of the draft's jumps from index `first` on. `kind` is the key that they were
// listed under: SNL_KEY_SNAKES, SNL_KEY_LADDERS, or SNL_KEY_JUMPS, which allows both directions.
bool snl_check_jumps(snl_draft *draft, snl_meaning kind, size_t first);

// Adds and checks one jump, whose ends have passed snl_check_square.
bool snl_draft_jump(snl_draft *draft, snl_meaning kind, snl_pair jump);

// Refuses a row whose number of cells is not the grid's number of rows.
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

// Settles the size, puts the jumps on the board and applies the rules. The rules in `argument`
// override the board's own.
bool snl_build_board(snl_draft *draft, const snl_rules *argument);

#endif
