// What the members around a board's jumps say about it. Each fact is the member that states it.
#ifndef SNL_IMPORT_FACTS_H
#define SNL_IMPORT_FACTS_H

#include "format/doubts.h"
#include "import/tree.h"

enum { SNL_MOST_SIZES = 4 };

// No board is drawn narrower than this, and few have so many squares.
enum { SNL_LEAST_PIXELS = 300 };

typedef enum snl_fact {
    SNL_FACT_SIZE, // the first of SNL_MOST_SIZES, since one may be a side and another the count
    SNL_FACT_ROWS = SNL_FACT_SIZE + SNL_MOST_SIZES,
    SNL_FACT_COLUMNS,
    SNL_FACT_WIDTH,
    SNL_FACT_HEIGHT,
    SNL_FACT_DIMENSIONS, // both at once, as in "12x10"
    SNL_FACT_START,
    SNL_FACT_DIE,
    SNL_FACT_OVERSHOOT,
    SNL_FACT_CHAIN,
    SNL_FACT_NAME,
    // The rest were ignored, but are reasons to doubt a board.
    SNL_FACT_RIVAL,       // states another fact again, differently
    SNL_FACT_OTHER_DIE,   // speaks of something other than one ordinary die
    SNL_FACT_OTHER_START, // may say where tokens start
    SNL_FACT_OTHER_SIZE,  // may be a size other than the usual one
    SNL_FACT_OTHER_LIST,  // has several numbers, or counts jumps
    SNL_FACT_OTHER_JUMPS, // has pairs of them
    SNL_FACT_LOOKS,       // is about drawing, so a size may be in pixels
    SNL_FACT_COUNT
} snl_fact;

typedef struct snl_facts {
    const snl_node *stated[SNL_FACT_COUNT];
    bool has_own_size; // stated by the innermost object
    snl_doubts doubts;
} snl_facts;

// Adds what the members of `object` say, apart from those with a role. They override what was
// there.
void snl_gather_facts(const snl_tree *tree, const snl_node *object, snl_facts *facts);

// Whether a number could be the count or the side of a board, not the usual one, whose highest
// named square is in the nineties. 101 is rather the length of an array that is indexed up to 100.
bool snl_suits_unusual_size(int64_t value);

// Reads "12x10", `12 * 10` or `[12, 10]`.
bool snl_read_dimensions(const snl_node *node, int32_t *width, int32_t *height);

#endif
