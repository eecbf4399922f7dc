// From a board that was found in a tree to its stored form, which the strict reader then reads.
#ifndef SNL_IMPORT_DRAFT_H
#define SNL_IMPORT_DRAFT_H

#include "game/board.h"
#include "import/facts.h"

// `node` is a grid, a list or a board, by its role. `squares` is the size to use if the facts state
// none, or 0. Adds to the facts' doubts. A refusal names a place in the user's text.
bool snl_build_board(const snl_tree *tree, const snl_node *node, snl_facts *facts, uint32_t squares,
                     snl_board *board);

#endif
