// From text to a board, and to the rolls of a game.
#ifndef SNL_BOARD_READ_H
#define SNL_BOARD_READ_H

#include "board/move.h"
#include "board/rules.h"

// Reads a board in any form. `argument` overrides its rules, and must outlive it; `text` need not.
bool snl_read_board(snl_text text, const snl_rules *argument, snl_board *board, snl_arena *arena,
                    snl_error *error);

// Reads a JSON array of rolls, all of which `die` can give.
bool snl_read_rolls(snl_text text, const snl_die *die, snl_rolls *rolls, snl_arena *arena,
                    snl_error *error);

#endif
