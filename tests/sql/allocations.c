#include "sql/allocations.h"

static sqlite3_mem_methods real_memory;

static _Thread_local struct {
    int64_t made;    // allocations so far
    int64_t failing; // the one that fails, or 0
    bool for_good;   // whether all after it fail too
} allocations;

static bool next_allocation_fails(void) {
    allocations.made++;
    return allocations.failing && (allocations.for_good ? allocations.made >= allocations.failing
                                                        : allocations.made == allocations.failing);
}

static void *failing_malloc(int size) {
    return next_allocation_fails() ? NULL : real_memory.xMalloc(size);
}

static void *failing_realloc(void *block, int size) {
    return next_allocation_fails() ? NULL : real_memory.xRealloc(block, size);
}

// This runs before main, as SQLite cannot be configured once it is in use. Lookaside would hide
// small allocations from the counter, and from AddressSanitizer.
__attribute__((constructor)) static void install_allocator(void) {
    sqlite3_config(SQLITE_CONFIG_GETMALLOC, &real_memory);
    sqlite3_mem_methods failing = real_memory;
    failing.xMalloc = failing_malloc;
    failing.xRealloc = failing_realloc;
    sqlite3_config(SQLITE_CONFIG_MALLOC, &failing);
    sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0);
}

void arm_failure(int64_t attempt) {
    allocations.made = 0;
    allocations.failing = attempt / 2 + 1;
    allocations.for_good = attempt % 2;
}

bool disarm_failure(void) {
    const bool happened = allocations.made >= allocations.failing;
    allocations.failing = 0;
    return happened;
}

static sqlite3_stmt *prepare_with(sqlite3 *connection, const char *sql, const char *text) {
    sqlite3_stmt *statement = prepare_on(connection, sql);
    if (text) {
        assert_int_equal(sqlite3_bind_text(statement, 1, text, -1, SQLITE_STATIC), SQLITE_OK);
    }
    return statement;
}

void assert_survives_failed_allocations_with(const char *sql, const char *text, int status) {
    const int64_t at_first = sqlite3_memory_used();
    assert_true(at_first > 0); // or this host keeps no count, and would show no leak
    sqlite3 *connection = connect_to_copy_of(db);
    sqlite3_stmt *statement = prepare_with(connection, sql, text);
    const digest wanted = digest_of(statement);
    if (wanted.status != status) {
        fail_msg("%s on %.40s, with memory to spare: %s", sql, text ? text : "nothing",
                 sqlite3_errmsg(connection));
    }
    // Boards that are bound are large. Each idle statement that snl runs for a progress handler
    // would add hundreds of attempts, so it is made too long to compile.
    if (text) {
        sqlite3_limit(connection, SQLITE_LIMIT_SQL_LENGTH, 100);
    }
    // The last attempt is the one whose failure never comes, so it must give the answer.
    for (int64_t attempt = 0, happened = true; happened; attempt++) {
        arm_failure(attempt);
        const digest given = digest_of(statement);
        happened = disarm_failure();
        if (!(happened && given.status == SQLITE_NOMEM) && !same_digest(given, wanted)) {
            fail_msg("%s gives another answer in attempt %lld: %s", sql, (long long)attempt,
                     sqlite3_errmsg(connection));
        }
    }
    sqlite3_finalize(statement);
    assert_int_equal(sqlite3_close(connection), SQLITE_OK);
    if (sqlite3_memory_used() != at_first) {
        fail_msg("%s leaks %lld bytes", sql, (long long)(sqlite3_memory_used() - at_first));
    }
}

void assert_survives_failed_allocations(const char *sql) {
    assert_survives_failed_allocations_with(sql, NULL, SQLITE_OK);
}

usage usage_of(const char *sql, const char *text) {
    sqlite3_stmt *statement = prepare_with(db, sql, text);
    assert_int_equal(digest_of(statement).status, SQLITE_OK);
    const int64_t before = sqlite3_memory_used();
    sqlite3_memory_highwater(1);
    allocations.made = 0;
    assert_int_equal(digest_of(statement).status, SQLITE_OK);
    const usage used = {.allocations = allocations.made,
                        .peak_bytes = sqlite3_memory_highwater(0) - before};
    sqlite3_finalize(statement);
    return used;
}
