#include "format/guards.h"

#include "format/keys.h"
#include "game/die.h"

// `tail` is the last eight letters of a key, the last one lowest.
static bool ends_with(uint64_t tail, const char *suffix) {
    const size_t size = strlen(suffix);
    uint64_t packed = 0;
    for (size_t i = 0; i < size; i++) {
        packed = packed << 8 | (uint8_t)suffix[i];
    }
    return (tail & ~(UINT64_MAX << 8 * size)) == packed;
}

bool snl_key_hints_at_die(snl_string key, const snl_value *value) {
    const snl_word word = snl_word_of(key);
    uint64_t tail = 0;
    bool mentions_dice = false;
    for (int32_t letter = 0; (letter = snl_take_letter(&key)) != SNL_STRING_END;) {
        tail = tail << 8 | (uint8_t)letter;
        mentions_dice |= ends_with(tail, "dice");
    }
    const bool counts_faces =
        strcmp(word.head, "dice") == 0 || ends_with(tail, "sides") || ends_with(tail, "faces");
    const bool ordinary = value->whole == 1 || (value->whole == SNL_ORDINARY_FACES && counts_faces);
    return !ordinary && (mentions_dice || strncmp(word.head, "die", 3) == 0);
}

bool snl_key_hints_at_start(snl_string key) {
    return strncmp(snl_word_of(key).head, "start", 5) == 0;
}
