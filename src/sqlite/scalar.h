// The adapter behind every scalar function: memory, the board and its rules, and raising errors.
#ifndef SNL_SQLITE_SCALAR_H
#define SNL_SQLITE_SCALAR_H

#include "core/base/buffer.h"
#include "core/format/rules.h"
#include "sqlite/arguments.h"

// One evaluation of a scalar function.
typedef struct snl_evaluation {
    const struct snl_scalar *scalar;
    sqlite3_context *context;
    sqlite3_value **arguments;
    int count;            // of arguments
    snl_rules *new_rules; // read in this evaluation, and handed to SQLite to keep when it ends
    snl_call call;
} snl_evaluation;

typedef struct snl_scalar {
    const char *name;
    int least, most; // how many arguments it takes
    int rules_at;    // the index of the argument `rules`; 0 if there is none
    bool gives_json;
    bool varies_by_release; // and so is not deterministic
    // Sets the result, or returns false to raise the call's failure. Not called if one of the
    // `least` required arguments is NULL.
    bool (*answer)(snl_evaluation *it);
} snl_scalar;

// The function that SQLite calls; its user data is the snl_scalar.
void snl_run_scalar(sqlite3_context *context, int count, sqlite3_value **arguments);

// The argument at `index`, or NULL if it is missing or NULL, which both mean its default.
static inline sqlite3_value *snl_optional_argument(const snl_evaluation *it, int index) {
    return index < it->count && !snl_is_null(it->arguments[index]) ? it->arguments[index] : NULL;
}

// Reads the argument `rules`. Returns NULL on failure, or &snl_no_rules if it is missing or NULL.
const snl_rules *snl_rules_argument(snl_evaluation *it);

// Reads the first argument as a board, under the argument `rules`.
bool snl_board_argument(snl_evaluation *it, snl_board *board);

// Sets the result to a copy of `text`.
bool snl_result_buffer(snl_evaluation *it, const snl_buffer *text);

#endif
