// From a board to JSON. Stored results are compared, so the output never changes.
#ifndef SNL_CORE_FORMAT_WRITE_H
#define SNL_CORE_FORMAT_WRITE_H

#include "core/base/buffer.h"
#include "core/game/board.h"

// The canonical jump list: every key, in a fixed order.
void snl_write_jump_list(const snl_board *board, snl_buffer *out);

// The compact grid. Refuses a board whose game a grid cannot say.
bool snl_write_grid(const snl_board *board, snl_buffer *out);

#endif
