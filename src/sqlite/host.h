// SQLite as the host of a call: it lends the memory, and knows of interrupts.
#ifndef SNL_SQLITE_HOST_H
#define SNL_SQLITE_HOST_H

#include "base/call.h"
#include "sqlite/api.h"

// A call's handle is its connection. Memory comes through SQLite, so that its heap limits hold.
extern const snl_host snl_sqlite_host;

// The result code for a call that has failed.
static inline int snl_status_of_failure(const snl_call *call) {
    return call->halt == SNL_OUT_OF_MEMORY ? SQLITE_NOMEM
           : call->halt == SNL_INTERRUPTED ? SQLITE_INTERRUPT
                                           : SQLITE_ERROR;
}

#endif
