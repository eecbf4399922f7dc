// snl: solves and analyses Snakes and Ladders boards in SQLite.
//
// A program that calls sqlite3_load_extension does not need this header. The others have two ways:
//
// - Hand sqlite3_snl_init to sqlite3_auto_extension. This works however snl was built, unless
//   SQLite was built with SQLITE_OMIT_LOAD_EXTENSION.
// - Call sqlite3_snl_init(db, &error, NULL). This works only if snl was compiled into the program
//   with -DSQLITE_CORE. The library that `make` builds reaches SQLite through `api` alone, so given
//   NULL it fails, and has no way to set `*error`.
#ifndef SNL_H
#define SNL_H

#include <sqlite3.h>

#define SNL_VERSION "0.4.0"

// The entry point is all that the loadable library exports.
#if defined(SQLITE_CORE)
#define SNL_API
#elif defined(_WIN32)
#define SNL_API __declspec(dllexport)
#else
#define SNL_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

// Registers every function and table, or none. On failure `*error` may be set to a message, which
// the caller frees with sqlite3_free; `error` may be NULL.
SNL_API int sqlite3_snl_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);

#ifdef __cplusplus
}
#endif

#endif
