// The forgiving reader. The jumps and size of a board that it gives are those of the text.
//
//   import    cuts the text into parts, such as the lines of JSON Lines, with a row for each board
//   grammar   chooses how to read a part into a tree: as yaml, settings, lines or a program
//   roles     says which nodes are boards
//   facts     reads the keys around them, and marks what is used; jumps, what is in them
//   groups    divides rows of jumps among the boards that they name
//   account   reports all that was not used
//   board     builds each, with its size, by the strict reader's own code
//   causes    says why, where there is no board
#ifndef SNL_IMPORT_IMPORT_H
#define SNL_IMPORT_IMPORT_H

#include "core/base/call.h"

// One board, or one error. The struct is kept small, since a text may hold a million boards.
typedef struct snl_imported {
    const uint8_t *board; // in any stored form, or NULL
    const char *texts;    // the name and then the message, each perhaps empty and ended by a NUL
    uint32_t board_size, line;
} snl_imported;

// The row's error if it has no board, and else its warning. Any warning of a trap is not included.
static inline const char *snl_imported_message(const snl_imported *row) {
    return row->texts + strlen(row->texts) + 1;
}

typedef struct snl_imports {
    const snl_imported *rows;
    uint32_t count; // at least 1
} snl_imports;

// `squares` is the size of boards that state none, or 0. Fails only if the call halts.
bool snl_import_text(snl_bytes text, uint32_t squares, snl_call *call, snl_imports *imports);

#endif
