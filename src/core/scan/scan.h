// The scanner: an accelerator for grids as programs write them, in text or JSONB. It passes over
// plain cells 64 bytes at a time. It declines, with no error, any grid that it does not fully
// recognise. core/format/grid.c then reads the grid, and so alone decides what is valid.
#ifndef SNL_CORE_SCAN_SCAN_H
#define SNL_CORE_SCAN_SCAN_H

#include "core/game/board.h"
#include "core/json/cursor.h"

// Reads the array at the cursor. If false, the cursor has not moved and no memory is kept.
bool snl_scan_grid(snl_cursor *json, snl_board *board);

// The same with a chosen entry of snl_usable_kernels(), where snl_scan_grid uses the fastest.
struct snl_kernels;
bool snl_scan_grid_with(const struct snl_kernels *kernels, snl_cursor *json, snl_board *board);

#endif
