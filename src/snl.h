// snl: solves and analyses Snakes and Ladders boards in SQLite.
//
// Only a program that links snl in needs this header. Call sqlite3_snl_init(db, &error, NULL) on
// a connection, or hand the function to sqlite3_auto_extension.
#ifndef SNL_H
#define SNL_H

#include <sqlite3.h>

#define SNL_VERSION "0.1.0"

#ifdef __cplusplus
extern "C" {
#endif

// Registers every function and table, or none. On failure `*error` may be set to a message, which
// the caller frees with sqlite3_free; `error` may be NULL.
int sqlite3_snl_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);

#ifdef __cplusplus
}
#endif

#endif
