// Setters for results that several functions share. A result that is not set is NULL. Each setter
// returns true unless the call has halted, so that it can end a series of steps joined by &&.
#ifndef SNL_SQLITE_RESULTS_H
#define SNL_SQLITE_RESULTS_H

#include "core/base/buffer.h"
#include "core/game/board.h"
#include "sqlite/host.h"

#include <math.h>

static inline bool snl_result_count(sqlite3_context *context, uint32_t count) {
    sqlite3_result_int64(context, count);
    return true;
}

// Gives NULL if the figure is NaN.
static inline bool snl_result_figure(sqlite3_context *context, double figure) {
    if (!isnan(figure)) {
        sqlite3_result_double(context, figure);
    }
    return true;
}

// The same for a figure that is a count. Below 2^53, where a double is exact, it is an INTEGER.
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

// A copy of the text, or NULL if it is empty.
static inline bool snl_result_text(sqlite3_context *context, const snl_buffer *text) {
    if (text->size > INT32_MAX) {
        sqlite3_result_error_toobig(context);
    } else if (text->size && !text->call->halt) {
        sqlite3_result_text(context, text->data, (int)text->size, SQLITE_TRANSIENT);
    }
    return !text->call->halt;
}

// Why the call refused its input.
static inline bool snl_result_refusal(sqlite3_context *context, const snl_call *call) {
    if (!call->halt) {
        sqlite3_result_text(context, call->refusal.text, -1, SQLITE_TRANSIENT);
    }
    return !call->halt;
}

// The column `status` of a report.
static inline bool snl_result_status(sqlite3_context *context, bool is_bad, bool can_finish) {
    const char *status = is_bad ? "invalid" : can_finish ? "ok" : "unreachable";
    sqlite3_result_text(context, status, -1, SQLITE_STATIC);
    return true;
}

#endif
