// The one place that decides what an SQL value means as an argument.
#ifndef SNL_SQLITE_ARGUMENTS_H
#define SNL_SQLITE_ARGUMENTS_H

#include "sqlite/host.h"

// True also for a missing optional argument, which is a NULL pointer.
static inline bool snl_is_null(sqlite3_value *value) {
    return !value || sqlite3_value_type(value) == SQLITE_NULL;
}

// The bytes of a value that is not NULL, valid while the value is. A number gives its text.
bool snl_decode_bytes(sqlite3_value *value, snl_bytes *bytes, snl_call *call);

// The same for a JSON argument, but refuses a number. `argument` is the prefix of that message, as
// in snl_cursor.
bool snl_decode_json(sqlite3_value *value, const char *argument, snl_bytes *json, snl_call *call);

// Accepts an INTEGER, a REAL with no fraction, or TEXT that is exactly an integer: 3, 3.0 and '3'
// all give 3, but '3.0' is refused. `name` is the argument's name, for the message.
bool snl_decode_integer(sqlite3_value *value, const char *name, int64_t *integer, snl_call *call);

#endif
