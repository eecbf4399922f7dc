#include "sqlite/host.h"

static void *resize_in_sqlite(void *block, size_t size) {
    return sqlite3_realloc64(block, size);
}

static void release_in_sqlite(void *block) {
    sqlite3_free(block);
}

// sqlite3_is_interrupted came only with 3.41. But every version's tokenizer looks for an interrupt
// when it meets white space, and a text of nothing else makes no statement. It costs about 0.2 us.
static snl_halt poll_sqlite(void *connection) {
    sqlite3_stmt *none = NULL;
    const int status = sqlite3_prepare_v2(connection, " ", -1, &none, NULL);
    return status == SQLITE_INTERRUPT ? SNL_INTERRUPTED
           : status == SQLITE_NOMEM   ? SNL_OUT_OF_MEMORY
                                      : SNL_RUNNING;
}

const snl_host snl_sqlite_host = {
    .allocator = {.resize = resize_in_sqlite, .release = release_in_sqlite}, .poll = poll_sqlite};
