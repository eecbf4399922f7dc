#include "sqlite/host.h"

#include <stdatomic.h>
#include <stdio.h>

static void *resize_in_sqlite(void *block, size_t size) {
    return sqlite3_realloc64(block, size);
}

static void release_in_sqlite(void *block) {
    sqlite3_free(block);
}

// SQLite calls a progress handler only after a set number of instructions of one statement, and has
// no other way to reach the handler. So this runs a statement that does nothing useful, in which an
// authorizer sees only SELECTs. The statement has at least 1,000 instructions. On every second turn
// it has 2,000, on every fourth 4,000, and so on to 200,000, so that a handler with a long period
// is reached too.
static int run_progress_handler(sqlite3 *db, uint32_t turn) {
    const uint32_t capped = turn | 256;
    const snl_message idle =
        snl_message_of("/* snl: progress */ WITH t AS (VALUES (0),(1),(2),(3),(4),(5),(6),(7),(8),"
                       "(9)) SELECT * FROM t a, t b, t c, t d, t e LIMIT 1 OFFSET %u",
                       500 * (capped & (0 - capped)));
    return sqlite3_exec(db, idle.text, NULL, NULL, NULL);
}

// sqlite3_is_interrupted needs SQLite 3.41. But every version's tokenizer looks for an interrupt
// when it meets white space, so this executes " ". That makes no statement, and costs about 0.2 us.
// Only an interrupt or a lack of memory halts the call; an authorizer's refusal does not.
static snl_halt poll_sqlite(void *db) {
    enum { POLLS_PER_TURN = 16 };
    static atomic_uint polls; // shared by all calls, so that many brief calls also get a turn
    const uint32_t poll = ++polls;
    int status = sqlite3_exec(db, " ", NULL, NULL, NULL);
    if (status == SQLITE_OK && poll % POLLS_PER_TURN == 0) {
        status = run_progress_handler(db, poll / POLLS_PER_TURN);
    }
    return status == SQLITE_INTERRUPT ? SNL_INTERRUPTED
           : status == SQLITE_NOMEM   ? SNL_OUT_OF_MEMORY
                                      : SNL_RUNNING;
}

const snl_host snl_sqlite_host = {
    .allocator = {.resize = resize_in_sqlite, .release = release_in_sqlite}, .poll = poll_sqlite};

snl_error snl_error_of(sqlite3 *db, const char *name, const char *message) {
    snl_error error;
    const int size = snprintf(error.text, sizeof error.text, "%s: %s", name, message);
    int room = sqlite3_limit(db, SQLITE_LIMIT_LENGTH, -1) - 1;
    if (room >= 0 && room < size) {
        while ((error.text[room] & 0xC0) == 0x80) { // inside a character
            room--;
        }
        error.text[room] = '\0';
    }
    return error;
}
