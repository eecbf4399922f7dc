// The entry point of the solver alone. `make core` builds it in place of snl.c.
#include "sqlite/core/functions.h"

#include "snl.h"

int sqlite3_snl_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    static const snl_module *const modules[] = {&snl_core_module, NULL};
    return snl_load_modules(modules, db, error, api);
}
