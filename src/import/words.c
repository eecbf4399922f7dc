#include "import/words.h"

#include "core/base/utf8.h"

// tests/sql/import_words_test.c has a case for each word.
static const struct {
    snl_words classes;
    const char *words;
} vocabulary[] = {
    {SNL_WORD_FROM, " from source src origin entrance "},
    {SNL_WORD_TO, " to dest destination dst goto exit "},
    {SNL_WORD_FROM | SNL_WORD_START, " start starting begin beginning initial first "},
    {SNL_WORD_TO | SNL_WORD_GOAL, " end ending finish finishing final "},
    {SNL_WORD_TO | SNL_WORD_GOAL | SNL_WORD_WIN, " target "},
    {SNL_WORD_GOAL | SNL_WORD_WIN, " goal win winning victory "},
    {SNL_WORD_GOAL, " last "},
    {SNL_WORD_SNAKE, " snake chute serpent slide eel "},
    {SNL_WORD_LADDER, " ladder escalator stair "},
    {SNL_WORD_JUMP,
     " jump jumper portal teleport teleporter warp wormhole shortcut transport snl "},
    {SNL_WORD_SIZE, " size dimension dim "},
    {SNL_WORD_SIZE | SNL_WORD_LENGTH, " length len "},
    {SNL_WORD_LENGTH, " offset delta distance step "},
    {SNL_WORD_HIGH | SNL_WORD_HEAD, " head mouth "},
    {SNL_WORD_HIGH, " top high upper "},
    {SNL_WORD_LOW, " tail bottom base foot low lower "},
    {SNL_WORD_SQUARE | SNL_WORD_PLURAL, " boxes "},
    {SNL_WORD_SQUARE, " square cell tile space field box "},
    {SNL_WORD_PLACE, " position pos location loc place spot point value val at "},
    {SNL_WORD_PLACE | SNL_WORD_TALLY, " score "},
    {SNL_WORD_MAX, " max maximum "},
    {SNL_WORD_COUNT, " number num no nb "},
    {SNL_WORD_COUNT | SNL_WORD_TALLY, " count total amount "},
    {SNL_WORD_BOARD, " board grid "},
    {SNL_WORD_LEVEL, " level game stage "},
    {SNL_WORD_ROW, " row "},
    {SNL_WORD_COLUMN, " column col "},
    {SNL_WORD_WIDTH, " width "},
    {SNL_WORD_HEIGHT, " height "},
    {SNL_WORD_SIDE, " side face "},
    {SNL_WORD_DICE, " dice die "},
    {SNL_WORD_NAME, " name title "},
    {SNL_WORD_TYPE, " type kind "},
    {SNL_WORD_ID, " id "},
    {SNL_WORD_MOVE, " move transition link connection special "},
    {SNL_WORD_ADD, " add put set push append insert emplace update extend register back "},
    {SNL_WORD_LOOKS, " color colour image img icon sprite sound audio font px pixel x y xy coord "
                     "coordinate screen window canvas draw style theme ui css margin padding "
                     "radius speed delay time duration animation message msg text player token "
                     "pawn piece "},
    {0, " go goes lead current the of and or n per all my self this default standard classic "
        "const constant data info meta metadata config configuration cfg setting option param "
        "parameter properties setup layout rule spec general app list array arr vec map mapping "
        "hash dict dictionary table pair tuple entry entries make create new mutable int as "
        "object freeze np "},
};

static snl_words classes_of(const char *letters);

static snl_words in_plural(snl_words classes) {
    return classes ? classes | SNL_WORD_PLURAL : 0;
}

// Adds the classes of the letters in `rest` to those of the `first` word, which an "s" between them
// makes plural. The result is SNL_WORD_UNKNOWN if `rest` is not made of known words.
static snl_words with_rest(snl_words first, const char *rest) {
    snl_words others = classes_of(rest);
    if (others == SNL_WORD_UNKNOWN && *rest == 's') {
        first = in_plural(first);
        others = classes_of(rest + 1);
    }
    return others == SNL_WORD_UNKNOWN ? others : first | others;
}

// The classes of a run of letters that is one known word, or several with nothing between them. The
// reading as one word is preferred, since "color" could also be "col" and "or".
static snl_words classes_of(const char *letters) {
    snl_words as_several = SNL_WORD_UNKNOWN;
    for (size_t i = 0; i < SNL_COUNT(vocabulary); i++) {
        for (const char *word = vocabulary[i].words; (word = strchr(word + 1, *letters));) {
            size_t size = 0;
            while (word[-1] == ' ' && word[size] == letters[size] && letters[size]) {
                size++;
            }
            if (word[size] != ' ') {
                continue;
            }
            const char *rest = letters + size;
            if (!*rest || strcmp(rest, "s") == 0) {
                return *rest ? in_plural(vocabulary[i].classes) : vocabulary[i].classes;
            }
            as_several = as_several == SNL_WORD_UNKNOWN ? with_rest(vocabulary[i].classes, rest)
                                                        : as_several;
        }
    }
    return as_several;
}

snl_words snl_words_of(snl_string key) {
    char letters[20]; // so short that trying every way to split it is quick
    size_t size = 0;
    snl_words words = 0;
    bool after_small = false;
    bool in_symbol = false;
    for (int32_t character = 0; character != SNL_STRING_END;) {
        character = snl_string_take(&key);
        // Arrows, emoji and their variation selectors are not letters.
        const bool is_symbol = character == 0xE2 || (character >= 0xEF && character <= 0xF4);
        in_symbol = is_symbol || (in_symbol && snl_utf8_continues((uint8_t)character));
        const bool is_capital = character >= 'A' && character <= 'Z';
        const bool is_small =
            (character >= 'a' && character <= 'z') || (character > 0x7F && !in_symbol);
        if (size && !is_small && (after_small || !is_capital)) {
            letters[size] = '\0';
            words |= size < sizeof letters - 1 ? classes_of(letters) : SNL_WORD_UNKNOWN;
            size = 0;
        }
        if ((is_capital || is_small) && size < sizeof letters - 1) {
            letters[size++] = (char)(character | 0x20);
        }
        after_small = is_small;
    }
    return words;
}

bool snl_is_one_of(snl_string text, const char *list) {
    for (const char *word = list + 1; *word; word = strchr(word, ' ') + 1) {
        if (strcspn(word, " ") == text.size && memcmp(word, text.bytes, text.size) == 0) {
            return true;
        }
    }
    return false;
}
