#include "core/format/keys.h"

#include "core/game/board.h"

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
    {"players", SNL_KEY_PLAYERS},
    {"again", SNL_KEY_AGAIN},
    {"third", SNL_KEY_THIRD},
    {"enter", SNL_KEY_ENTER},
    {"enteron", SNL_KEY_ENTER_ON},
    {"loseturn", SNL_KEY_LOSE_TURN},
    {"route", SNL_KEY_ROUTE},
    {"title", SNL_KEY_TITLE},
    {"caption", SNL_KEY_CAPTION},
    {"labels", SNL_KEY_LABELS},
    {"shade", SNL_KEY_SHADE},
};

_Static_assert(SNL_COUNT(spellings) <= 64, "a set of spellings is one word");

snl_letters snl_letters_of(snl_string content) {
    snl_letters word = {.head = ""};
    for (size_t size = 0; size < sizeof word.head - 1; size++) {
        const int32_t letter = snl_take_letter(&content);
        if (letter == SNL_STRING_END) {
            break;
        }
        word.head[size] = (char)(letter ? letter : '?');
    }
    return word;
}

// The index of the row of `spellings` whose word is these sixteen bytes, or the number of rows if
// none is. Each half is as snl_eight_bytes gives it.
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
    // Most keys are at most eight small letters, and can be looked up as they are. One comparison
    // tests a byte, since capitals, separators and an escape's backslash are all below 'a'.
    uint64_t letters = 0;
    size_t left = name.size <= 8 ? name.size : 0;
    for (; left > 0 && name.bytes[left - 1] >= 'a'; left--) {
        letters = letters << 8 | name.bytes[left - 1];
    }
    if (left == 0 && letters) {
        return find_spelling(letters, 0);
    }
    const snl_letters word = snl_letters_of(name);
    const uint8_t *head = (const uint8_t *)word.head;
    return find_spelling(snl_eight_bytes(head), snl_eight_bytes(head + 8));
}

snl_meaning snl_meaning_of(snl_string name) {
    const size_t row = spelling_of(name);
    return row < SNL_COUNT(spellings) ? spellings[row].meaning : SNL_KEY_UNKNOWN;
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
        return snl_json_refuse_at(json, key->place, "this key is given twice; keep one");
    }
    *seen |= key->spelling;
    return true;
}

// --- Keys that snl does not know ---

// A key's words in small letters, with a space before each and after the last: " num dice ".
typedef struct spaced_words {
    char text[160];
} spaced_words;

static bool is_small_letter(int32_t character) {
    return character >= 'a' && character <= 'z';
}

// A word starts after anything but a letter, at a capital after a small letter ("numDice"), and at
// a capital before a small letter ("RNGDice"). A key too long for `text` is taken to have no words.
static spaced_words words_in(snl_string key) {
    spaced_words words = {.text = ""};
    size_t size = 0;
    int32_t before = 0;
    for (int32_t letter = 0; (letter = snl_string_take(&key)) != SNL_STRING_END; before = letter) {
        if (size + 4 > sizeof words.text) {
            return (spaced_words){.text = ""};
        }
        const bool is_capital = !is_small_letter(letter);
        if (is_small_letter(letter | 0x20)) {
            words.text[size] = ' ';
            size += !is_small_letter(before | 0x20) ||
                    (is_capital && (is_small_letter(before) ||
                                    is_small_letter(snl_string_take((snl_string[]){key}))));
            words.text[size++] = (char)(letter | 0x20);
        }
    }
    words.text[size] = ' ';
    return words;
}

// Whether `text` contains any of `pieces`, a list in which each piece ends with a comma.
static bool has_any_piece(const char *text, const char *pieces) {
    bool found = false;
    for (const char *end = NULL; !found && (end = strchr(pieces, ',')); pieces = end + 1) {
        for (const char *at = text; !found && (at = strchr(at, *pieces)); at++) {
            found = strncmp(at, pieces, (size_t)(end - pieces)) == 0;
        }
    }
    return found;
}

// A list of harmful keys could never be complete, so it is the harmless ones that are listed.
bool snl_key_is_harmless(snl_string key) {
    static const char harmless[] =
        " name title label description comment comments note notes tags id uuid slug author "
        "authors creator license licence source url version $schema date created createdat "
        "updated updatedat players playernames difficulty theme language color colour snl ";
    const snl_letters word = snl_letters_of(key);
    const size_t size = strlen(word.head);
    char spaced[sizeof word.head + 2] = " ";
    memcpy(spaced + 1, word.head, size);
    spaced[size + 1] = ' ';
    return strstr(harmless, spaced) != NULL;
}

bool snl_is_game_setting(snl_string key) {
    const snl_letters word = snl_letters_of(key);
    return strcmp(word.head, "players") == 0 || strcmp(word.head, "picture") == 0;
}

bool snl_key_may_be_rule(snl_string key) {
    return has_any_piece(
        words_in(key).text,
        "overshoot,overshot,over shoot,exact,extra,six,again,bounce,start,chain,rule,"
        "reroll,re roll,lose turn,miss turn,skip turn,");
}

static bool has_letters_di(snl_string key) {
    int32_t before = 0;
    for (int32_t letter = 0; (letter = snl_string_take(&key)) != SNL_STRING_END; before = letter) {
        if ((before | 0x20) == 'd' && (letter | 0x20) == 'i') {
            return true;
        }
    }
    return false;
}

bool snl_key_hints_at_die(snl_string key, const snl_value *value) {
    if (!has_letters_di(key)) { // spares most keys, such as "name", the cost of words_in
        return false;
    }
    const snl_letters word = snl_letters_of(key);
    const spaced_words words = words_in(key);
    const bool begins_with_die =
        strncmp(word.head, "die", 3) == 0 &&
        has_any_piece(words.text, " die , dies , dieside, dieface, diesize, diecount, dietype, "
                                  "dieroll, diemax, dievalue,");
    if (!begins_with_die && !strstr(words.text, " dice")) {
        return false;
    }
    char tail[] = "     ";
    for (int32_t letter = 0; (letter = snl_take_letter(&key)) != SNL_STRING_END;) {
        memmove(tail, tail + 1, sizeof tail - 2);
        tail[sizeof tail - 2] = (char)letter;
    }
    const bool counts_faces = strcmp(word.head, "dice") == 0 || has_any_piece(tail, "sides,faces,");
    return value->whole != 1 && (value->whole != SNL_ORDINARY_FACES || !counts_faces);
}

bool snl_key_hints_at_start(snl_string key, const snl_value *value) {
    return ((uint32_t)value->whole <= SNL_MAX_SQUARES || snl_is_container(value->kind)) &&
           strncmp(snl_letters_of(key).head, "start", 5) == 0;
}
