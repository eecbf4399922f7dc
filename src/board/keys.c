#include "board/keys.h"

#include "board/die.h"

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

static bool ends_with(const snl_word *word, const char *suffix) {
    const size_t size = strlen(suffix);
    uint64_t packed = 0;
    for (size_t i = 0; i < size; i++) {
        packed = packed << 8 | (uint8_t)suffix[i];
    }
    return (word->tail & ~(UINT64_MAX << 8 * size)) == packed;
}

snl_word snl_word_of(snl_text content) {
    snl_word word = {.head = ""};
    for (size_t size = 0; content.size;) {
        uint8_t character = snl_json_take_character(&content);
        if (character == '_' || character == '-' || character == ' ') {
            continue;
        }
        if (character >= 'A' && character <= 'Z') {
            character |= 0x20;
        }
        if (size < sizeof word.head - 1) {
            word.head[size++] = (char)(character ? character : '?');
        }
        word.tail = word.tail << 8 | character;
        word.mentions_dice |= ends_with(&word, "dice");
    }
    return word;
}

bool snl_read_key(snl_json *json, snl_key *key) {
    const uint8_t *place = json->at;
    snl_text content;
    if (!snl_json_key(json, &content)) {
        return false;
    }
    *key = (snl_key){.place = place, .word = snl_word_of(content)};
    for (size_t i = 0; i < SNL_COUNT(spellings); i++) {
        if (memcmp(key->word.head, spellings[i].word, sizeof key->word.head) == 0) {
            key->meaning = spellings[i].meaning;
            key->spelling = UINT64_C(1) << i;
            break;
        }
    }
    return true;
}

bool snl_note_key(snl_json *json, const snl_key *key, uint64_t *seen) {
    if (*seen & key->spelling) {
        return snl_json_fail_at(json, key->place, "this key is given twice; keep one");
    }
    *seen |= key->spelling;
    return true;
}

bool snl_key_hints_at_die(const snl_key *key, int32_t value) {
    const snl_word *word = &key->word;
    const bool counts_faces =
        strcmp(word->head, "dice") == 0 || ends_with(word, "sides") || ends_with(word, "faces");
    const bool ordinary = value == 1 || (value == SNL_ORDINARY_FACES && counts_faces);
    return !ordinary && (word->mentions_dice || strncmp(word->head, "die", 3) == 0);
}

bool snl_key_hints_at_start(const snl_key *key) {
    return strncmp(key->word.head, "start", 5) == 0;
}
