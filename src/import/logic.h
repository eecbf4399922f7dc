// A program's logic is never followed. These functions only watch where each statement stands, such
// as under an `if`, and look for signs that the program changes its jumps or has two sets of them.
//
// A jump's *holder* is the list or object that it is put into. A *run* is a stretch of the program
// that may fill a holder. It ends with its function or block, or when the holder is assigned anew.
#ifndef SNL_IMPORT_LOGIC_H
#define SNL_IMPORT_LOGIC_H

#include "import/lexer.h"

// Starts as all zeros. A line number of 0 means that there is no such line.
typedef struct snl_logic {
    uint32_t indent, depth;                         // this line's indent; the braces that are open
    uint32_t block_line, block_indent, block_depth; // of the outermost `if` or `enum` that is open
    bool is_enum;
    uint32_t directives, directive_line; // how many `#if`s are open; the line of the last one
    snl_string previous, switched;       // the last name, and the last that followed `switch`
    snl_string receiver;                 // in this statement: `easy` in `easy.add(` or `easy = `
    int32_t run;                         // the number of the current run
    uint32_t run_depth, arguments;       // `depth` at the last jump; jumps in this statement
    snl_string holder;                   // what the last jump was put into
} snl_logic;

// Call this for each token that is not part of a name or a value.
void snl_watch_token(snl_logic *logic, const snl_lexer *lexer, bool begins_statement);

// Call this for each name, with the lexer after it. Refuses code that changes the jumps, such as
// `del snakes[16]` or `if (at == 50) at = 5`.
bool snl_watch_name(snl_logic *logic, const snl_lexer *lexer, snl_string name, snl_string last_part,
                    snl_words words);

// Call this for each value, which may be NULL, with the lexer after it. Records in the value the
// condition or enum that it stands under, and the source of its jumps.
void snl_watch_value(snl_logic *logic, const snl_lexer *lexer, snl_node *value, bool is_call);

#endif
