// A program's logic is never followed. These look only for where a statement stands, and for signs
// that the program changes its jumps or has two sets of them.
#ifndef SNL_IMPORT_LOGIC_H
#define SNL_IMPORT_LOGIC_H

#include "import/lexer.h"

// Starts as all zeros. Line 0 is none.
typedef struct snl_logic {
    uint32_t indent, depth;                         // of this line, and of braces
    uint32_t block_line, block_indent, block_depth; // of the outermost `if` or `enum` that is open
    bool is_enum;
    uint32_t directives, directive_line; // how many `#if`s are open, and the last
    snl_string previous, switched;       // the last name, and the last that followed `switch`
    snl_string receiver;                 // in this statement: `easy` in `easy.add(` or `easy = `
    int32_t run;                         // counts the functions and blocks that have ended
    uint32_t run_depth, arguments;       // braces at the last jump, and jumps in this statement
    snl_string holder;                   // what the last jump was put into
} snl_logic;

// Is told each token that is no part of a name or a value.
void snl_watch_token(snl_logic *logic, const snl_lexer *lexer, bool begins_statement);

// Is told each name, with the lexer after it.
bool snl_watch_name(snl_logic *logic, const snl_lexer *lexer, snl_string name, snl_string last_part,
                    snl_words words);

// Is told each value, or NULL, with the lexer after it. Records where it stands.
void snl_watch_value(snl_logic *logic, const snl_lexer *lexer, snl_node *value, bool is_call);

#endif
