// Says where the syntax of a JSON text is wrong, and what stands there.
#ifndef SNL_JSON_SYNTAX_H
#define SNL_JSON_SYNTAX_H

#include "base/bytes.h"
#include "base/message.h"

// "line 3, column 7".
snl_message snl_line_and_column(const uint8_t *begin, const uint8_t *at, const uint8_t *end);

// "expected <what> but found ...", or a likelier cause, such as the text's encoding.
snl_message snl_syntax_problem(const uint8_t *begin, const uint8_t *at, const uint8_t *end,
                               const char *what);

#endif
