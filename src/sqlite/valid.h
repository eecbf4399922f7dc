// What snl_warning shares with the column of that name in snl_import.
#ifndef SNL_SQLITE_VALID_H
#define SNL_SQLITE_VALID_H

#include "format/doubts.h"
#include "game/board.h"
#include "sqlite/api.h"

// Sets the result to the board's warning, or leaves it NULL.
bool snl_result_warning(sqlite3_context *context, const snl_board *board, const snl_doubts *doubts,
                        snl_call *call);

#endif
