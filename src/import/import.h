// The forgiving reader. It finds the boards in any text, and the strict reader validates each:
//
//   encoding    UTF-16, JSONB, line ends and fences come off
//   statements  literals (lexer, literal) become a tree; or else
//   lines       plain lines (counts) do
//   roles       says which nodes are boards
//   draft       writes each in the stored form, from its jumps and facts
//
// Whatever is doubtful is refused, since a wrong board is worse than none.
#ifndef SNL_IMPORT_IMPORT_H
#define SNL_IMPORT_IMPORT_H

#include "base/call.h"
#include "format/doubts.h"

// Each text ends with a NUL.
typedef struct snl_imported {
    uint32_t line;
    const char *name;         // or NULL
    const char *board;        // canonical JSON, or NULL
    const char *error;        // if there is no board
    const snl_doubts *doubts; // if there is one
} snl_imported;

typedef struct snl_imports {
    const snl_imported *rows;
    uint32_t count; // at least 1
} snl_imports;

// `squares` is the size of boards that state none, or 0. Fails only if the call halts.
bool snl_import_text(snl_bytes text, uint32_t squares, snl_call *call, snl_imports *imports);

#endif
