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

// The same for a JSON argument, which must not be a number. `argument` is as in snl_cursor.
bool snl_decode_json(sqlite3_value *value, const char *argument, snl_bytes *json, snl_call *call);

// A whole number in any SQL type.
bool snl_decode_integer(sqlite3_value *value, const char *name, int64_t *integer, snl_call *call);

#endif
