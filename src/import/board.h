// From a tree to its boards.
#ifndef SNL_IMPORT_BOARD_H
#define SNL_IMPORT_BOARD_H

#include "import/facts.h"

// Gives a role to each node that is a board, is part of one, or has one below it. False if none is.
// Jumps are found by their keys. Only if no key names any are they found by their shape.
bool snl_assign_roles(snl_tree *tree);

// Whether an item of a list is a board by itself, or holds one. If so, it has its role.
bool snl_is_board(const snl_tree *tree, snl_node *item);

// Turns each set of columns at or below the node into a list of rows.
void snl_turn_columns(snl_tree *tree, snl_node *node);

// One board's jumps. A node whose rows name their boards has several such groups.
typedef struct snl_group {
    const snl_node *node;
    const snl_found_jump *jumps;
    size_t count;
    bool is_guessed; // nothing names the jumps as such
} snl_group;

// Collects the jumps of a grid, a list or a board, by its role, and adds an snl_group to `groups`
// for each board, in order of first appearance. Adds to the facts' warnings.
bool snl_find_groups(const snl_tree *tree, snl_node *node, snl_facts *facts, snl_buffer *groups);

// Adds the groups into which the `jumps` of `whole` divide.
bool snl_divide_jumps(const snl_tree *tree, snl_found_jump *jumps, snl_group whole,
                      snl_buffer *groups);

// Refuses jumps that some other column sorts into groups.
bool snl_check_one_board(const snl_tree *tree, const snl_group *group);

// `squares` is the size to use if the facts state none, or 0. Adds to the facts.
bool snl_build_group(const snl_tree *tree, const snl_group *group, snl_facts *facts,
                     uint32_t squares, snl_board *board);

#endif
