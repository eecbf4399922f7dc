// The adapter behind every table-valued function. A table supplies only its columns and its rows.
#ifndef SNL_SQLITE_TABLE_H
#define SNL_SQLITE_TABLE_H

#include "sqlite/arguments.h"

// One call of a table: its arguments, read, and where it has got to.
typedef struct snl_rows {
    snl_work work;
    snl_board board;
    bool board_is_bad;    // only with `reports_bad_boards`; `work.error` says why
    sqlite3_value *rolls; // only with `takes_rolls`, and only in `first`
    // The query wants no row with a key outside this range.
    uint32_t first_key;
    int64_t last_key;
    bool done;
    // `state_size` bytes, zeroed for new arguments. When a join calls again with the same ones,
    // `first` finds the state as it was left, so nothing need be solved twice.
    void *state;
} snl_rows;

// A function here that returns false raises what `work` holds.
typedef struct snl_table {
    const char *name;
    const char *columns; // as in CREATE TABLE
    int column_count;
    // The first column's name. It identifies a row, and rows come in its ascending order.
    const char *key;
    bool takes_rolls;        // as the argument between the board and the rules
    bool reports_bad_boards; // makes rows for a NULL or invalid board too
    bool key_is_number;
    bool has_endless_rows; // must stop at `last_key`, and always begins with a zeroed state
    size_t state_size;
    // Each moves to a row, or sets `done`.
    bool (*first)(snl_rows *rows);
    bool (*next)(snl_rows *rows);
    // Sets one value of the row. SQLite asks only for those that the query uses, so anything costly
    // is computed here, on first use.
    bool (*column)(snl_rows *rows, int column, sqlite3_context *context);
} snl_table;

// Its client data is the snl_table.
extern const sqlite3_module snl_table_module;

#endif
