// Values that several tables return in the same way. A result that is not set is NULL. Each
// function returns true, so that it can end a series of steps joined by &&.
#ifndef SNL_SQLITE_COLUMNS_H
#define SNL_SQLITE_COLUMNS_H

#include "sqlite/api.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

static inline bool snl_result_count(sqlite3_context *context, uint32_t count) {
    sqlite3_result_int64(context, count);
    return true;
}

// NULL for a figure that is not a number.
static inline bool snl_result_figure(sqlite3_context *context, double figure) {
    if (!isnan(figure)) {
        sqlite3_result_double(context, figure);
    }
    return true;
}

// The same for one that counts something: an INTEGER while a double holds it exactly.
static inline bool snl_result_whole_figure(sqlite3_context *context, double figure) {
    if (figure < 0x1p53) {
        sqlite3_result_int64(context, (int64_t)figure);
        return true;
    }
    return snl_result_figure(context, figure);
}

// 'ladder', 'snake' or NULL.
static inline bool snl_result_jump(sqlite3_context *context, uint32_t from, uint32_t to) {
    if (from != to) {
        sqlite3_result_text(context, to > from ? "ladder" : "snake", -1, SQLITE_STATIC);
    }
    return true;
}

#endif
