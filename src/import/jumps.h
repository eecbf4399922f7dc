// The ways in which a tree may hold jumps.
#ifndef SNL_IMPORT_JUMPS_H
#define SNL_IMPORT_JUMPS_H

#include "import/tree.h"

typedef struct snl_found_jump {
    const snl_node *node;
    int32_t from, to;         // whole numbers, which have yet to be checked
    snl_words kind;           // SNL_WORD_SNAKE, SNL_WORD_LADDER or SNL_WORD_JUMP
    const snl_node *names[2]; // the first and last members that name its board, such as "level"
    size_t position;          // among those collected
} snl_found_jump;

static inline snl_words snl_way(int32_t from, int32_t to) {
    return to > from ? SNL_WORD_LADDER : to < from ? SNL_WORD_SNAKE : 0;
}

// Reads `16: 6`, `[16, 6]`, `{from: 16, to: 6}` or the like, in a list of jumps of that `kind`.
bool snl_read_found_jump(const snl_node *item, snl_words kind, snl_found_jump *jump);

typedef struct snl_survey {
    uint32_t jumps, named; // `named` counts those that the text calls a snake or a ladder
    snl_words ways;        // SNL_WORD_LADDER if one climbs, and SNL_WORD_SNAKE if one descends
} snl_survey;

// Counts the jumps in a list. The result is all zeros if any item is neither a jump nor a remark.
snl_survey snl_survey_list(const snl_node *list);

// Whether the node is a group of two or more numbers, and nothing else.
bool snl_is_flat(const snl_node *node);

// Whether the marks between a flat group's numbers make pairs of them, as in `98-78, 16-6`.
bool snl_is_paired(const snl_node *group);

// Whether a flat list of jumps of that `kind` is surely of starts and ends in turn.
bool snl_alternates_ends(const snl_node *list, snl_words kind);

// Whether an item is a *remark*, such as `Count=2` or `color=red`, which may stand among jumps.
bool snl_is_remark(const snl_node *item);

// Marks the item as used, and within it the members that went into the jump.
void snl_mark_jump_used(snl_node *item, const snl_found_jump *jump);

#endif
