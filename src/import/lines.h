// Plain text: a jump to a line, CSV, and judges' inputs.
#ifndef SNL_IMPORT_LINES_H
#define SNL_IMPORT_LINES_H

#include "import/tree.h"

// A tree like that of a text of literals, or NULL. It has no board if no line has a jump.
snl_node *snl_read_lines(snl_tree *tree, snl_string text, uint32_t line);

#endif
