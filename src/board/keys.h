// The words that a board's JSON may use, in all their spellings.
#ifndef SNL_BOARD_KEYS_H
#define SNL_BOARD_KEYS_H

#include "board/json.h"

typedef enum snl_meaning {
    SNL_KEY_UNKNOWN,
    // In a board.
    SNL_KEY_SNAKES,
    SNL_KEY_LADDERS,
    SNL_KEY_JUMPS,
    SNL_KEY_SQUARES,
    SNL_KEY_TILES, // the number of squares, if it holds a number
    SNL_KEY_BOARD, // the same; or a grid, if it holds an array
    SNL_KEY_GRID,
    SNL_KEY_ROWS,
    SNL_KEY_COLUMNS,
    SNL_KEY_WIDTH,
    SNL_KEY_HEIGHT,
    SNL_KEY_RULES,
    // In a board or its rules.
    SNL_KEY_START,
    SNL_KEY_DIE,
    SNL_KEY_OVERSHOOT,
    SNL_KEY_CHAIN,
    // From here on, only in one jump's object. SNL_KEY_START goes with SNL_KEY_END.
    SNL_KEY_FROM,
    SNL_KEY_TO,
    SNL_KEY_END,
    SNL_KEY_HEAD,
    SNL_KEY_TAIL,
    SNL_KEY_TOP,
    SNL_KEY_BOTTOM,
} snl_meaning;

// A string in lower case without '_', '-' and spaces. A long one keeps only its two ends.
typedef struct snl_word {
    char head[16]; // padded with NULs
    uint64_t tail; // the last eight characters, the last one lowest
    bool mentions_dice;
} snl_word;

snl_word snl_word_of(snl_text content);

typedef struct snl_key {
    const uint8_t *place;
    snl_word word;
    snl_meaning meaning;
    uint64_t spelling; // one bit for each known spelling; 0 for an unknown key
} snl_key;

// Reads a member's key and moves to its value.
bool snl_read_key(snl_json *json, snl_key *key);

// Adds the key to `seen`, a set of spellings, and refuses it if it was there.
bool snl_note_key(snl_json *json, const snl_key *key, uint64_t *seen);

// Whether an unknown key may be trying to set a rule. `value` is from snl_json_whole: a key that
// only says "one ordinary die" does not count.
bool snl_key_hints_at_die(const snl_key *key, int32_t value);
bool snl_key_hints_at_start(const snl_key *key);

#endif
