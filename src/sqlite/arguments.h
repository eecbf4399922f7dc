// The one place that decides what an SQL value means as an argument.
#ifndef SNL_SQLITE_ARGUMENTS_H
#define SNL_SQLITE_ARGUMENTS_H

#include "board/rules.h"
#include "sqlite/api.h"

// The memory and the error of one call.
typedef struct snl_work {
    snl_arena arena;
    snl_error error;
} snl_work;

// Allocates through SQLite, so that its heap limits hold.
extern const snl_allocator snl_sqlite_allocator;

// True also for a missing optional argument, which is a NULL pointer.
static inline bool snl_is_null(sqlite3_value *value) {
    return !value || sqlite3_value_type(value) == SQLITE_NULL;
}

// The bytes of a TEXT or BLOB value, valid while the value is. `argument` is as in snl_json.
bool snl_decode_text(sqlite3_value *value, const char *argument, snl_text *text, snl_work *work);

// A whole number in any SQL type.
bool snl_decode_integer(sqlite3_value *value, const char *name, int64_t *integer, snl_work *work);

#endif
