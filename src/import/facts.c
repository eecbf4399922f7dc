#include "import/facts.h"

#include <stdlib.h>

typedef struct fact_finder {
    const snl_node *stated[SNL_FACT_COUNT];
    snl_call *call;
    // In a program a name may be any variable's, so a value that makes no sense is passed over.
    bool in_program;
} fact_finder;

enum { NO_FACT = SNL_FACT_COUNT };

int32_t snl_take_small_number(const uint8_t **at, const uint8_t *end) {
    int32_t number = 0;
    for (; *at < end && snl_is_digit(**at) && number < 100000; ++*at) {
        number = number * 10 + (**at - '0');
    }
    return number;
}

bool snl_read_dimensions(const snl_node *node, int32_t *width, int32_t *height) {
    if (node->first) {
        const bool rows_first = node->words & SNL_WORD_COLUMN; // as in `ROWS, COLS = 10, 12`
        *width = (rows_first ? node->last : node->first)->whole;
        *height = (rows_first ? node->first : node->last)->whole;
        return node->count == 2 && snl_only_words(node->first->words, SNL_WORD_LOOKS) &&
               *width > 1 && *height > 1;
    }
    const uint8_t *at = node->text.bytes;
    const uint8_t *end = at + node->text.size;
    uint32_t signs = 0;
    for (*width = snl_take_small_number(&at, end); at < end && *at && strchr(" xX*\xC3\x97", *at);
         at++) {
        signs += *at != ' ' && *at != 0xC3; // the first byte of the two in a multiplication sign
    }
    *height = snl_take_small_number(&at, end);
    return signs == 1 && at == end && *width > 1 && *height > 1;
}

// Whether the key names the last square. `wins`, `winCount`, `lastScore` and `lastLevel` count
// something else, though `winningScore` and `maxPoints` do not.
static bool names_last_square(snl_words words) {
    const snl_words others = SNL_WORDS_WHERE | SNL_WORDS_WHOSE | SNL_WORDS_HOW_MANY | SNL_WORD_TO |
                             SNL_WORD_WIN | SNL_WORD_SIDE;
    const bool may_count_else =
        (words & (SNL_WORD_PLURAL | SNL_WORD_TALLY | SNL_WORD_LEVEL)) && !(words & SNL_WORD_SQUARE);
    return snl_has_just(words, SNL_WORD_GOAL | SNL_WORD_MAX, others) &&
           (words & (SNL_WORD_GOAL | SNL_WORDS_WHERE)) &&
           (!may_count_else ||
            ((words & SNL_WORD_PLACE) && (words & (SNL_WORD_WIN | SNL_WORD_MAX))));
}

// Which measure a key names, if any. "cell_size" is none, and "max" or "count" alone is too vague.
static uint32_t measure_named(snl_words words) {
    const snl_words size = SNL_WORD_SIZE | SNL_WORD_LENGTH;
    const snl_words counted = SNL_WORDS_HOW_MANY | SNL_WORD_PLURAL | SNL_WORD_MAX;
    if (names_last_square(words)) {
        return SNL_FACT_SIZE;
    }
    if (words == SNL_WORD_BOARD ||
        (words & ~(SNL_WORDS_WHOSE | size)) == (SNL_WORD_SQUARE | SNL_WORD_PLURAL | SNL_WORD_ROW)) {
        return words == SNL_WORD_BOARD ? SNL_FACT_SIZE : SNL_FACT_COLUMNS; // squares per row
    }
    switch (words & ~(SNL_WORDS_WHOSE | counted | size)) {
    case SNL_WORD_ROW:
        return words & SNL_WORD_SIZE && !(words & counted) ? SNL_FACT_COLUMNS : SNL_FACT_ROWS;
    case SNL_WORD_COLUMN:
        return SNL_FACT_COLUMNS;
    case SNL_WORD_WIDTH:
        return SNL_FACT_WIDTH;
    case SNL_WORD_HEIGHT:
        return SNL_FACT_HEIGHT;
    case SNL_WORD_SIDE:
        return words & (SNL_WORD_BOARD | counted | size) ? SNL_FACT_SIZE : NO_FACT;
    case 0:
        return snl_has_just(words, SNL_WORD_SIZE, size | SNL_WORDS_WHOSE) ? SNL_FACT_SIZE : NO_FACT;
    default:
        return snl_has_just(words, SNL_WORD_SQUARE,
                            SNL_WORDS_WHOSE | counted | SNL_WORD_SIZE | SNL_WORD_PLACE |
                                SNL_WORD_TO | SNL_WORD_SIDE) &&
                       (words & (SNL_WORD_COUNT | SNL_WORD_PLURAL))
                   ? SNL_FACT_SIZE
                   : NO_FACT;
    }
}

static void state_fact(fact_finder *finder, uint32_t fact, const snl_node *member) {
    const uint32_t last = fact == SNL_FACT_SIZE ? SNL_FACT_SIZE + SNL_MOST_SIZES - 1 : fact;
    for (; fact <= last; fact++) {
        const snl_node *earlier = finder->stated[fact];
        if (!earlier || fact == SNL_FACT_NAME || snl_same_string(earlier->text, member->text)) {
            finder->stated[fact] = earlier ? earlier : member;
            return;
        }
    }
    finder->stated[SNL_FACT_RIVAL] = member;
}

static bool take_measure(fact_finder *finder, const snl_node *member) {
    const uint32_t fact = measure_named(member->words);
    int32_t width = 0;
    int32_t height = 0;
    const bool may_be_both =
        fact == SNL_FACT_COLUMNS || fact == SNL_FACT_ROWS ||
        (fact == SNL_FACT_SIZE &&
         snl_only_words(member->words, SNL_WORD_SIZE | SNL_WORD_LENGTH | SNL_WORDS_WHOSE));
    if (may_be_both && snl_read_dimensions(member, &width, &height) && width < SNL_LEAST_PIXELS) {
        state_fact(finder, SNL_FACT_DIMENSIONS, member);
        return true;
    }
    const bool is_variable =
        finder->in_program &&
        (member->whole < 2 || member->words == SNL_WORD_ROW || member->words == SNL_WORD_COLUMN);
    // Bad text for a size is an error, but other keys may hold text for other reasons.
    const bool is_stated = member->form == SNL_FORM_NUMBER ||
                           (member->form == SNL_FORM_TEXT && member->is_quoted &&
                            fact == SNL_FACT_SIZE && (member->words & SNL_WORD_SIZE));
    if (fact == NO_FACT || is_variable || !is_stated) {
        return false;
    }
    if (finder->stated[fact] && (fact == SNL_FACT_WIDTH || fact == SNL_FACT_HEIGHT)) {
        return false; // often pixels, so never an error by themselves
    }
    state_fact(finder, fact, member);
    return true;
}

bool snl_is_ordinary_die(const snl_node *node, snl_words words) {
    words |= node->words;
    if (node->form == SNL_FORM_GROUP) {
        // A list of the faces, or of the least and the greatest.
        bool lists_faces = node->count == SNL_ORDINARY_FACES;
        const bool is_range = node->first && node->count == 2 && node->first->whole == 1 &&
                              node->last->whole == SNL_ORDINARY_FACES;
        bool describes_one = is_range || !snl_is_flat(node);
        for (const snl_node *item = node->first; item; item = item->next) {
            lists_faces &= item->whole == (int32_t)item->index + 1;
            describes_one &= snl_is_ordinary_die(item, words) &&
                             (item->key.bytes || !item->first || node->count == 1);
        }
        return lists_faces || describes_one;
    }
    const bool counts_dice = (words & SNL_WORD_COUNT) && !(words & SNL_WORD_SIDE);
    return (words & SNL_WORD_LOOKS) || node->whole == 1 ||
           (node->whole == SNL_ORDINARY_FACES && !counts_dice) ||
           snl_is_one_of(node->text, " d6 D6 1d6 1D6 normal NORMAL standard STANDARD fair FAIR ");
}

static bool take_rule(fact_finder *finder, const snl_node *member) {
    const snl_meaning meaning = snl_meaning_of(member->key);
    const snl_words words = member->words;
    uint32_t fact = NO_FACT;
    if ((words & SNL_WORD_START) &&
        snl_only_words(words, SNL_WORD_START | SNL_WORD_FROM | SNL_WORDS_WHERE | SNL_WORDS_WHOSE |
                                  SNL_WORDS_HOW_MANY)) {
        const bool is_variable = !(words & SNL_WORDS_WHERE) && member->key.bytes[0] > 'Z';
        const bool is_plausible = finder->in_program
                                      ? !is_variable && (member->whole == 0 || member->whole == 1)
                                      : member->form == SNL_FORM_NUMBER;
        fact = is_plausible ? SNL_FACT_START : NO_FACT;
    } else if (meaning == SNL_KEY_DIE) {
        fact = finder->in_program || (member->first && member->first->key.bytes) ? NO_FACT
                                                                                 : SNL_FACT_DIE;
    } else if (member->form != SNL_FORM_CODE && (member->is_quoted || !finder->in_program)) {
        fact = meaning == SNL_KEY_OVERSHOOT ? SNL_FACT_OVERSHOOT
               : meaning == SNL_KEY_CHAIN   ? SNL_FACT_CHAIN
                                            : NO_FACT;
    }
    if (fact != NO_FACT) {
        state_fact(finder, fact, member);
        return true;
    }
    return (words & SNL_WORD_DICE) && !(words & (SNL_WORD_LOOKS | SNL_WORD_UNKNOWN)) &&
           snl_is_ordinary_die(member, 0);
}

static bool take_name(fact_finder *finder, const snl_node *member) {
    const bool is_text = member->form != SNL_FORM_CODE &&
                         !snl_has_at(member->text, 0, member->first ? "[{(" : "") &&
                         (!member->first || snl_is_flat(member));
    const bool is_name = (member->words & ~SNL_WORDS_WHOSE) == SNL_WORD_NAME && is_text;
    if (is_name && (!finder->in_program || member->parent->parent)) {
        state_fact(finder, SNL_FACT_NAME, member);
    }
    return is_name;
}

static void find_facts(fact_finder *finder, snl_node *object) {
    enum { STEPS_PER_MEMBER = 500 };
    for (snl_node *member = object->first; member && snl_spend(finder->call, STEPS_PER_MEMBER);
         member = member->next) {
        if (member->role != SNL_ROLE_NONE || member->form == SNL_FORM_NULL || !member->key.size) {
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
    const bool has_size = own[SNL_FACT_SIZE] || own[SNL_FACT_DIMENSIONS] ||
                          (own[SNL_FACT_ROWS] && own[SNL_FACT_COLUMNS]);
    facts->has_own_size = has_size;
    for (uint32_t fact = 0; fact < SNL_FACT_COUNT; fact++) {
        if (own[fact] || (has_size && fact <= SNL_FACT_DIMENSIONS)) {
            facts->stated[fact] = own[fact];
        }
    }
}

void snl_gather_facts(const snl_tree *tree, snl_node *object, snl_facts *facts) {
    fact_finder finder = {.call = tree->call, .in_program = tree->code_line != 0};
    find_facts(&finder, object);
    override_facts(&finder, facts);
}

// Beside a jump, "size" or "squares" may be its own, so a number must also suit the whole board.
void snl_gather_row_facts(const snl_found_jump *jumps, size_t count, int32_t highest,
                          snl_facts *facts) {
    fact_finder finder = {.in_program = false};
    for (size_t i = 0; i < count; i++) {
        const snl_found_jump *jump = &jumps[i];
        for (snl_node *member = jump->node->first; member; member = member->next) {
            const snl_words words = member->words;
            const int64_t value = member->whole;
            const bool suits = !(words & (SNL_WORD_LENGTH | SNL_WORD_WIDTH | SNL_WORD_HEIGHT)) &&
                               (words & (SNL_WORD_ROW | SNL_WORD_COLUMN)
                                    ? (words & SNL_WORD_PLURAL) != 0
                                    : value != abs(jump->to - jump->from) &&
                                          (value >= highest || (words & SNL_WORD_SQUARE) ||
                                           snl_fits_closely(highest, value * value)));
            if (!member->use && member->numbers && (suits || (words & SNL_WORD_BOARD)) &&
                take_measure(&finder, member)) {
                member->use = SNL_USED;
            }
        }
    }
    override_facts(&finder, facts);
}
