// What snl_import makes of a text, in the short form that import_samples.txt describes.
#ifndef SNL_TESTS_SQL_IMPORTED_H
#define SNL_TESTS_SQL_IMPORTED_H

#include "sql/connection.h"

// `squares` begins with the digits of that argument, or is NULL. For the caller to free.
char *rows_of(const void *bytes, size_t size, const char *squares);

#endif
