// SQLite's allocator, which snl uses too, with a counter and a way to make it fail. It is in place
// in every SQL test, and each thread has a count of its own.
#ifndef SNL_TESTS_SQL_ALLOCATIONS_H
#define SNL_TESTS_SQL_ALLOCATIONS_H

#include "sql/connection.h"

// Runs one statement, on a copy of `db`, again and again: each of its allocations fails in turn,
// first alone and then with all that follow. Every run must end in SQLITE_NOMEM or give the whole
// answer, byte for byte, and nothing may leak. With memory to spare, it must succeed.
void assert_survives_failed_allocations(const char *sql);

// The same with `text`, unless NULL, bound to ?1. With memory to spare, the statement must end in
// `status`: SQLITE_OK, or SQLITE_ERROR if it is meant to raise.
void assert_survives_failed_allocations_with(const char *sql, const char *text, int status);

// For what is not one statement. Attempt 0 fails the next allocation alone, 1 fails it and all
// after it, 2 the one after that alone, and so on. Disarming returns whether the failure happened.
void arm_failure(int64_t attempt);
bool disarm_failure(void);

typedef struct usage {
    int64_t allocations, peak_bytes;
} usage;

// What a statement on `db` takes when it runs for the second time, with `text` as above.
usage usage_of(const char *sql, const char *text);

#endif
