// The comments and long strings of many languages. A text's language is not known, so a mark that
// is an operator in another language opens a comment only where an operator cannot stand.
#ifndef SNL_IMPORT_COMMENTS_H
#define SNL_IMPORT_COMMENTS_H

#include "import/tree.h"

// Just past the comment at the start of `rest`: its start if there is none, and NULL if it is never
// closed. `previous` is the last byte of the last token, or '\n' if the line has had none.
const uint8_t *snl_past_comment(const snl_tree *tree, snl_string rest, uint8_t previous);

// The same for a string that may run over several lines.
const uint8_t *snl_past_long_string(const snl_tree *tree, snl_string rest);

// Whether the line is one for C's preprocessor that begins so. Space may follow its `#`.
static inline bool snl_is_directive(snl_string line, const char *name) {
    return snl_begins(line, "#") && snl_begins(snl_trim(snl_after(line, 1)), name);
}

#endif
