// The snakes and ladders of a jump list.
#ifndef SNL_CORE_FORMAT_JUMP_LIST_H
#define SNL_CORE_FORMAT_JUMP_LIST_H

#include "core/format/build.h"

// Adds the map or list at the cursor. `kind` is as for snl_check_jumps.
bool snl_read_jumps(snl_cursor *json, snl_meaning kind, snl_draft *draft);

#endif
