// The entry point, and the list of everything that it registers.
#include "sqlite/functions.h"

#include "snl.h"

#include <stdatomic.h>

SQLITE_EXTENSION_INIT1

// Newer hosts require this flag of a function that marks its result as JSON; older ones ignore it,
// and their headers lack it.
#ifndef SQLITE_RESULT_SUBTYPE
#define SQLITE_RESULT_SUBTYPE 0x001000000
#endif

enum { OLDEST_HOST = 3032000 };

static bool answer_version(snl_evaluation *it) {
    sqlite3_result_text(it->context, SNL_VERSION, -1, SQLITE_STATIC);
    return true;
}

// SELECT snl_version()
static const snl_scalar version_scalar = {
    .name = "snl_version", .varies_by_release = true, .answer = answer_version};

static const snl_scalar *const scalars[] = {
    &snl_min_moves_scalar, // the fewest moves
    &snl_judge_scalar,     // a verdict on an answer
    &snl_valid_scalar,     // whether it is a board
    &snl_error_scalar,     // why it is not
    &snl_warning_scalar,   // what is doubtful about it
    &snl_json_scalar,      // the board as a jump list
    &snl_grid_scalar,      // the board as a grid
    &snl_random_scalar,    // a new board
    &snl_svg_scalar,       // a picture
    &snl_text_scalar,      // a picture for a terminal
    &snl_csv_safe_scalar,  // text that no spreadsheet runs
    &version_scalar,
};

static const snl_table *const tables[] = {
    &snl_path_table,         // a shortest game
    &snl_play_table,         // the game of given rolls
    &snl_stats_table,        // one row of figures
    &snl_game_table,         // one row of figures for several players
    &snl_seats_table,        // the chance that each of them wins
    &snl_rounds_table,       // the chance that it is won in each round
    &snl_distribution_table, // the chance of each length of game
    &snl_positions_table,    // the chance of each square after some moves
    &snl_squares_table,      // figures for each square
    &snl_jumps_table,        // figures for each snake and ladder
    &snl_import_table,       // the boards in any text
};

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

// A process may hold several copies of SQLite, but it loads this library once, with one
// `sqlite3_api`. So that changes only while nothing holds it: no registration, and no load under
// way.
static atomic_size_t holds;

static void release_host(void *unused) {
    (void)unused;
    holds--;
}

// Registers, or removes, the first `*count` items, and stops at a failure. Sets `*count` to how
// many it did. Each number of arguments is an item, so that SQLite checks calls when it parses
// them. SQLite releases an item's hold when it drops the item, or fails to register it.
static int set_registered(sqlite3 *db, bool wanted, size_t *count) {
    const size_t limit = *count;
    void (*const release)(void *) = wanted ? release_host : NULL;
    int status = SQLITE_OK;
    *count = 0;
    for (size_t i = 0; i < SNL_COUNT(scalars); i++) {
        const snl_scalar *scalar = scalars[i];
        for (int n = scalar->least; n <= scalar->most && *count < limit && !status; n++) {
            holds += wanted;
            status = sqlite3_create_function_v2(
                db, scalar->name, n, flags_of(scalar), as_user_data(scalar),
                wanted ? snl_run_scalar : NULL, NULL, NULL, release);
            *count += status == SQLITE_OK;
        }
    }
    for (size_t i = 0; i < SNL_COUNT(tables) && *count < limit && !status; i++) {
        holds += wanted;
        status = sqlite3_create_module_v2(db, tables[i]->name, wanted ? &snl_table_module : NULL,
                                          as_user_data(tables[i]), release);
        *count += status == SQLITE_OK;
    }
    return status;
}

// Gives the host a message in its own memory.
static void tell_host(void *(*allocate)(int), char **error, snl_message message) {
    if (error) {
        *error = allocate(sizeof message);
        if (*error) {
            memcpy(*error, &message, sizeof message);
        }
    }
}

// Takes the host's routines and a hold on them, unless snl cannot work there.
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

int sqlite3_snl_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    if (!adopt_host(api, error)) {
        return api ? SQLITE_ERROR : SQLITE_MISUSE;
    }
    size_t count = SIZE_MAX;
    const int status = set_registered(db, true, &count);
    if (status != SQLITE_OK) {
        tell_host(sqlite3_malloc, error, snl_message_of("snl: %s", sqlite3_errmsg(db)));
        // SQLite unloads the library after a failure, so nothing may point into it.
        set_registered(db, false, &count);
    }
    release_host(NULL);
    return status;
}
