// Writes a board as JSON. Users store and compare the results, so the output must never change.
#ifndef SNL_CORE_FORMAT_WRITE_H
#define SNL_CORE_FORMAT_WRITE_H

#include "core/base/buffer.h"
#include "core/game/board.h"

// The canonical jump list: every key, in a fixed order.
void snl_write_jump_list(const snl_board *board, snl_buffer *out);

// Writes a compact grid. Refuses a board whose shape, rules or jumps a grid cannot hold.
bool snl_write_grid(const snl_board *board, snl_buffer *out);

#endif
