// The ways in which a tree may hold jumps.
#ifndef SNL_IMPORT_JUMPS_H
#define SNL_IMPORT_JUMPS_H

#include "base/buffer.h"
#include "import/tree.h"

typedef struct snl_found_jump {
    const snl_node *node;
    int32_t from, to; // whole numbers, which the strict reader has yet to check
    snl_words kind;   // see snl_kind_of
} snl_found_jump;

// Reads `16: 6`, `[16, 6]`, `{from: 16, to: 6}` or the like, in a list of jumps of that `kind`.
bool snl_read_found_jump(const snl_node *item, snl_words kind, snl_found_jump *jump);

typedef struct snl_survey {
    uint32_t jumps, ups, downs;
    uint32_t named; // as a snake or a ladder
    int32_t highest;
} snl_survey;

// Counts the items of a list, if every one is a jump. If not, it is all zeros.
snl_survey snl_survey_list(const snl_node *list);

// Whether the node is a group of two or more numbers, and nothing else.
bool snl_is_flat(const snl_node *node);

// The jumps of one board. Starts with just `tree` and `found.call`.
typedef struct snl_collection {
    const snl_tree *tree;
    snl_buffer found; // of snl_found_jump
    snl_survey survey;
    snl_words kinds;              // for which there was a list, even an empty one
    snl_words whole_lists;        // the kinds for which there was one that was not empty
    const snl_node *halves[3][2]; // by kind: lists of just the starts, and of just the ends
} snl_collection;

// Adds a list of jumps, one jump, or one half of a pair of lists. `words` say which kind.
bool snl_add_to_collection(snl_collection *all, const snl_node *node, snl_words words);

// Pairs up the halves, after the last snl_add_to_collection.
bool snl_finish_collection(snl_collection *all);

#endif
