// A board written as a square array of arrays, top row first.
#ifndef SNL_CORE_FORMAT_GRID_H
#define SNL_CORE_FORMAT_GRID_H

#include "core/game/board.h"
#include "core/json/place.h"

// Reads the array at the cursor into a new board with the default rules.
bool snl_read_grid(snl_cursor *json, snl_board *board);

#endif
