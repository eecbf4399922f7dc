// The ways in which a tree may hold jumps.
#ifndef SNL_IMPORT_JUMPS_H
#define SNL_IMPORT_JUMPS_H

#include "import/tree.h"

typedef struct snl_found_jump {
    const snl_node *node;
    int32_t from, to; // whole numbers, which have yet to be checked
    snl_words kind;   // SNL_WORD_SNAKE, SNL_WORD_LADDER or SNL_WORD_JUMP
    // The members that name its board, if any: one such as "difficulty" that has proved to, and the
    // first and the last such as "game" and "level".
    const snl_node *names[3];
    size_t position; // among those collected
} snl_found_jump;

static inline snl_words snl_way(int32_t from, int32_t to) {
    return to > from ? SNL_WORD_LADDER : to < from ? SNL_WORD_SNAKE : 0;
}

// Reads `16: 6`, `[16, 6]`, `{from: 16, to: 6}` or the like, in a list of jumps of that `kind`.
bool snl_read_found_jump(const snl_node *item, snl_words kind, snl_found_jump *jump);

typedef struct snl_survey {
    uint32_t jumps, downs;
    snl_words ways; // SNL_WORD_LADDER if one climbs, and SNL_WORD_SNAKE if one descends
    uint32_t named; // as a snake or a ladder
} snl_survey;

// Counts the items of a list, if every one is a jump. If not, it is all zeros.
snl_survey snl_survey_list(const snl_node *list);

// Whether the node is a group of two or more numbers, and nothing else.
bool snl_is_flat(const snl_node *node);

// Whether the marks between a flat group's numbers make pairs of them, as in `98-78, 16-6`.
bool snl_is_paired(const snl_node *group);

bool snl_refuse_lengths(const snl_tree *tree, const snl_node *node);

// The jumps under one node. Starts with just `tree` and `found.call`.
typedef struct snl_collection {
    const snl_tree *tree;
    snl_buffer found; // of snl_found_jump
    snl_survey survey;
    snl_words kinds;        // for which there was a list, even an empty one
    snl_words whole_lists;  // the kinds for which there was one that was not empty
    snl_node *halves[3][2]; // by kind: lists of just the starts, and of just the ends
} snl_collection;

// Adds a list of jumps, one jump, or one half of a pair of lists. `words` say which kind. Marks
// each jump as used, and within it the members that went into it.
bool snl_add_to_collection(snl_collection *all, snl_node *node, snl_words words);

// Pairs up the halves, after the last snl_add_to_collection.
bool snl_finish_collection(snl_collection *all);

#endif
