// Keys are understood by their words, so "num_of_rows", "rowCount" and "NUMROWS" are all the same.
#ifndef SNL_IMPORT_WORDS_H
#define SNL_IMPORT_WORDS_H

#include "core/json/string.h"

// A set of the classes below. Words that add nothing, such as "the" and "list", are in none.
typedef uint64_t snl_words;

#define SNL_WORD_UNKNOWN (UINT64_C(1) << 0)
#define SNL_WORD_LOOKS (UINT64_C(1) << 1) // about drawing, sound or players, and so not the board
#define SNL_WORD_SNAKE (UINT64_C(1) << 2)
#define SNL_WORD_LADDER (UINT64_C(1) << 3)
#define SNL_WORD_JUMP (UINT64_C(1) << 4)
#define SNL_WORD_MOVE (UINT64_C(1) << 5) // means jumps only if no other key names any
#define SNL_WORD_ADD (UINT64_C(1) << 6)
#define SNL_WORD_FROM (UINT64_C(1) << 7)
#define SNL_WORD_TO (UINT64_C(1) << 8)
#define SNL_WORD_HIGH (UINT64_C(1) << 9)
#define SNL_WORD_LOW (UINT64_C(1) << 10)
#define SNL_WORD_HEAD (UINT64_C(1) << 11)
#define SNL_WORD_START (UINT64_C(1) << 12)
#define SNL_WORD_GOAL (UINT64_C(1) << 13)
#define SNL_WORD_WIN (UINT64_C(1) << 14)
#define SNL_WORD_MAX (UINT64_C(1) << 15)
#define SNL_WORD_SQUARE (UINT64_C(1) << 16)
#define SNL_WORD_PLACE (UINT64_C(1) << 17)
#define SNL_WORD_PLURAL (UINT64_C(1) << 18) // a word of another class has a final "s"
#define SNL_WORD_COUNT (UINT64_C(1) << 19)
#define SNL_WORD_TALLY (UINT64_C(1) << 20) // a number that play changes, such as a score
#define SNL_WORD_SIZE (UINT64_C(1) << 21)
#define SNL_WORD_LENGTH (UINT64_C(1) << 22) // how far a jump goes, which is no square
#define SNL_WORD_BOARD (UINT64_C(1) << 23)
#define SNL_WORD_LEVEL (UINT64_C(1) << 24)
#define SNL_WORD_ROW (UINT64_C(1) << 25)
#define SNL_WORD_COLUMN (UINT64_C(1) << 26)
#define SNL_WORD_WIDTH (UINT64_C(1) << 27)
#define SNL_WORD_HEIGHT (UINT64_C(1) << 28)
#define SNL_WORD_SIDE (UINT64_C(1) << 29)
#define SNL_WORD_DICE (UINT64_C(1) << 30)
#define SNL_WORD_NAME (UINT64_C(1) << 31)
#define SNL_WORD_TYPE (UINT64_C(1) << 32)
#define SNL_WORD_ID (UINT64_C(1) << 33)

#define SNL_WORDS_BOTH_KINDS (SNL_WORD_SNAKE | SNL_WORD_LADDER)
#define SNL_WORDS_KINDS (SNL_WORDS_BOTH_KINDS | SNL_WORD_JUMP)
#define SNL_WORDS_ENDS (SNL_WORD_FROM | SNL_WORD_TO | SNL_WORD_HIGH | SNL_WORD_LOW)
#define SNL_WORDS_WHOSE (SNL_WORD_BOARD | SNL_WORD_LEVEL)
#define SNL_WORDS_WHERE (SNL_WORD_SQUARE | SNL_WORD_PLACE)
#define SNL_WORDS_HOW_MANY (SNL_WORD_COUNT | SNL_WORD_TALLY)
#define SNL_WORDS_MEASURES (SNL_WORD_SIZE | SNL_WORD_LENGTH | SNL_WORD_HEIGHT)
// All that the name of a jump's end may have, as in "start_square".
#define SNL_WORDS_OF_ENDS                                                                          \
    (SNL_WORDS_ENDS | SNL_WORDS_WHERE | SNL_WORD_START | SNL_WORD_GOAL | SNL_WORD_WIN |            \
     SNL_WORD_HEAD | SNL_WORD_TALLY)

snl_words snl_words_of(snl_string key);

// Whether there are no words but the allowed ones, singular or plural.
static inline bool snl_only_words(snl_words words, snl_words allowed) {
    return (words & ~(allowed | SNL_WORD_PLURAL)) == 0;
}

// Whether there is a word of `wanted`, and every other word is of `wanted` or of `others`.
static inline bool snl_has_just(snl_words words, snl_words wanted, snl_words others) {
    return (words & wanted) && snl_only_words(words, wanted | others);
}

// SNL_WORD_SNAKE or SNL_WORD_LADDER if the words have one but not the other, and else `otherwise`.
static inline snl_words snl_kind_of(snl_words words, snl_words otherwise) {
    const snl_words kind = words & SNL_WORDS_BOTH_KINDS;
    return kind && kind != SNL_WORDS_BOTH_KINDS ? kind : otherwise;
}

// Whether a key of these words names jumps. `snakes` does, but `snakeColor`, `snakeCount` and
// `snake_lengths` do not.
static inline bool snl_names_jumps(snl_words words) {
    return (words & SNL_WORDS_KINDS) &&
           !(words & (SNL_WORD_LOOKS | SNL_WORD_COUNT | SNL_WORDS_MEASURES));
}

// Whether the text is exactly one of the words in `list`, each of which has a space on both sides.
bool snl_is_one_of(snl_string text, const char *list);

#endif
