// What every scalar function shares: memory, the board and rules arguments, and raising errors.
#ifndef SNL_SQLITE_SCALAR_H
#define SNL_SQLITE_SCALAR_H

#include "base/buffer.h"
#include "sqlite/arguments.h"

typedef struct snl_call {
    sqlite3_context *context;
    sqlite3_value **arguments;
    int count; // of arguments
    snl_work work;
    snl_rules *new_rules; // read in this call, and handed to SQLite to keep when it ends
} snl_call;

typedef struct snl_scalar {
    const char *name;
    int least, most; // arguments
    int flags;
    // Sets the result, or returns false to raise what `work` holds. Not called if one of the
    // `least` required arguments is NULL.
    bool (*answer)(snl_call *call);
} snl_scalar;

// The function that SQLite calls; its user data is the snl_scalar.
void snl_run_scalar(sqlite3_context *context, int count, sqlite3_value **arguments);

// Reads the first argument as a board, under the second, if any, as rules.
bool snl_call_board(snl_call *call, snl_board *board);

// Sets the result to a copy of `text`.
bool snl_result_buffer(snl_call *call, const snl_buffer *text);

#endif
