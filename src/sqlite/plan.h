// How a query's constraints become a table's arguments and a range of keys.
#ifndef SNL_SQLITE_PLAN_H
#define SNL_SQLITE_PLAN_H

#include "sqlite/host.h"

enum { SNL_MOST_ARGUMENTS = 3 };

// What a plan needs to know of a table. The arguments' hidden columns follow its own `columns`.
typedef struct snl_table_shape {
    int columns, arguments, required;
    bool has_key, has_endless_rows;
} snl_table_shape;

// Does the work of xBestIndex. Returns SQLITE_ERROR if the call has an argument too many. SQLite
// would otherwise take that argument as a value for the next hidden column, and find no rows.
int snl_make_plan(snl_table_shape table, sqlite3_index_info *info);

typedef struct snl_request {
    sqlite3_value *arguments[SNL_MOST_ARGUMENTS]; // NULL where the query gave none
    uint32_t first_key;
    int64_t last_key;
} snl_request;

// What xFilter has been asked for, under a plan that snl_make_plan made.
snl_request snl_read_plan(int plan, int count, sqlite3_value **values);

#endif
