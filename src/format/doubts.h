// What is doubtful about a board that is valid, and the one line that says so.
#ifndef SNL_FORMAT_DOUBTS_H
#define SNL_FORMAT_DOUBTS_H

#include "base/message.h"
#include "json/string.h"

// Starts as all zeros.
typedef struct snl_doubts {
    uint32_t ignored_keys;
    uint32_t names_size;
    char names[SNL_MAX_MESSAGE]; // of the first ignored keys, each ended by a NUL
    snl_message remarks;         // joined by "; "
} snl_doubts;

static inline bool snl_has_doubts(const snl_doubts *doubts) {
    return doubts->ignored_keys || doubts->remarks.text[0];
}

// Whether the key is on the short list of those that cannot bear on a game, such as "author".
bool snl_key_is_harmless(snl_string key);

// Records that a key was ignored, unless it is harmless.
void snl_doubt_key(snl_doubts *doubts, snl_string key);

// Adds a remark of a few words.
void snl_doubt(snl_doubts *doubts, const char *format, ...) SNL_PRINTF(2, 3);

// The warning, which is empty if there is no doubt. `trap` is the lowest square that a token can
// reach and never finish from, or negative. Keys that do not fit are counted instead of named.
snl_message snl_warning_of(const snl_doubts *doubts, int32_t trap);

#endif
