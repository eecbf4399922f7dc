// A program's logic is never followed. These look only for signs that it changes the jumps, or
// makes more than one board, so that the text can be refused at the right line.
#ifndef SNL_IMPORT_LOGIC_H
#define SNL_IMPORT_LOGIC_H

#include "import/lexer.h"

// Starts as all zeros.
typedef struct snl_logic {
    snl_string previous, switched; // the last name, and the last that followed `switch`
    snl_string assigned;           // the last that was given no number, such as `new Board()`
    snl_string receiver;      // on this line, such as `easy.add` in `easy.add(new Snake(16, 6))`
    snl_string owner;         // of the jumps so far, such as `easy` in `easy.addSnake`
    snl_string lists[2];      // that snakes and ladders were put in, such as `easySnakes`
    snl_words kinds_in_scope; // added one at a time, in this function or branch
    bool had_both_kinds;      // in an earlier one
    uint32_t if_line;         // of the outermost `if` or `else` that is open, or 0
    size_t if_indent;
    uint32_t kind_lines[2]; // for snakes and for ladders: 1 more than `if_line` at the last
} snl_logic;

// Is told each name that starts a line, with the lexer at it.
void snl_watch_line(snl_logic *logic, const snl_lexer *lexer);

// Is told each name, with the lexer after it.
bool snl_watch_name(snl_logic *logic, const snl_lexer *lexer, snl_string name, snl_string last_part,
                    snl_words words);

// Is told each value that was read. `is_chained` if its name follows a dot, as in
// `Board().addSnake`.
bool snl_watch_member(snl_logic *logic, const snl_tree *tree, const snl_node *member,
                      bool is_chained);

#endif
