// Checks of snl's core that the tests and the fuzzer share.
#ifndef SNL_TESTS_ORACLE_COMPARE_H
#define SNL_TESTS_ORACLE_COMPARE_H

#include "core/format/read.h"
#include "oracle/game.h"

// Takes every piece from malloc, so that AddressSanitizer sees each one's bounds.
snl_call heap_call(void);

// A copy in the arena, with no byte after it.
snl_bytes exact_copy(const void *bytes, size_t size, snl_call *call);
snl_bytes exact_blob(const void *bytes, size_t size, snl_call *call);

// Reads a board with no rules argument.
bool read_text(const char *text, snl_board *board, snl_call *call);

bool same_board(const snl_board *a, const snl_board *b);

// Whether a message is one short line of UTF-8.
bool is_tidy_message(const char *message);

// These return NULL, or what is wrong.

// Each kernel must give the general reader's board, for a BLOB, or none, and all must agree on
// which.
const char *scanner_fault(const void *bytes, size_t size, bool *accepted);

// Reading a BLOB must come to the same with every accelerator barred. `taken` is 0 if it is
// invalid.
const char *accelerator_fault(const void *bytes, size_t size, uint32_t *taken);

// Every answer from the search, with its accelerators and without, against the naive one for the
// same game.
const char *search_fault(const snl_board *board, const game *game);

#endif
