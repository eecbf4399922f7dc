#include "format/keys.h"

#include <string.h>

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

int32_t snl_take_letter(snl_string *string) {
    int32_t letter = snl_string_take(string);
    while (letter == '_' || letter == '-' || letter == ' ') {
        letter = snl_string_take(string);
    }
    return letter >= 'A' && letter <= 'Z' ? letter | 0x20 : letter;
}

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

bool snl_read_key(snl_cursor *json, snl_key *key) {
    snl_place place = snl_json_place(json);
    snl_string content;
    if (!snl_json_key(json, &content)) {
        return false;
    }
    *key = (snl_key){.place = place, .name = content};
    const snl_word word = snl_word_of(content);
    for (size_t i = 0; i < SNL_COUNT(spellings); i++) {
        if (memcmp(word.head, spellings[i].word, sizeof word.head) == 0) {
            key->meaning = spellings[i].meaning;
            key->spelling = UINT64_C(1) << i;
            break;
        }
    }
    return true;
}

bool snl_note_key(snl_cursor *json, const snl_key *key, uint64_t *seen) {
    if (*seen & key->spelling) {
        return snl_json_fail_at(json, key->place, "this key is given twice; keep one");
    }
    *seen |= key->spelling;
    return true;
}
