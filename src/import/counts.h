// Makes boards of rows of numbers, where some of the numbers may be counts, as in judges' inputs.
#ifndef SNL_IMPORT_COUNTS_H
#define SNL_IMPORT_COUNTS_H

#include "import/tree.h"

// Adds a member to `root` for each board, taking the nodes of `rows`, which has at least one.
// `has_players` if their names followed the rows.
bool snl_arrange_rows(snl_tree *tree, snl_node *rows, bool has_players, snl_node *root);

#endif
