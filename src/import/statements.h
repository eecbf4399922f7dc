// A whole text of literals: JSON, a program's source, or a settings file (YAML, TOML, INI).
#ifndef SNL_IMPORT_STATEMENTS_H
#define SNL_IMPORT_STATEMENTS_H

#include "import/tree.h"

typedef struct snl_statements {
    snl_node *root;           // its members are the text's assignments and bare values
    bool skipped_numbers;     // some were in what was taken for code
    bool starts_with_numbers; // some line that was skipped does, as a plain jump would
} snl_statements;

// Refuses only damage to what may be a board. All that is not understood is skipped as code.
bool snl_read_statements(snl_tree *tree, snl_string text, uint32_t line, snl_statements *read);

#endif
