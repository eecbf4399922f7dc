// The general reader of grids: any spelling, and the only one that words errors.
#ifndef SNL_BOARD_GRID_H
#define SNL_BOARD_GRID_H

#include "board/board.h"
#include "board/json.h"

// Reads the array at the cursor into a new board with the default rules.
bool snl_read_grid(snl_json *json, snl_board *board, snl_arena *arena);

#endif
