// How a query's constraints become a table's arguments and a range of keys.
#ifndef SNL_SQLITE_PLAN_H
#define SNL_SQLITE_PLAN_H

#include "sqlite/table.h"

// SQLite would take one argument too many as a value for the last hidden column, and find no rows.
bool snl_has_extra_argument(const snl_table *table, const sqlite3_index_info *info);

// The work of xBestIndex.
int snl_make_plan(const snl_table *table, sqlite3_index_info *info);

typedef struct snl_request {
    sqlite3_value *arguments[SNL_MOST_ARGUMENTS]; // NULL where the query gave none
    uint32_t first_key;
    int64_t last_key;
} snl_request;

// What xFilter has been asked for, under a plan that snl_make_plan made.
snl_request snl_read_plan(int plan, int count, sqlite3_value **values);

#endif
