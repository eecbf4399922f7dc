// The adapter behind every table-valued function. A table supplies only its columns and its rows.
#ifndef SNL_SQLITE_TABLE_H
#define SNL_SQLITE_TABLE_H

#include "core/format/warnings.h"
#include "core/game/board.h"
#include "sqlite/arguments.h"
#include "sqlite/plan.h"

// One call of a table-valued function: its arguments, and the row that it has reached.
typedef struct snl_rows {
    snl_call call;
    // Copies of the arguments, which last as long as `state`. NULL where the query gave none.
    sqlite3_value *arguments[SNL_MOST_ARGUMENTS];
    snl_board board;        // only with `takes_board`
    snl_warnings *warnings; // only with `collects_warnings`
    bool input_is_bad;      // only with `reports_bad_input`; `call.refusal` says why
    uint32_t key;           // the current row's key
    int64_t last_key;       // the highest key that the query wants
    bool done;
    // The table's own data: `state_size` bytes, zeroed whenever the arguments change. A join seeks
    // again for each of its probes, and while the arguments stay the same it finds the state as it
    // was left. So nothing need be solved twice, and a table should be able to go to any key at
    // once.
    void *state;
} snl_rows;

// The `seek` of a table that has a row for every key from `first` to `last`, inclusive.
static inline bool snl_seek_between(snl_rows *rows, uint32_t first, uint32_t last) {
    rows->key = rows->key > first ? rows->key : first;
    rows->done = rows->key > last;
    return true;
}

// If `prepare`, `seek` or `column` returns false, the call's failure is raised as an SQL error.
typedef struct snl_table {
    const char *name;
    // Each column is declared as in CREATE TABLE. Unless `reports_bad_input` is set, the first is
    // the *key*: a whole number that identifies a row and ascends. Only the rows within the query's
    // bounds on the key are sought.
    const char *const *columns;
    int column_count;
    // Optional: the declaration of one hidden column. `column` is asked for it as `column_count`.
    const char *hidden_figure;
    // The arguments' names. Each argument has a hidden column: "board" has snl_board.
    const char *arguments[SNL_MOST_ARGUMENTS];
    int required; // how many must be given; if one of them is NULL, there are no rows
    // The first argument is a board and the last its rules, and the adapter reads them.
    bool takes_board;
    bool collects_warnings; // the adapter fills `warnings` as it reads the board
    // The table has exactly one row, even for arguments that are NULL or refused.
    bool reports_bad_input;
    // The table has so many rows that ORDER BY must not wait for them all.
    bool has_endless_rows;
    size_t state_size;
    // Optional. Called whenever the arguments change, after the board is read, to read the others.
    bool (*prepare)(snl_rows *rows);
    // Moves to the first row whose key is at least `key`, and sets `key` to that row's key. Sets
    // `done` if there is no such row. A table with `reports_bad_input` has no `seek`.
    bool (*seek)(snl_rows *rows);
    // Sets one value of the row. SQLite asks only for those that the query uses, so anything costly
    // is computed here, on first use.
    bool (*column)(snl_rows *rows, int column, sqlite3_context *context);
} snl_table;

// Its client data is the snl_table.
extern const sqlite3_module snl_table_module;

#endif
