#include "sqlite/module.h"

#include <stdatomic.h>

SQLITE_EXTENSION_INIT1

// Newer hosts require this flag of a function that marks its result as JSON; older ones ignore it,
// and their headers lack it.
#ifndef SQLITE_RESULT_SUBTYPE
#define SQLITE_RESULT_SUBTYPE 0x001000000
#endif

enum { OLDEST_HOST = 3032000 };

static int flags_of(const snl_scalar *scalar) {
    return SQLITE_UTF8 | SQLITE_INNOCUOUS | (scalar->varies_by_release ? 0 : SQLITE_DETERMINISTIC) |
           (scalar->gives_json ? SQLITE_RESULT_SUBTYPE : 0);
}

// SQLite's user data is not const, though nothing is written through it.
static void *as_user_data(const void *pointer) {
    const union {
        const void *given;
        void *taken;
    } same = {.given = pointer};
    return same.taken;
}

// A process may hold several copies of SQLite, but it loads this library once, so they would share
// one `sqlite3_api`. Each registration, and each load under way, counts as a *hold* on that
// pointer. The pointer may change only while there are no holds.
static atomic_size_t holds;

static void release_host(void *unused) {
    (void)unused;
    holds--;
}

// Registers a module's items if `wanted`, and otherwise removes them. Adds 1 to `*count` for each
// success, and stops when one fails or `*count` reaches `limit`. A table is one item. A scalar is
// one item for each number of arguments that it takes, so that SQLite checks calls when it parses
// them. SQLite releases an item's hold when it drops the item, or fails to register it.
static int set_module_registered(sqlite3 *db, const snl_module *module, bool wanted, size_t limit,
                                 size_t *count) {
    void (*const release)(void *) = wanted ? release_host : NULL;
    int status = SQLITE_OK;
    for (size_t i = 0; i < SNL_COUNT(module->scalars) && module->scalars[i]; i++) {
        const snl_scalar *scalar = module->scalars[i];
        for (int n = scalar->least; n <= scalar->most && *count < limit && !status; n++) {
            holds += wanted;
            status = sqlite3_create_function_v2(
                db, scalar->name, n, flags_of(scalar), as_user_data(scalar),
                wanted ? snl_run_scalar : NULL, NULL, NULL, release);
            *count += status == SQLITE_OK;
        }
    }
    for (size_t i = 0;
         i < SNL_COUNT(module->tables) && module->tables[i] && *count < limit && !status; i++) {
        const snl_table *table = module->tables[i];
        holds += wanted;
        status = sqlite3_create_module_v2(db, table->name, wanted ? &snl_table_module : NULL,
                                          as_user_data(table), release);
        *count += status == SQLITE_OK;
    }
    return status;
}

// The same for the first `*count` items of all the modules. Sets `*count` to how many succeeded.
static int set_registered(sqlite3 *db, const snl_module *const *modules, bool wanted,
                          size_t *count) {
    const size_t limit = *count;
    int status = SQLITE_OK;
    for (*count = 0; *modules && !status; modules++) {
        status = set_module_registered(db, *modules, wanted, limit, count);
    }
    return status;
}

// Sets `*error` to a copy of the message, made with the host's allocator since the host frees it.
static void tell_host(void *(*allocate)(int), char **error, snl_message message) {
    if (error) {
        *error = allocate(sizeof message);
        if (*error) {
            memcpy(*error, &message, sizeof message);
        }
    }
}

// Sets `sqlite3_api` and takes a hold on it, unless snl cannot work in this host.
static bool adopt_host(const sqlite3_api_routines *api, char **error) {
#ifdef SQLITE_CORE
    _Static_assert(SQLITE_VERSION_NUMBER >= OLDEST_HOST, "snl needs SQLite 3.32.0 or later");
    (void)api, (void)error;
    holds++;
    return true;
#else
    if (!api) {
        return false; // without the routines, not even a message can be allocated
    }
    if (api->libversion_number() < OLDEST_HOST) {
        tell_host(
            api->malloc, error,
            snl_message_of("snl needs SQLite 3.32.0 or later, and this is %s", api->libversion()));
        return false;
    }
    if (!api->create_module_v2) {
        tell_host(api->malloc, error,
                  snl_message_of("snl needs virtual tables, and this SQLite was built with "
                                 "SQLITE_OMIT_VIRTUALTABLE"));
        return false;
    }
    static atomic_flag is_locked = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&is_locked)) {
    }
    if (holds == 0) {
        sqlite3_api = api;
    }
    const bool is_adopted = sqlite3_api == api;
    holds += is_adopted;
    atomic_flag_clear(&is_locked);
    if (!is_adopted) {
        tell_host(api->malloc, error,
                  snl_message_of("snl is in use by another SQLite in this process; close that "
                                 "one's connections, or load a copy of snl's file"));
    }
    return is_adopted;
#endif
}

int snl_load_modules(const snl_module *const *modules, sqlite3 *db, char **error,
                     const sqlite3_api_routines *api) {
    if (!adopt_host(api, error)) {
        return api ? SQLITE_ERROR : SQLITE_MISUSE;
    }
    size_t count = SIZE_MAX;
    const int status = set_registered(db, modules, true, &count);
    if (status != SQLITE_OK) {
        tell_host(sqlite3_malloc, error, snl_message_of("snl: %s", sqlite3_errmsg(db)));
        // SQLite unloads the library after a failure, so nothing may point into it.
        set_registered(db, modules, false, &count);
    }
    release_host(NULL);
    return status;
}
