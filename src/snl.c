// The entry point, and the list of everything that it registers.
#include "sqlite/functions.h"

#include "snl.h"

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
    &version_scalar,
};

static const snl_table *const tables[] = {
    &snl_path_table,         // a shortest game
    &snl_play_table,         // the game of given rolls
    &snl_stats_table,        // one row of figures
    &snl_game_table,         // one row of figures for several players
    &snl_seats_table,        // the chance that each of them wins
    &snl_distribution_table, // the chance of each length of game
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

// Registers, or removes, the first `*count` items, and stops at a failure. Sets `*count` to how
// many it did. Each number of arguments is an item, so that SQLite checks calls when it parses
// them.
static int set_registered(sqlite3 *db, bool wanted, size_t *count) {
    const size_t limit = *count;
    int status = SQLITE_OK;
    *count = 0;
    for (size_t i = 0; i < SNL_COUNT(scalars); i++) {
        const snl_scalar *scalar = scalars[i];
        for (int n = scalar->least; n <= scalar->most && *count < limit && !status; n++) {
            status =
                sqlite3_create_function(db, scalar->name, n, flags_of(scalar), as_user_data(scalar),
                                        wanted ? snl_run_scalar : NULL, NULL, NULL);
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

// Takes the host's routines, unless snl cannot work there. Other connections may be using them
// already.
static bool adopt_host(const sqlite3_api_routines *api, char **error) {
#ifdef SQLITE_CORE
    _Static_assert(SQLITE_VERSION_NUMBER >= OLDEST_HOST, "snl needs SQLite 3.32.0 or later");
    (void)api, (void)error;
#else
    if (!api) {
        return false; // without the routines, not even a message can be allocated
    }
    if (api->libversion_number() < OLDEST_HOST) {
        if (error) {
            *error =
                api->mprintf("snl needs SQLite 3.32.0 or later, and this is %s", api->libversion());
        }
        return false;
    }
    if (!api->create_module) {
        if (error) {
            *error = api->mprintf("snl needs virtual tables, and this SQLite was built with "
                                  "SQLITE_OMIT_VIRTUALTABLE");
        }
        return false;
    }
    if (sqlite3_api != api) {
        sqlite3_api = api;
    }
#endif
    return true;
}

int sqlite3_snl_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    if (!adopt_host(api, error)) {
        return api ? SQLITE_ERROR : SQLITE_MISUSE;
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
