// Why something is not read. Each function words a refusal, and returns false.
#ifndef SNL_IMPORT_CAUSES_H
#define SNL_IMPORT_CAUSES_H

#include "import/tree.h"

// Names what in the node is at fault, such as code or coordinates.
bool snl_refuse_as_no_jump(const snl_tree *tree, const snl_node *node);

// For a node that has no board. Names the fault in whichever part of it looks most like jumps.
bool snl_refuse_as_no_board(const snl_tree *tree, const snl_node *node);

// For a board that lacks these kinds of jump. `other` is a member that may hold them, or NULL.
bool snl_refuse_as_missing(const snl_tree *tree, const snl_node *board, snl_words kinds,
                           const snl_node *other);

// These two return true if there is nothing to refuse. The first refuses a node that stands under
// an `if`. The second refuses a text that is XML, SQL, a notebook or binary.
bool snl_check_unconditional(const snl_tree *tree, const snl_node *node);
bool snl_check_kind_of_text(snl_tree *tree);

#endif
