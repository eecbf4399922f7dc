// A module is the SQL functions of one part of snl. A build is a list of modules: see snl.c.
#ifndef SNL_SQLITE_MODULE_H
#define SNL_SQLITE_MODULE_H

#include "sqlite/results.h"
#include "sqlite/scalar.h"
#include "sqlite/table.h"

// The unused entries of both arrays are NULL.
typedef struct snl_module {
    const snl_scalar *scalars[8];
    const snl_table *tables[8];
} snl_module;

// Does the work of sqlite3_snl_init, which snl.h describes. `modules` ends with NULL.
int snl_load_modules(const snl_module *const *modules, sqlite3 *db, char **error,
                     const sqlite3_api_routines *api);

#endif
