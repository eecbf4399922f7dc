// The fast reader of grids as programs write them: "[[-1,15],[-1,-1]]", with one space after every
// comma or after none.
#ifndef SNL_BOARD_SCAN_H
#define SNL_BOARD_SCAN_H

#include "board/board.h"
#include "board/json.h"

// The same scanner, compiled for one kind of CPU.
typedef struct snl_scanner {
    const char *name;
    // Gives the board that snl_read_grid would, or returns false, with no error, for any text
    // that is bad or merely unusual.
    bool (*scan)(snl_text text, snl_board *board, snl_arena *arena);
} snl_scanner;

// Those that this CPU can run, fastest first, up to one with a NULL name.
const snl_scanner *snl_scanners(void);

#endif
