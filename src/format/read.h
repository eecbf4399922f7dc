// From text to a board, and to the rolls of a game.
#ifndef SNL_FORMAT_READ_H
#define SNL_FORMAT_READ_H

#include "format/rules.h"
#include "game/replay.h"

// Reads a board in any form. `argument` overrides its rules, and must outlive it; `text` need not.
bool snl_read_board(snl_bytes text, const snl_rules *argument, snl_board *board, snl_call *call);

// Reads a JSON array of rolls, all of which `die` can give.
bool snl_read_rolls(snl_bytes text, const snl_die *die, snl_rolls *rolls, snl_call *call);

#endif
