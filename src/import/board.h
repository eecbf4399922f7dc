// From a node that has the role of a board to the boards that it holds.
#ifndef SNL_IMPORT_BOARD_H
#define SNL_IMPORT_BOARD_H

#include "import/facts.h"

// One board's share of a node's jumps. Rows that name their boards make several shares.
typedef struct snl_share {
    const snl_node *node;
    const snl_found_jump *jumps;
    size_t count;
    const snl_node *name; // the member of a row that names the board, or NULL
    bool is_guessed;      // nothing names the jumps as such
} snl_share;

// Collects the jumps of a grid, a list or a board, by its role, and adds an snl_share to `shares`
// for each board, in order of first appearance. Adds to the facts' doubts.
bool snl_find_shares(const snl_tree *tree, snl_node *node, snl_facts *facts, snl_buffer *shares);

// `squares` is the size to use if the facts state none, or 0. Adds to the facts.
bool snl_build_share(const snl_tree *tree, const snl_share *share, snl_facts *facts,
                     uint32_t squares, snl_board *board);

#endif
