// One value, as JSON, JavaScript, Python, Java, C, Rust and their kin write it.
#ifndef SNL_IMPORT_LITERAL_H
#define SNL_IMPORT_LITERAL_H

#include "import/lexer.h"

// Reads the value at the lexer, which is inside `depth` groups. An item of a group that is no
// literal becomes SNL_FORM_CODE. If the whole is none, the result is NULL, the lexer is somewhere
// in it, and `is_damaged` is set if the cause is bad syntax, which the call's refusal then names.
snl_node *snl_read_literal(snl_lexer *lexer, uint32_t depth, bool *is_damaged);

// Reads the number at the lexer; or, as a group, it and the others that follow on its line with
// only separators between, as in `16,6` or `16 -> 6; 47 -> 26`.
snl_node *snl_read_numbers(snl_lexer *lexer);

// What may stand between two numbers, as a list for snl_is_at.
#define SNL_SEPARATORS " , ; : = - > -> => | to \xE2\x86\x92 \xE2\x80\x93 "

#endif
