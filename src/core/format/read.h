// From text to a board, and to the rolls of a game.
#ifndef SNL_CORE_FORMAT_READ_H
#define SNL_CORE_FORMAT_READ_H

#include "core/format/rules.h"
#include "core/format/warnings.h"
#include "core/game/replay.h"

// Reads a board in any form. The rules in `argument` override the board's own. `argument` must
// outlive the board; `text` need not. Adds any warnings to `warnings`, unless that is NULL.
bool snl_read_board_with_warnings(snl_bytes text, const snl_rules *argument, snl_board *board,
                                  snl_warnings *warnings, snl_call *call);

static inline bool snl_read_board(snl_bytes text, const snl_rules *argument, snl_board *board,
                                  snl_call *call) {
    return snl_read_board_with_warnings(text, argument, board, NULL, call);
}

// Reads a JSON array of rolls, all of which `die` can give.
bool snl_read_rolls(snl_bytes text, const snl_die *die, snl_rolls *rolls, snl_call *call);

// The same for the array that the cursor is at.
bool snl_take_rolls(snl_cursor *json, const snl_die *die, snl_rolls *rolls);

#endif
