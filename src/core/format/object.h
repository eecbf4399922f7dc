// A board written as an object: a jump list, or a grid wrapped with a name or rules.
#ifndef SNL_CORE_FORMAT_OBJECT_H
#define SNL_CORE_FORMAT_OBJECT_H

#include "core/format/rules.h"
#include "core/format/warnings.h"

// Reads the object at the cursor, and the rest of the text, into a board that is ready to play.
// Adds to `warnings`, unless that is NULL.
bool snl_read_object(snl_cursor *json, const snl_rules *argument, snl_board *board,
                     snl_warnings *warnings);

#endif
