// The entry point, and the list of everything that it registers.
#include "sqlite/functions.h"

#include "snl.h"

SQLITE_EXTENSION_INIT1

#if defined(SQLITE_CORE)
#define SNL_EXPORT
#elif defined(_WIN32)
#define SNL_EXPORT __declspec(dllexport)
#else
#define SNL_EXPORT __attribute__((visibility("default")))
#endif

// Newer hosts require this flag of a function that marks its result as JSON; older ones ignore it,
// and their headers lack it.
#ifndef SQLITE_RESULT_SUBTYPE
#define SQLITE_RESULT_SUBTYPE 0x001000000
#endif

enum { OLDEST_HOST = 3032000 };
enum { PURE = SQLITE_DETERMINISTIC, PURE_JSON = SQLITE_DETERMINISTIC | SQLITE_RESULT_SUBTYPE };

static bool answer_version(snl_call *call) {
    sqlite3_result_text(call->context, SNL_VERSION, -1, SQLITE_STATIC);
    return true;
}

static const snl_scalar scalars[] = {
    {.name = "snl_min_moves", .least = 1, .most = 2, .flags = PURE, .answer = snl_answer_min_moves},
    {.name = "snl_valid", .least = 1, .most = 2, .flags = PURE, .answer = snl_answer_valid},
    {.name = "snl_error", .least = 1, .most = 2, .flags = PURE, .answer = snl_answer_error},
    {.name = "snl_json", .least = 1, .most = 2, .flags = PURE_JSON, .answer = snl_answer_json},
    {.name = "snl_grid", .least = 1, .most = 1, .flags = PURE_JSON, .answer = snl_answer_grid},
    {.name = "snl_random", .least = 4, .most = 4, .flags = PURE_JSON, .answer = snl_answer_random},
    {.name = "snl_svg", .least = 1, .most = 3, .flags = PURE, .answer = snl_answer_svg},
    {.name = "snl_text", .least = 1, .most = 3, .flags = PURE, .answer = snl_answer_text},
    {.name = "snl_version", .answer = answer_version},
};

static const snl_table *const tables[] = {&snl_path_table,    &snl_play_table,
                                          &snl_stats_table,   &snl_distribution_table,
                                          &snl_squares_table, &snl_jumps_table};

// SQLite's user data is not const, though nothing is written through it.
static void *as_user_data(const void *pointer) {
    const union {
        const void *given;
        void *taken;
    } same = {.given = pointer};
    return same.taken;
}

// Registers, or removes, the first `*count` items, and stops at a failure. Sets `*count` to how
// many it did. Each number of arguments is an item, so that SQLite checks calls when it parses
// them.
static int set_registered(sqlite3 *db, bool wanted, size_t *count) {
    const size_t limit = *count;
    int status = SQLITE_OK;
    *count = 0;
    for (const snl_scalar *scalar = scalars; scalar < scalars + SNL_COUNT(scalars); scalar++) {
        for (int n = scalar->least; n <= scalar->most && *count < limit && !status; n++) {
            status = sqlite3_create_function(
                db, scalar->name, n, SQLITE_UTF8 | SQLITE_INNOCUOUS | scalar->flags,
                as_user_data(scalar), wanted ? snl_run_scalar : NULL, NULL, NULL);
            *count += status == SQLITE_OK;
        }
    }
    for (size_t i = 0; i < SNL_COUNT(tables) && *count < limit && !status; i++) {
        status = sqlite3_create_module(db, tables[i]->name, wanted ? &snl_table_module : NULL,
                                       as_user_data(tables[i]));
        *count += status == SQLITE_OK;
    }
    return status;
}

// Takes the host's routines, unless it is too old. Other connections may be using them already.
static bool adopt_host(const sqlite3_api_routines *api, char **error) {
#ifdef SQLITE_CORE
    _Static_assert(SQLITE_VERSION_NUMBER >= OLDEST_HOST, "snl needs SQLite 3.32.0 or later");
    (void)api, (void)error;
#else
    if (api->libversion_number() < OLDEST_HOST) {
        if (error) {
            *error =
                api->mprintf("snl needs SQLite 3.32.0 or later, and this is %s", api->libversion());
        }
        return false;
    }
    if (sqlite3_api != api) {
        sqlite3_api = api;
    }
#endif
    return true;
}

SNL_EXPORT int sqlite3_snl_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    if (!adopt_host(api, error)) {
        return SQLITE_ERROR;
    }
    size_t count = SIZE_MAX;
    const int status = set_registered(db, true, &count);
    if (status != SQLITE_OK) {
        if (error) {
            *error = sqlite3_mprintf("snl: %s", sqlite3_errmsg(db));
        }
        // SQLite unloads the library after a failure, so nothing may point into it.
        set_registered(db, false, &count);
    }
    return status;
}
