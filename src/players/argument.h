// The `players` argument: a count, or an object that also says how they take turns.
#ifndef SNL_PLAYERS_ARGUMENT_H
#define SNL_PLAYERS_ARGUMENT_H

#include "core/json/cursor.h"
#include "players/turn.h"

// `players` keeps a pointer to `board`, which must outlive it.
bool snl_read_players(snl_bytes text, const snl_board *board, snl_players *players, snl_call *call);

// The same for the value that the cursor is at.
bool snl_read_players_value(snl_cursor *json, const snl_board *board, snl_players *players);

#endif
