// Values that several tables return in the same way. A result that is not set is NULL. Each
// function returns true, so that it can end a chain of steps joined by &&.
#ifndef SNL_SQLITE_COLUMNS_H
#define SNL_SQLITE_COLUMNS_H

#include "search/forward.h"
#include "sqlite/api.h"

static inline bool snl_result_count(sqlite3_context *context, uint32_t count) {
    sqlite3_result_int64(context, count);
    return true;
}

static inline bool snl_result_figure(sqlite3_context *context, double figure) {
    sqlite3_result_double(context, figure);
    return true;
}

// NULL for SNL_UNREACHABLE.
static inline bool snl_result_moves(sqlite3_context *context, int32_t moves) {
    if (moves != SNL_UNREACHABLE) {
        sqlite3_result_int(context, moves);
    }
    return true;
}

// 'ladder', 'snake' or NULL.
static inline bool snl_result_jump(sqlite3_context *context, uint32_t from, uint32_t to) {
    if (from != to) {
        sqlite3_result_text(context, to > from ? "ladder" : "snake", -1, SQLITE_STATIC);
    }
    return true;
}

#endif
