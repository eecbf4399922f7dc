// The fast reader of grids as programs write them: "[[-1,15],[-1,-1]]", with one space after every
// comma or after none.
#ifndef SNL_SCAN_SCAN_H
#define SNL_SCAN_SCAN_H

#include "game/board.h"
#include "json/cursor.h"

// The same scanner, compiled for one kind of CPU.
typedef struct snl_scanner {
    const char *name;
    // Gives the board that snl_read_grid would, or returns false, with no error, for any text
    // that is bad or merely unusual.
    bool (*scan)(snl_bytes text, snl_board *board, snl_call *call);
} snl_scanner;

// Those that this CPU can run, fastest first, up to one with a NULL name.
const snl_scanner *snl_scanners(void);

// Reads the grid at the cursor with the fastest scanner. If false, the cursor has not moved.
bool snl_scan_grid(snl_cursor *json, snl_board *board);

#endif
