// SQLite, as an extension sees it. Call nothing newer than 3.32: in an older host, the entry for
// such a routine is a wild pointer.
#ifndef SNL_SQLITE_API_H
#define SNL_SQLITE_API_H

#include <sqlite3ext.h>

SQLITE_EXTENSION_INIT3

#endif
