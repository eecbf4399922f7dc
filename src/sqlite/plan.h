// How a query's constraints become a table's arguments.
#ifndef SNL_SQLITE_PLAN_H
#define SNL_SQLITE_PLAN_H

#include "sqlite/table.h"

typedef enum snl_argument { SNL_BOARD, SNL_ROLLS, SNL_RULES, SNL_ARGUMENTS } snl_argument;

// The argument that a hidden column passes.
static inline snl_argument snl_argument_of(const snl_table *table, int column) {
    const int hidden = column - table->column_count;
    return hidden == 0 ? SNL_BOARD : hidden == 1 && table->takes_rolls ? SNL_ROLLS : SNL_RULES;
}

// The work of xBestIndex.
int snl_make_plan(const snl_table *table, sqlite3_index_info *info);

typedef struct snl_request {
    sqlite3_value *arguments[SNL_ARGUMENTS]; // NULL where the query gave none
    uint32_t first_key;
    int64_t last_key;
} snl_request;

// What xFilter has been asked for, under a plan that snl_make_plan made.
snl_request snl_read_plan(int plan, int count, sqlite3_value **values);

#endif
