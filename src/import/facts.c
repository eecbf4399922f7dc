#include "import/facts.h"

#include "format/guards.h"
#include "format/keys.h"
#include "format/size.h"
#include "game/die.h"
#include "import/jumps.h"

typedef struct fact_finder {
    const snl_node *stated[SNL_FACT_COUNT];
    snl_call *call;
    snl_doubts *doubts;
    // In a program a name may be any variable's, so a value that makes no sense is passed over.
    bool in_program;
} fact_finder;

enum { NO_FACT = SNL_FACT_COUNT };

static int32_t take_small_number(const uint8_t **at, const uint8_t *end) {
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
    for (*width = take_small_number(&at, end); at < end && *at && strchr(" xX*\xC3\x97", *at);
         at++) {
        signs += *at != ' ' && *at != 0xC3; // the first byte of the two in a multiplication sign
    }
    *height = take_small_number(&at, end);
    return signs == 1 && at == end && *width > 1 && *height > 1;
}

// Which measure a key names, if any. "cell_size" is none, and "max" or "count" alone is too vague.
static uint32_t measure_named(snl_words words) {
    const snl_words whose = words & SNL_WORD_BOARD;
    const snl_words counted = SNL_WORD_COUNT | SNL_WORD_PLURAL | SNL_WORD_MAX | SNL_WORD_SIZE;
    const snl_words last = SNL_WORD_GOAL | SNL_WORD_TO;
    words &= ~(snl_words)SNL_WORDS_WHOSE;
    if (words == (SNL_WORD_SQUARE | SNL_WORD_PLURAL | SNL_WORD_ROW) ||
        words == (SNL_WORD_ROW | SNL_WORD_SIZE)) {
        return SNL_FACT_COLUMNS; // squares per row
    }
    switch (words & ~counted) {
    case SNL_WORD_ROW:
        return SNL_FACT_ROWS;
    case SNL_WORD_COLUMN:
        return SNL_FACT_COLUMNS;
    case SNL_WORD_WIDTH:
        return SNL_FACT_WIDTH;
    case SNL_WORD_HEIGHT:
        return SNL_FACT_HEIGHT;
    case SNL_WORD_SIDE:
        return words == SNL_WORD_SIDE && !whose ? NO_FACT : SNL_FACT_SIZE;
    case 0:
        return words == SNL_WORD_SIZE || (whose && !words) ? SNL_FACT_SIZE : NO_FACT;
    default:
        break;
    }
    const bool counts_squares =
        (words & SNL_WORD_SQUARE) && (words & (SNL_WORD_COUNT | SNL_WORD_PLURAL));
    const bool names_last =
        (words & SNL_WORD_GOAL) || ((words & SNL_WORD_MAX) && !(words & SNL_WORD_SIZE));
    return snl_only_words(words, SNL_WORDS_WHERE | counted | last | SNL_WORD_SIDE) &&
                   (counts_squares || names_last)
               ? SNL_FACT_SIZE
               : NO_FACT;
}

static void state_fact(fact_finder *finder, uint32_t fact, const snl_node *member) {
    const uint32_t last = fact == SNL_FACT_SIZE ? SNL_FACT_SIZE + SNL_MOST_SIZES - 1 : fact;
    for (; fact <= last; fact++) {
        const snl_node *earlier = finder->stated[fact];
        if (!earlier || fact >= SNL_FACT_NAME || snl_same_string(earlier->text, member->text)) {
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
        (fact == SNL_FACT_SIZE && snl_only_words(member->words, SNL_WORD_SIZE | SNL_WORDS_WHOSE));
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

static bool is_ordinary_die(const snl_node *node, snl_words words) {
    words |= node->words;
    if (node->form == SNL_FORM_GROUP) {
        // A list of the faces, or of the least and the greatest.
        bool lists_faces = node->count == SNL_ORDINARY_FACES;
        const bool is_range = node->first && node->count == 2 && node->first->whole == 1 &&
                              node->last->whole == SNL_ORDINARY_FACES;
        bool describes_one = is_range || !snl_is_flat(node);
        for (const snl_node *item = node->first; item; item = item->next) {
            lists_faces &= item->whole == (int32_t)item->index + 1;
            describes_one &= is_ordinary_die(item, words) &&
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
    const snl_word word = snl_word_of(member->key);
    const snl_words words = member->words;
    uint32_t fact = NO_FACT;
    if ((words & SNL_WORD_START) &&
        snl_only_words(words, SNL_WORD_START | SNL_WORD_FROM | SNL_WORDS_WHERE | SNL_WORDS_WHOSE |
                                  SNL_WORD_COUNT)) {
        const bool is_variable = !(words & SNL_WORDS_WHERE) && member->key.bytes[0] > 'Z';
        const bool is_plausible = finder->in_program
                                      ? !is_variable && (member->whole == 0 || member->whole == 1)
                                      : member->form == SNL_FORM_NUMBER;
        fact = is_plausible ? SNL_FACT_START : NO_FACT;
    } else if (strcmp(word.head, "die") == 0) {
        fact = finder->in_program || (member->first && member->first->key.bytes) ? NO_FACT
                                                                                 : SNL_FACT_DIE;
    } else if (member->form != SNL_FORM_CODE && (member->is_quoted || !finder->in_program)) {
        fact = strcmp(word.head, "overshoot") == 0 ? SNL_FACT_OVERSHOOT
               : strcmp(word.head, "chain") == 0   ? SNL_FACT_CHAIN
                                                   : NO_FACT;
    }
    if (fact != NO_FACT) {
        state_fact(finder, fact, member);
        return true;
    }
    return (words & SNL_WORD_DICE) && !(words & (SNL_WORD_LOOKS | SNL_WORD_UNKNOWN)) &&
           is_ordinary_die(member, 0);
}

bool snl_suits_unusual_size(int64_t value) {
    return (value > SNL_USUAL_COLUMNS && value < 15) ||
           (value > 90 && value < SNL_LEAST_PIXELS && value != SNL_USUAL_SQUARES &&
            value != SNL_USUAL_SQUARES + 1);
}

static bool may_be_size(const snl_node *member) {
    const snl_words sizes = SNL_WORD_SIZE | SNL_WORD_SQUARE | SNL_WORD_MAX | SNL_WORD_GOAL |
                            SNL_WORD_ROW | SNL_WORD_COLUMN | SNL_WORD_SIDE | SNL_WORDS_WHOSE;
    const snl_words words = member->words;
    const bool is_of_one_square =
        (words & (SNL_WORD_SQUARE | SNL_WORD_PLURAL)) == SNL_WORD_SQUARE &&
        (words & (SNL_WORD_SIZE | SNL_WORD_WIDTH | SNL_WORD_HEIGHT));
    if ((words & (SNL_WORD_LOOKS | SNL_WORD_DICE)) || snl_kind_of(words) != SNL_WORD_JUMP ||
        is_of_one_square) {
        return false;
    }
    bool inside = false;
    for (const snl_node *item = member->first; item && item->key.bytes; item = item->next) {
        inside |= may_be_size(item);
    }
    // A group may be a list of all the tiles, or the arguments of `Game(120, players)`.
    const uint8_t *at = member->text.bytes;
    const int32_t value = member->count > SNL_USUAL_COLUMNS ? (int32_t)member->count
                          : member->first                   ? member->first->whole
                                          : take_small_number(&at, at + member->text.size);
    return inside || (((words & sizes) || member->key.size <= 1) && snl_suits_unusual_size(value));
}

static void ignore_member(fact_finder *finder, const snl_node *member) {
    const snl_words words = member->words;
    const snl_value value = {.kind = member->first ? SNL_JSON_ARRAY : SNL_JSON_NUMBER,
                             .whole = member->whole};
    if (member->key.bytes && (!finder->in_program || member->numbers ||
                              snl_is_one_of(member->text, " true True false False "))) {
        snl_doubt_key(finder->doubts, member->key);
    }
    if ((words & SNL_WORD_LOOKS) ||
        (words & ~(snl_words)SNL_WORDS_WHOSE) == (SNL_WORD_SQUARE | SNL_WORD_SIZE)) {
        state_fact(finder, SNL_FACT_LOOKS, member);
        return;
    }
    const bool speaks_of_dice =
        finder->in_program
            ? (words & SNL_WORD_DICE) && member->form == SNL_FORM_NUMBER && member->whole != 0 &&
                  member->whole <= 20 && !(words & SNL_WORD_PLACE && !(words & SNL_WORD_MAX))
            : (words & SNL_WORD_DICE) || snl_key_hints_at_die(member->key, &value);
    const bool counts_jumps = (words & SNL_WORDS_KINDS) && (words & SNL_WORD_COUNT);
    const bool suspicions[] = {
        speaks_of_dice && !is_ordinary_die(member, 0),
        !finder->in_program && snl_key_hints_at_start(member->key, &value),
        may_be_size(member),
        member->first ? member->numbers >= 2 : counts_jumps && member->whole > 0,
        snl_survey_list(member).jumps > 0,
    };
    for (uint32_t i = 0; i < SNL_COUNT(suspicions); i++) {
        if (suspicions[i]) {
            state_fact(finder, SNL_FACT_OTHER_DIE + i, member);
        }
    }
}

static void find_facts(fact_finder *finder, const snl_node *object) {
    enum { STEPS_PER_MEMBER = 500 };
    for (const snl_node *member = object->first;
         member && snl_spend(finder->call, STEPS_PER_MEMBER); member = member->next) {
        if (member->role != SNL_ROLE_NONE || member->form == SNL_FORM_NULL) {
            continue;
        }
        const bool has_name = snl_has_word_key(member);
        if ((member->words & ~(snl_words)SNL_WORDS_WHOSE) == SNL_WORD_NAME) {
            const bool is_text = member->is_quoted || member->form == SNL_FORM_TEXT ||
                                 member->form == SNL_FORM_NUMBER;
            if (is_text && (!finder->in_program || object->parent)) {
                state_fact(finder, SNL_FACT_NAME, member);
            }
        } else if (member->key.size &&
                   (snl_key_is_harmless(member->key) || take_measure(finder, member) ||
                    take_rule(finder, member))) {
            continue;
        } else if (has_name && member->first && snl_has_word_key(member->first) &&
                   snl_only_words(member->words, SNL_WORDS_WHOSE | SNL_WORD_SIZE)) {
            find_facts(finder, member); // "board", "settings", "rules" and the like
        } else {
            ignore_member(finder, member);
        }
    }
}

void snl_gather_facts(const snl_tree *tree, const snl_node *object, snl_facts *facts) {
    fact_finder finder = {
        .call = tree->call, .doubts = &facts->doubts, .in_program = tree->code_line != 0};
    find_facts(&finder, object);
    const snl_node *const *own = finder.stated;
    facts->has_own_size = own[SNL_FACT_SIZE] || own[SNL_FACT_DIMENSIONS] ||
                          (own[SNL_FACT_ROWS] && own[SNL_FACT_COLUMNS]);
    for (uint32_t fact = 0; fact < SNL_FACT_COUNT; fact++) {
        if (own[fact] || (facts->has_own_size && fact <= SNL_FACT_DIMENSIONS)) {
            facts->stated[fact] = own[fact];
        }
    }
}
