#include "format/guards.h"

#include "format/keys.h"
#include "game/board.h"

// `tail` is the last eight letters of a key, the last one lowest.
static bool ends_with(uint64_t tail, const char *suffix) {
    const size_t size = strlen(suffix);
    uint64_t packed = 0;
    for (size_t i = 0; i < size; i++) {
        packed = packed << 8 | (uint8_t)suffix[i];
    }
    return (tail & ~(UINT64_MAX << 8 * size)) == packed;
}

static bool is_small_letter(int32_t character) {
    return character >= 'a' && character <= 'z';
}

// A word starts after anything but a letter, at a capital after a small letter ("numDice"), and at
// the last capital of a run ("RNGDice").
static bool has_word_dice(snl_string key) {
    int32_t before = 0;
    for (int32_t first = 0; (first = snl_string_take(&key)) != SNL_STRING_END; before = first) {
        if ((first | 0x20) != 'd') {
            continue;
        }
        snl_string rest = key;
        const bool starts_word =
            !is_small_letter(before | 0x20) ||
            (first == 'D' && (is_small_letter(before) || snl_string_take(&rest) == 'i'));
        if (starts_word && strncmp(snl_word_of(key).head, "ice", 3) == 0) {
            return true;
        }
    }
    return false;
}

bool snl_key_hints_at_die(snl_string key, const snl_value *value) {
    const snl_word word = snl_word_of(key);
    if (strncmp(word.head, "die", 3) != 0 && !has_word_dice(key)) {
        return false;
    }
    uint64_t tail = 0;
    for (int32_t letter = 0; (letter = snl_take_letter(&key)) != SNL_STRING_END;) {
        tail = tail << 8 | (uint8_t)letter;
    }
    const bool counts_faces =
        strcmp(word.head, "dice") == 0 || ends_with(tail, "sides") || ends_with(tail, "faces");
    return value->whole != 1 && (value->whole != SNL_ORDINARY_FACES || !counts_faces);
}

bool snl_key_hints_at_start(snl_string key, const snl_value *value) {
    return ((uint32_t)value->whole <= SNL_MAX_SQUARES || snl_is_container(value->kind)) &&
           strncmp(snl_word_of(key).head, "start", 5) == 0;
}
