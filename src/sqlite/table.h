// The adapter behind every table-valued function. A table supplies only its columns and its rows.
#ifndef SNL_SQLITE_TABLE_H
#define SNL_SQLITE_TABLE_H

#include "core/format/warnings.h"
#include "core/game/board.h"
#include "sqlite/arguments.h"
#include "sqlite/plan.h"

// One call of a table: its arguments, and where it has got to.
typedef struct snl_rows {
    snl_call call;
    // Copies, which last as long as `state`. NULL where the query gave none.
    sqlite3_value *arguments[SNL_MOST_ARGUMENTS];
    snl_board board;        // only with `takes_board`
    snl_warnings *warnings; // only with `collects_warnings`
    bool input_is_bad;      // only with `reports_bad_input`; `call.refusal` says why
    uint32_t key;           // of the row
    int64_t last_key;       // the highest that the query wants
    bool done;
    // `state_size` bytes, zeroed for new arguments. A join seeks again for each of its probes, and
    // with the same arguments finds the state as it was left. So nothing need be solved twice, and
    // a table should be able to go to any key at once.
    void *state;
} snl_rows;

// For a table that has a row for every key from `first` up to and with `last`.
static inline bool snl_seek_between(snl_rows *rows, uint32_t first, uint32_t last) {
    rows->key = rows->key > first ? rows->key : first;
    rows->done = rows->key > last;
    return true;
}

// A function here that returns false raises the call's failure.
typedef struct snl_table {
    const char *name;
    // Each as in CREATE TABLE. Unless `reports_bad_input`, the first is the key: a whole number
    // that identifies a row and ascends. The query's bounds on it choose the rows to seek.
    const char *const *columns;
    int column_count;
    // Optional: one more column, which is hidden, and which `column` gives as number
    // `column_count`.
    const char *hidden_figure;
    // The arguments' names. Each has a hidden column, of that name after "snl_".
    const char *arguments[SNL_MOST_ARGUMENTS];
    int required; // how many must be given; if one of them is NULL, there are no rows
    // The first argument is a board and the last its rules, and the adapter reads them.
    bool takes_board;
    bool collects_warnings; // as it reads the board
    // Has exactly one row, even for arguments that are NULL or refused.
    bool reports_bad_input;
    // Has so many rows that ORDER BY must not wait for them all.
    bool has_endless_rows;
    size_t state_size;
    // Optional. Called once for new arguments, after the board is read, to read the others.
    bool (*prepare)(snl_rows *rows);
    // Moves to the first row whose key is at least `key`, and raises `key` to that row's; or else
    // sets `done`. NULL with `reports_bad_input`.
    bool (*seek)(snl_rows *rows);
    // Sets one value of the row. SQLite asks only for those that the query uses, so anything costly
    // is computed here, on first use.
    bool (*column)(snl_rows *rows, int column, sqlite3_context *context);
} snl_table;

// Its client data is the snl_table.
extern const sqlite3_module snl_table_module;

#endif
