#include "format/keys.h"

#include <string.h>

// The commonest come first, since they are tried in order.
static const struct {
    char word[16];
    snl_meaning meaning;
} spellings[] = {
    {"from", SNL_KEY_FROM},
    {"to", SNL_KEY_TO},
    {"start", SNL_KEY_START},
    {"end", SNL_KEY_END},
    {"squares", SNL_KEY_SQUARES},
    {"jumps", SNL_KEY_JUMPS},
    {"snakes", SNL_KEY_SNAKES},
    {"ladders", SNL_KEY_LADDERS},
    {"columns", SNL_KEY_COLUMNS},
    {"die", SNL_KEY_DIE},
    {"overshoot", SNL_KEY_OVERSHOOT},
    {"chain", SNL_KEY_CHAIN},
    {"head", SNL_KEY_HEAD},
    {"tail", SNL_KEY_TAIL},
    {"top", SNL_KEY_TOP},
    {"bottom", SNL_KEY_BOTTOM},
    {"snake", SNL_KEY_SNAKES},
    {"chutes", SNL_KEY_SNAKES},
    {"chute", SNL_KEY_SNAKES},
    {"ladder", SNL_KEY_LADDERS},
    {"size", SNL_KEY_SQUARES},
    {"boardsize", SNL_KEY_SQUARES},
    {"boardlength", SNL_KEY_SQUARES},
    {"cells", SNL_KEY_SQUARES},
    {"totalcells", SNL_KEY_SQUARES},
    {"goal", SNL_KEY_SQUARES},
    {"tiles", SNL_KEY_TILES},
    {"board", SNL_KEY_BOARD},
    {"grid", SNL_KEY_GRID},
    {"rows", SNL_KEY_ROWS},
    {"cols", SNL_KEY_COLUMNS},
    {"width", SNL_KEY_WIDTH},
    {"height", SNL_KEY_HEIGHT},
    {"rules", SNL_KEY_RULES},
};

_Static_assert(SNL_COUNT(spellings) <= 64, "a set of spellings is one word");

snl_word snl_word_of(snl_string content) {
    snl_word word = {.head = ""};
    for (size_t size = 0; size < sizeof word.head - 1; size++) {
        const int32_t letter = snl_take_letter(&content);
        if (letter == SNL_STRING_END) {
            break;
        }
        word.head[size] = (char)(letter ? letter : '?');
    }
    return word;
}

// The row of `spellings` that begins with these eight bytes, as from snl_eight_bytes, and goes on
// with those; or the number of rows.
static size_t find_spelling(uint64_t first_eight, uint64_t next_eight) {
    size_t i = 0;
    while (i < SNL_COUNT(spellings) &&
           (snl_eight_bytes((const uint8_t *)spellings[i].word) != first_eight ||
            snl_eight_bytes((const uint8_t *)spellings[i].word + 8) != next_eight)) {
        i++;
    }
    return i;
}

static size_t spelling_of(snl_string name) {
    // Most keys are a few small letters, and so already words. Capitals, separators and the
    // backslash of an escape are all below 'a'.
    uint64_t letters = 0;
    size_t left = name.size <= 8 ? name.size : 0;
    for (; left > 0 && name.bytes[left - 1] >= 'a'; left--) {
        letters = letters << 8 | name.bytes[left - 1];
    }
    if (left == 0 && letters) {
        return find_spelling(letters, 0);
    }
    const snl_word word = snl_word_of(name);
    const uint8_t *head = (const uint8_t *)word.head;
    return find_spelling(snl_eight_bytes(head), snl_eight_bytes(head + 8));
}

bool snl_read_key(snl_cursor *json, snl_key *key) {
    key->place = snl_json_place(json);
    if (!snl_json_key(json, &key->name)) {
        return false;
    }
    const size_t row = spelling_of(key->name);
    const bool is_known = row < SNL_COUNT(spellings);
    key->meaning = is_known ? spellings[row].meaning : SNL_KEY_UNKNOWN;
    key->spelling = is_known ? UINT64_C(1) << row : 0;
    return true;
}

bool snl_note_key(snl_cursor *json, const snl_key *key, uint64_t *seen) {
    if (*seen & key->spelling) {
        return snl_json_fail_at(json, key->place, "this key is given twice; keep one");
    }
    *seen |= key->spelling;
    return true;
}
