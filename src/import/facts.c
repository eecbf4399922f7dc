#include "import/facts.h"

#include <stdlib.h>

typedef struct fact_finder {
    const snl_node *stated[SNL_NO_FACT];
    snl_call *call;
    // In a program a name may be any variable's, so a value that makes no sense is passed over.
    bool in_program;
} fact_finder;

bool snl_read_dimensions(const snl_node *node, int32_t sides[2]) {
    const snl_string rest = snl_trim(snl_past_any(node->text, SNL_DIGITS));
    const snl_string second = snl_past_any(rest, "xX*\xC3\x97"); // the last two are a times sign
    sides[0] = node->first ? node->first->whole : snl_leading_number(node->text);
    sides[1] = node->first ? node->last->whole : snl_string_whole(snl_trim(second));
    return sides[0] > 1 && sides[1] > 1 &&
           (node->first ? node->count == 2 && snl_only_words(node->first->words, SNL_WORD_LOOKS)
                        : second.size < rest.size && !snl_begins(rest, "**"));
}

#define EXTENT (SNL_WORD_SIZE | SNL_WORD_LENGTH)
#define COUNTED (EXTENT | SNL_WORDS_HOW_MANY | SNL_WORD_PLURAL | SNL_WORD_MAX)
#define LAST (SNL_WORD_GOAL | SNL_WORD_WIN | SNL_WORD_TO | SNL_WORD_PLACE)

// A key names a measure if it has every word of `all` and at least one of `any`. Its other words
// must be in `others`, or be like "board" and "game". So "cell_size", "max", "wins" and "lastScore"
// name no measure.
static const struct {
    snl_words all, any, others;
    snl_fact fact;
} measures[] = {
    {SNL_WORD_SQUARE, SNL_WORD_GOAL | SNL_WORD_MAX, LAST | SNL_WORDS_HOW_MANY, SNL_FACT_SIZE},
    {SNL_WORD_PLACE, SNL_WORD_WIN | SNL_WORD_MAX, LAST | COUNTED, SNL_FACT_SIZE},
    {SNL_WORD_GOAL, LAST, SNL_WORD_COUNT | SNL_WORD_MAX, SNL_FACT_SIZE},
    {SNL_WORD_SIZE, EXTENT, SNL_WORD_PLURAL, SNL_FACT_SIZE},
    {SNL_WORD_SIDE, COUNTED | SNL_WORD_BOARD, SNL_WORD_SQUARE, SNL_FACT_SIZE},
    {SNL_WORD_SQUARE, SNL_WORD_COUNT | SNL_WORD_PLURAL, COUNTED | LAST, SNL_FACT_SIZE},
    {SNL_WORD_ROW | SNL_WORD_SQUARE, SNL_WORD_PLURAL, EXTENT, SNL_FACT_COLUMNS},
    {SNL_WORD_ROW, EXTENT, 0, SNL_FACT_COLUMNS},
    {0, SNL_WORD_ROW, COUNTED, SNL_FACT_ROWS},
    {0, SNL_WORD_COLUMN, COUNTED, SNL_FACT_COLUMNS},
    {0, SNL_WORD_WIDTH, COUNTED, SNL_FACT_WIDTH},
    {0, SNL_WORD_HEIGHT, COUNTED, SNL_FACT_HEIGHT},
};

snl_fact snl_measure_named(snl_words words) {
    const bool is_level = (words & ~LAST) == SNL_WORD_LEVEL; // as in "lastLevel"
    for (size_t i = 0; !is_level && i < SNL_COUNT(measures); i++) {
        const snl_words allowed = measures[i].all | measures[i].any | measures[i].others;
        if (!(measures[i].all & ~words) && (measures[i].any & words) &&
            !(words & ~(allowed | SNL_WORDS_WHOSE))) {
            return measures[i].fact;
        }
    }
    return words == SNL_WORD_BOARD ? SNL_FACT_SIZE : SNL_NO_FACT;
}

static void state_fact(fact_finder *finder, uint32_t fact, const snl_node *member) {
    const uint32_t last = fact == SNL_FACT_SIZE ? SNL_FACT_ROWS - 1 : fact;
    for (; fact <= last; fact++) {
        const snl_node *earlier = finder->stated[fact];
        if (!earlier || fact == SNL_FACT_NAME || snl_same_string(earlier->text, member->text)) {
            finder->stated[fact] = earlier ? earlier : member;
            return;
        }
    }
    finder->stated[SNL_FACT_RIVAL] = member;
}

// `12x10` is a width and a height, and `ROWS, COLS = 10, 12` is rows and columns.
static bool take_dimensions(fact_finder *finder, const snl_node *member, snl_fact fact) {
    int32_t sides[2];
    const bool are_read = snl_read_dimensions(member, sides) && sides[0] < SNL_LEAST_PIXELS;
    snl_node *copies = are_read ? snl_take(finder->call, 2, sizeof *copies) : NULL;
    const size_t first = fact == SNL_FACT_SIZE ? SNL_FACT_WIDTH : SNL_FACT_ROWS;
    for (size_t i = 0; copies && i < 2; i++) {
        copies[i] = *member;
        copies[i].whole = sides[fact == SNL_FACT_ROWS ? 1 - i : i];
        finder->stated[first + i] = &copies[i];
    }
    return copies;
}

static bool take_measure(fact_finder *finder, const snl_node *member) {
    const snl_words words = member->words;
    const snl_fact fact = snl_measure_named(words);
    if (fact < SNL_FACT_WIDTH && !(words & (SNL_WORDS_WHERE | SNL_WORD_GOAL)) &&
        take_dimensions(finder, member, fact)) {
        return true;
    }
    const bool is_variable = finder->in_program && (member->whole < 2 || words == SNL_WORD_ROW ||
                                                    words == SNL_WORD_COLUMN);
    // A quoted value under a key such as "size" is taken, so that it is refused if it is no number.
    // Other keys may hold text for other reasons.
    const bool is_stated = member->form == SNL_FORM_NUMBER ||
                           (member->is_quoted && fact == SNL_FACT_SIZE && (words & SNL_WORD_SIZE));
    const bool may_be_pixels =
        (fact == SNL_FACT_WIDTH || fact == SNL_FACT_HEIGHT) &&
        (finder->stated[fact] || member->whole < 1 || member->whole >= SNL_LEAST_PIXELS);
    if (fact == SNL_NO_FACT || is_variable || !is_stated || may_be_pixels) {
        return false;
    }
    state_fact(finder, fact, member);
    return true;
}

bool snl_is_ordinary_die(const snl_node *node, snl_words words) {
    words |= node->words;
    if (snl_is_flat(node)) { // all the faces, or the least and the greatest
        return node->first->whole == 1 && node->last->whole == SNL_ORDINARY_FACES &&
               (node->count == 2 || node->count == SNL_ORDINARY_FACES);
    }
    bool is_one = node->form == SNL_FORM_GROUP;
    for (const snl_node *item = node->first; item; item = item->next) {
        is_one &= snl_is_ordinary_die(item, words) &&
                  (item->key.bytes || !item->first || node->count == 1);
    }
    const bool counts_dice = (words & SNL_WORD_COUNT) && !(words & SNL_WORD_SIDE);
    return is_one || (words & SNL_WORD_LOOKS) || node->whole == 1 ||
           (node->whole == SNL_ORDINARY_FACES && !counts_dice) ||
           snl_spells_one_of(node->text, " d6 1d6 normal standard fair ");
}

static bool take_rule(fact_finder *finder, const snl_node *member) {
    const snl_meaning meaning = snl_meaning_of(member->key);
    const snl_words words = member->words;
    const snl_words others = SNL_WORD_FROM | SNL_WORDS_WHERE | SNL_WORDS_WHOSE | SNL_WORDS_HOW_MANY;
    const bool is_constant = (words & SNL_WORDS_WHERE) || snl_has_only(member->key, SNL_CAPITALS);
    const bool is_start = snl_has_just(words, SNL_WORD_START, others) &&
                          (finder->in_program ? is_constant && (uint32_t)member->whole < 2
                                              : member->form == SNL_FORM_NUMBER);
    const bool is_other =
        meaning >= SNL_KEY_DIE && meaning <= SNL_KEY_CHAIN && member->form != SNL_FORM_CODE &&
        !(member->first && member->first->key.bytes) && (!finder->in_program || member->is_quoted);
    if (is_start || is_other) {
        state_fact(finder, SNL_FACT_START + (is_start ? 0U : meaning - SNL_KEY_START), member);
    }
    return is_start || is_other ||
           ((words & SNL_WORD_DICE) && !(words & (SNL_WORD_LOOKS | SNL_WORD_UNKNOWN)) &&
            snl_is_ordinary_die(member, 0));
}

static bool take_name(fact_finder *finder, const snl_node *member) {
    const bool is_name = (member->words & ~SNL_WORDS_WHOSE) == SNL_WORD_NAME &&
                         member->form != SNL_FORM_CODE && snl_is_label(member);
    if (is_name && (!finder->in_program || member->parent->parent)) {
        state_fact(finder, SNL_FACT_NAME, member);
    }
    return is_name;
}

static void find_facts(fact_finder *finder, snl_node *object) {
    for (snl_node *member = object->first; member && snl_spend(finder->call, SNL_STEPS_PER_NODE);
         member = member->next) {
        if (member->role != SNL_ROLE_NONE || member->form == SNL_FORM_NULL || !member->key.size ||
            member->condition_line || member->is_in_enum) {
            continue;
        }
        if (take_name(finder, member) || snl_key_is_harmless(member->key) ||
            take_measure(finder, member) || take_rule(finder, member)) {
            snl_mark_used(member, SNL_USED);
        } else if (snl_has_word_key(member) && member->first && snl_has_word_key(member->first) &&
                   snl_only_words(member->words, SNL_WORDS_WHOSE | SNL_WORD_SIZE)) {
            snl_mark_used(member, SNL_PARTLY_USED);
            find_facts(finder, member); // "board", "settings", "rules" and the like
        }
    }
}

static void override_facts(const fact_finder *finder, snl_facts *facts) {
    const snl_node *const *own = finder->stated;
    const bool has_size = own[SNL_FACT_SIZE] ||
                          (own[SNL_FACT_WIDTH] && (own[SNL_FACT_WIDTH]->words & SNL_WORD_SIZE)) ||
                          (own[SNL_FACT_ROWS] && own[SNL_FACT_COLUMNS]);
    facts->has_own_size = has_size;
    for (uint32_t fact = 0; fact < SNL_NO_FACT; fact++) {
        if (own[fact] || (has_size && fact <= SNL_FACT_HEIGHT)) {
            facts->stated[fact] = own[fact];
        }
    }
}

void snl_gather_facts(const snl_tree *tree, snl_node *object, snl_facts *facts) {
    fact_finder finder = {.call = tree->call, .in_program = tree->code_line != 0};
    find_facts(&finder, object);
    override_facts(&finder, facts);
}

// In a jump's row, "size" or "squares" may describe the jump and not the board. It is passed over
// if it equals the jump's length, or is too small to be even the board's side.
void snl_gather_row_facts(snl_call *call, const snl_found_jump *jumps, size_t count,
                          int32_t highest, snl_facts *facts) {
    fact_finder finder = {.call = call};
    const snl_words sides = SNL_WORD_ROW | SNL_WORD_COLUMN;
    const snl_words of_a_jump = SNL_WORD_LENGTH | SNL_WORD_WIDTH | SNL_WORD_HEIGHT;
    for (const snl_found_jump *jump = jumps; count--; jump++) {
        for (snl_node *member = jump->node->first; member; member = member->next) {
            const snl_words words = member->words;
            const int64_t value = member->whole;
            const bool is_own = facts->has_own_size || (words & of_a_jump) ||
                                value == abs(jump->to - jump->from) || value * value < highest;
            const bool suits = words & sides ? words & SNL_WORD_PLURAL : !is_own;
            if (!member->use && member->numbers && (suits || (words & SNL_WORD_BOARD)) &&
                take_measure(&finder, member)) {
                member->use = SNL_USED;
            }
        }
    }
    override_facts(&finder, facts);
}
