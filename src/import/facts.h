// A *fact* is something that the text says about a board besides its jumps, such as its size or its
// die. Each fact is kept as the member that states it.
#ifndef SNL_IMPORT_FACTS_H
#define SNL_IMPORT_FACTS_H

#include "core/format/build.h"
#include "import/jumps.h"

// Few boards have more than SNL_MOST_SIDE squares along a side, and no board is drawn in fewer than
// SNL_LEAST_PIXELS pixels.
enum { SNL_MOST_SIDE = 30, SNL_LEAST_PIXELS = 300 };

typedef enum snl_fact {
    // A size has four slots, since a text may give both a side and a number of squares.
    SNL_FACT_SIZE,
    SNL_FACT_ROWS = SNL_FACT_SIZE + 4,
    SNL_FACT_COLUMNS,
    SNL_FACT_WIDTH,
    SNL_FACT_HEIGHT,
    SNL_FACT_START, // the rules, in the order of their snl_meanings
    SNL_FACT_DIE,
    SNL_FACT_OVERSHOOT,
    SNL_FACT_CHAIN,
    SNL_FACT_NAME,
    // The rest are members that were not used, but that suggest the board may be misread.
    SNL_FACT_RIVAL,       // states another fact again, differently
    SNL_FACT_OTHER_DIE,   // speaks of something other than one ordinary die
    SNL_FACT_OTHER_START, // may say where tokens start
    SNL_FACT_OTHER_SIZE,  // may be a size other than the usual one
    SNL_FACT_OTHER_LIST,  // has several numbers, or counts jumps
    SNL_FACT_OTHER_JUMPS, // has pairs of numbers
    SNL_FACT_MORE_JUMPS,  // is an expression that gives a list more jumps
    SNL_FACT_CELL_SIZE,   // is in pixels, so the board's size may be too
    SNL_NO_FACT
} snl_fact;

typedef struct snl_facts {
    const snl_node *stated[SNL_NO_FACT];
    bool has_own_size; // the innermost object states a size, and does not just inherit one
    snl_warnings warnings;
} snl_facts;

// Adds the facts that the members of `object` state, in place of any inherited ones, and marks
// those members as used. Members that have a role are passed over.
void snl_gather_facts(const snl_tree *tree, snl_node *object, snl_facts *facts);

// The same for a size that is given in the rows of jumps, whose highest square is `highest`.
void snl_gather_row_facts(snl_call *call, const snl_found_jump *jumps, size_t count,
                          int32_t highest, snl_facts *facts);

// The number that the text begins with, or SNL_NOT_WHOLE.
static inline int32_t snl_leading_number(snl_string text) {
    return snl_string_whole(snl_between(text.bytes, snl_past_any(text, SNL_DIGITS).bytes));
}

// Reads "12x10", `12 * 10` or `[12, 10]`.
bool snl_read_dimensions(const snl_node *node, int32_t sides[2]);

// Which of the size, rows, columns, width and height a key of these words names.
snl_fact snl_measure_named(snl_words words);

// Whether the value describes one die of six faces, under a key of these `words`.
bool snl_is_ordinary_die(const snl_node *node, snl_words words);

// account.c: warns of every member of `object` that was not used and is not harmless, apart from
// boards and jumps. A member that may be the size, a die or more jumps is also added as a fact.
void snl_account_for(const snl_tree *tree, const snl_node *object, snl_facts *facts);

// The same for what is left over in a list of jumps, or in one jump.
void snl_account_for_jumps(const snl_tree *tree, const snl_node *node, snl_warnings *warnings);

// Whether a vaguely named member, such as `N = 120`, may give the number of squares or the side of
// a board that would otherwise be assumed to have 100 squares. The keys `cellWidth`, `wins` and
// `lastScore` never do, and nor does the value 101.
bool snl_may_be_size(const snl_node *member);

// size.c: states the draft's size. `highest` is the highest square that the board names, and
// `squares` the size to use if the facts give none, or 0.
bool snl_choose_size(const snl_tree *tree, const snl_facts *facts, int64_t highest,
                     uint32_t squares, snl_draft *draft);

// Whether a board of so many squares holds the `highest` square, and is less than twice that large.
static inline bool snl_fits_closely(int64_t highest, int64_t squares) {
    return highest <= squares && highest * 2 > squares;
}

#endif
