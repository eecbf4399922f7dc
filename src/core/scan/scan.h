// The scanner: an accelerator for grids as programs write them, in text or JSONB. It passes over
// plain cells 64 bytes at a time. Whatever it does not fully recognise it leaves, with no error, to
// format/grid.c, so that reader alone says what a grid may be.
#ifndef SNL_CORE_SCAN_SCAN_H
#define SNL_CORE_SCAN_SCAN_H

#include "core/game/board.h"
#include "core/json/cursor.h"

// Reads the array at the cursor. If false, the cursor has not moved and no memory is kept.
bool snl_scan_grid(snl_cursor *json, snl_board *board);

// The same with one of snl_usable_kernels(), and not just the fastest.
struct snl_kernels;
bool snl_scan_grid_with(const struct snl_kernels *kernels, snl_cursor *json, snl_board *board);

#endif
