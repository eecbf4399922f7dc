// The search for boards in a tree.
#ifndef SNL_IMPORT_ROLES_H
#define SNL_IMPORT_ROLES_H

#include "import/tree.h"

// Gives a role to each node that is a board, is part of one, or has one below it. False if none is.
//
// Jumps are found by their keys. Only if no key names any are they found by their shape.
bool snl_assign_roles(const snl_tree *tree, snl_node *root);

// Makes a board of a node without a role, if it is a list of jumps that go both ways.
bool snl_try_as_list(snl_node *node);

#endif
