// Every key that snl's JSON may use, in all its spellings, and how unknown keys are treated.
#ifndef SNL_CORE_FORMAT_KEYS_H
#define SNL_CORE_FORMAT_KEYS_H

#include "core/json/place.h"

typedef enum snl_meaning {
    SNL_KEY_UNKNOWN,
    // In a board.
    SNL_KEY_SNAKES,
    SNL_KEY_LADDERS,
    SNL_KEY_JUMPS,
    SNL_KEY_SQUARES,
    SNL_KEY_TILES, // the number of squares, if it holds a number
    SNL_KEY_BOARD, // the number of squares if it holds a number, or a grid if it holds an array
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
    // In one jump's object. SNL_KEY_START goes with SNL_KEY_END.
    SNL_KEY_FROM,
    SNL_KEY_TO,
    SNL_KEY_END,
    SNL_KEY_HEAD,
    SNL_KEY_TAIL,
    SNL_KEY_TOP,
    SNL_KEY_BOTTOM,
    // In the `players` argument.
    SNL_KEY_PLAYERS,
    SNL_KEY_AGAIN,
    SNL_KEY_THIRD,
    SNL_KEY_ENTER,
    SNL_KEY_ENTER_ON,
    SNL_KEY_LOSE_TURN,
    // In a picture's `options`.
    SNL_KEY_ROUTE,
    SNL_KEY_TITLE,
    SNL_KEY_CAPTION,
    SNL_KEY_LABELS,
    SNL_KEY_SHADE,
    SNL_MEANINGS
} snl_meaning;

// Unlike tolower, it is the same in every locale.
static inline int32_t snl_small_letter(int32_t letter) {
    return letter >= 'A' && letter <= 'Z' ? letter | 0x20 : letter;
}

// As snl_string_take, but in lower case, and passing over '_', '-' and spaces.
static inline int32_t snl_take_letter(snl_string *string) {
    int32_t letter = snl_string_take(string);
    while (letter == '_' || letter == '-' || letter == ' ') {
        letter = snl_string_take(string);
    }
    return snl_small_letter(letter);
}

// A string's first 15 letters, as snl_take_letter gives them: "Board_Size" gives "boardsize". Every
// word that snl knows is shorter, so a string that was cut short matches none.
typedef struct snl_letters {
    char head[16]; // padded with NULs
} snl_letters;

snl_letters snl_letters_of(snl_string content);

snl_meaning snl_meaning_of(snl_string name);

typedef struct snl_key {
    snl_place place;
    snl_string name; // as written
    snl_meaning meaning;
    uint64_t spelling; // one bit for each known spelling; 0 for an unknown key
} snl_key;

// Reads a member's key and moves to its value.
bool snl_read_key(snl_cursor *json, snl_key *key);

// Adds the key to `seen`, a set of spellings. Refuses a key that is already in the set.
bool snl_note_key(snl_cursor *json, const snl_key *key, uint64_t *seen);

// --- Keys that snl does not know are ignored, unless they seem to be trying to set a rule ---

// Whether the key is on the short list of those that cannot bear on a game, such as "author".
bool snl_key_is_harmless(snl_string key);

// Whether the key is "players" or "picture", the keys under a game file's "snl".
bool snl_is_game_setting(snl_string key);

// Whether the key contains a word that suggests a house rule, as "exactFinish" and "roll_again" do.
bool snl_key_may_be_rule(snl_string key);

// Whether an unknown key seems to set the die. It does if its first word is "die", or if any of its
// words begins with "dice": "die_sides":8 and "numDice":2 do, but "diet" and "indices" do not. A
// key that only describes one ordinary die, such as "numDice":1 or "diceSides":6, does not.
bool snl_key_hints_at_die(snl_string key, const snl_value *value);

// Whether an unknown key seems to set the start. It does if it begins with "start" and holds a
// square, an array or an object: "start_square":0 does, but "started_at":"2020-01-01" does not.
bool snl_key_hints_at_start(snl_string key, const snl_value *value);

#endif
