// The search for boards in a tree.
#ifndef SNL_IMPORT_ROLES_H
#define SNL_IMPORT_ROLES_H

#include "import/jumps.h"

// Gives a role to each node that is a board, is part of one, or has one below it. False if none is.
//
// Jumps are found by their keys. Only if no key names any are they found by their shape.
bool snl_assign_roles(const snl_tree *tree);

// Whether an item of a list is a board by itself, or holds one. If so, it has its role.
bool snl_is_board(const snl_tree *tree, snl_node *item);

// Refuses one of the tree's branches.
bool snl_refuse_branch(const snl_tree *tree, const snl_node *branch);

// Refuses a node that has no board, and names what in it is most like one.
bool snl_refuse_as_no_board(const snl_tree *tree, const snl_node *node);

#endif
