// Keys are understood by their words, so "num_of_rows", "rowCount" and "NUMROWS" are all the same.
#ifndef SNL_IMPORT_WORDS_H
#define SNL_IMPORT_WORDS_H

#include "json/string.h"

// A set of the classes below. Words that add nothing, such as "the" and "list", are in none.
typedef uint32_t snl_words;

enum {
    SNL_WORD_UNKNOWN = 1 << 0,
    SNL_WORD_LOOKS = 1 << 1, // about drawing, sound or players, and so not about the board
    SNL_WORD_SNAKE = 1 << 2,
    SNL_WORD_LADDER = 1 << 3,
    SNL_WORD_JUMP = 1 << 4,
    SNL_WORD_MOVE = 1 << 5, // jumps, unless something else is named as them
    SNL_WORD_ADD = 1 << 6,
    SNL_WORD_FROM = 1 << 7,
    SNL_WORD_TO = 1 << 8,
    SNL_WORD_HIGH = 1 << 9,
    SNL_WORD_LOW = 1 << 10,
    SNL_WORD_HEAD = 1 << 11,
    SNL_WORD_START = 1 << 12,
    SNL_WORD_GOAL = 1 << 13,
    SNL_WORD_MAX = 1 << 14,
    SNL_WORD_SQUARE = 1 << 15,
    SNL_WORD_PLACE = 1 << 16,
    SNL_WORD_PLURAL = 1 << 17,
    SNL_WORD_COUNT = 1 << 18,
    SNL_WORD_SIZE = 1 << 19,
    SNL_WORD_BOARD = 1 << 20,
    SNL_WORD_LEVEL = 1 << 21,
    SNL_WORD_ROW = 1 << 22,
    SNL_WORD_COLUMN = 1 << 23,
    SNL_WORD_WIDTH = 1 << 24,
    SNL_WORD_HEIGHT = 1 << 25,
    SNL_WORD_SIDE = 1 << 26,
    SNL_WORD_DICE = 1 << 27,
    SNL_WORD_NAME = 1 << 28,
    SNL_WORD_TYPE = 1 << 29,
    SNL_WORD_ID = 1 << 30,

    SNL_WORDS_KINDS = SNL_WORD_SNAKE | SNL_WORD_LADDER | SNL_WORD_JUMP,
    SNL_WORDS_ENDS = SNL_WORD_FROM | SNL_WORD_TO | SNL_WORD_HIGH | SNL_WORD_LOW,
    SNL_WORDS_WHOSE = SNL_WORD_BOARD | SNL_WORD_LEVEL,
    SNL_WORDS_WHERE = SNL_WORD_SQUARE | SNL_WORD_PLACE | SNL_WORD_PLURAL,
    // All that the name of a jump's end may have, as in "start_square".
    SNL_WORDS_OF_ENDS =
        SNL_WORDS_ENDS | SNL_WORDS_WHERE | SNL_WORD_START | SNL_WORD_GOAL | SNL_WORD_HEAD,
};

snl_words snl_words_of(snl_string key);

static inline bool snl_only_words(snl_words words, snl_words allowed) {
    return (words & ~allowed) == 0;
}

// SNL_WORD_SNAKE or SNL_WORD_LADDER if the words have one but not the other, and else
// SNL_WORD_JUMP.
static inline snl_words snl_kind_of(snl_words words) {
    const snl_words kind = words & (SNL_WORD_SNAKE | SNL_WORD_LADDER);
    return kind == SNL_WORD_SNAKE || kind == SNL_WORD_LADDER ? kind : SNL_WORD_JUMP;
}

// Whether the text is exactly one of the words in `list`, each of which has a space on both sides.
bool snl_is_one_of(snl_string text, const char *list);

#endif
