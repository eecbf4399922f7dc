// What the members around a board's jumps say about it. Each fact is the member that states it.
#ifndef SNL_IMPORT_FACTS_H
#define SNL_IMPORT_FACTS_H

#include "format/build.h"
#include "import/jumps.h"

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
    SNL_FACT_START,      // the rules, in the order of their snl_meanings
    SNL_FACT_DIE,
    SNL_FACT_OVERSHOOT,
    SNL_FACT_CHAIN,
    SNL_FACT_NAME,
    // The rest are reasons to doubt a board.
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

// --- facts.c: what keys mean ---

// Adds what the members of `object` say, apart from those with a role, and marks them as used. They
// override what was there.
void snl_gather_facts(const snl_tree *tree, snl_node *object, snl_facts *facts);

// The same for a size that is given in the rows of jumps, whose highest square is `highest`.
void snl_gather_row_facts(const snl_found_jump *jumps, size_t count, int32_t highest,
                          snl_facts *facts);

// Steps over any digits, and returns their value as far as it is small.
int32_t snl_take_small_number(const uint8_t **at, const uint8_t *end);

// Reads "12x10", `12 * 10` or `[12, 10]`.
bool snl_read_dimensions(const snl_node *node, int32_t *width, int32_t *height);

// Whether the value describes one die of six faces, under a key of these `words`.
bool snl_is_ordinary_die(const snl_node *node, snl_words words);

// --- account.c: the promise ---

// Reports every member of `object` that was not used and is not harmless, apart from boards and
// jumps: as a doubt, and also as a fact if it may be the size, a die or more jumps.
void snl_account_for(const snl_tree *tree, const snl_node *object, snl_facts *facts);

// The same for what is left over in a list of jumps, or in one jump.
void snl_account_for_jumps(const snl_tree *tree, const snl_node *node, snl_doubts *doubts);

// Whether a number could be the count or the side of a board, not the usual one, whose highest
// named square is in the nineties. 101 is rather the length of an array that is indexed up to 100.
bool snl_suits_unusual_size(int64_t value);

static inline void snl_doubt_size(const snl_node *member, snl_doubts *doubts) {
    snl_doubt(doubts, SNL_DOUBT_SIZE, "ignored \"%s\" (%s)", snl_quote(member->key).text,
              snl_quote(member->text).text);
}

// --- size.c ---

// States the draft's size. `highest` is the highest square that the board names, and `squares` the
// size to use if the facts give none, or 0.
bool snl_choose_size(const snl_tree *tree, const snl_facts *facts, int64_t highest,
                     uint32_t squares, snl_draft *draft);

// Whether a board of so many squares is no more than twice as large as it need be.
static inline bool snl_fits_closely(int64_t highest, int64_t squares) {
    return highest <= squares && highest * 2 > squares;
}

#endif
