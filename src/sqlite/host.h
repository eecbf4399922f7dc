// SQLite as the host of a call: it lends the memory, knows when to stop, and carries errors. Call
// no SQLite routine newer than 3.32: in an older host, its entry in the API is a wild pointer.
#ifndef SNL_SQLITE_HOST_H
#define SNL_SQLITE_HOST_H

#include "core/base/call.h"

#include <sqlite3ext.h>

SQLITE_EXTENSION_INIT3

// A call's handle is its connection. Memory comes through SQLite, so that its heap limits hold.
extern const snl_host snl_sqlite_host;

// Room for a function's name and a message.
typedef struct snl_error {
    char text[SNL_MAX_MESSAGE + 32];
} snl_error;

// Makes "<name>: <message>". The text is cut to the connection's SQLITE_LIMIT_LENGTH, because
// SQLite would lose a longer message.
snl_error snl_error_of(sqlite3 *db, const char *name, const char *message);

#endif
