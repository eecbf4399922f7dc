// Every table function, some arguments for them, and stored copies of the rows that they give.
#ifndef SNL_TESTS_SQL_STORED_H
#define SNL_TESTS_SQL_STORED_H

#include "sql/connection.h"

enum { MOST_ARGUMENTS = 3 };

typedef struct table {
    const char *name;
    const char *key, *other; // its first column of integers, and another that holds numbers
    int32_t required;
    const char *arguments[MOST_ARGUMENTS]; // columns of `inputs`; each has a hidden column snl_*
} table;

extern const table tables[];
extern const int32_t table_count;
extern int32_t input_count;

// Opens `db`, and adds these tables to it:
//   inputs(id, board, ...)          the arguments, with ids from 1 to input_count
//   stored_NAME(input, count, ...)  the rows of NAME, called with that many arguments from that
//                                   input. Its hidden columns are filled from `inputs`
//   probes(n)                       keys to look up, in no order and not all sensible
int open_with_stored_copies(void **state);

int32_t most_arguments(const table *called);

// A value of `inputs`, as SQL.
answer literal_of(const char *column, int32_t input);

// Writes the first `count` arguments as literals from that row of `inputs`, or if `input` is 0 as
// the columns of `inputs i`.
void write_call(FILE *out, const table *called, int32_t count, int32_t input);

#endif
