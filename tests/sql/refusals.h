// Tables of bad input, each with its exact error.
#ifndef SNL_TESTS_SQL_REFUSALS_H
#define SNL_TESTS_SQL_REFUSALS_H

#include "sql/connection.h"

typedef struct refusal {
    const char *input, *message;
} refusal;

// Each input is a board, which snl_valid, snl_error and snl_path must all find invalid. So must
// snl_stats, unless the library is that of `make core`.
void assert_boards_refused(const refusal *cases, size_t count);

// Each input is a statement, which must raise SQLITE_ERROR.
void assert_statements_refused(const refusal *cases, size_t count);

#endif
