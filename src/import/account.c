// The last pass, which keeps the promise: whatever has not gone into the board is harmless or
// reported.
#include "import/facts.h"

bool snl_suits_unusual_size(int64_t value) {
    return (value > SNL_USUAL_COLUMNS && value < 15) ||
           (value > 90 && value < SNL_LEAST_PIXELS && value != SNL_USUAL_SQUARES &&
            value != SNL_USUAL_SQUARES + 1);
}

// Whether the key may be the size's. `cellWidth`, `wins`, `lastScore` and `backend` are not.
static bool speaks_of_size(snl_words words) {
    const snl_words sizes =
        SNL_WORD_SIZE | SNL_WORD_SQUARE | SNL_WORD_ROW | SNL_WORD_COLUMN | SNL_WORD_SIDE;
    const bool is_of_one_square =
        (words & (SNL_WORD_SQUARE | SNL_WORD_PLURAL)) == SNL_WORD_SQUARE &&
        (words & (SNL_WORD_SIZE | SNL_WORD_WIDTH | SNL_WORD_HEIGHT));
    const bool is_of_the_end =
        (words & (SNL_WORD_MAX | SNL_WORD_GOAL | SNL_WORDS_WHOSE)) &&
        !(words & (SNL_WORD_PLURAL | SNL_WORD_TALLY | SNL_WORD_ADD | SNL_WORD_ID));
    return ((words & sizes) || is_of_the_end) && !is_of_one_square &&
           !(words & (SNL_WORD_LOOKS | SNL_WORD_DICE)) && !snl_kind_of(words, 0);
}

static bool may_be_size(const snl_node *member) {
    const bool is_of_other =
        member->words & (SNL_WORD_LOOKS | SNL_WORD_DICE | SNL_WORDS_BOTH_KINDS);
    for (const snl_node *item = member->first; item && item->key.bytes && !is_of_other;
         item = item->next) {
        if (may_be_size(item)) {
            return true;
        }
    }
    // A group may be a list of all the tiles, or the arguments of `Game(120, players)`.
    const uint8_t *at = member->text.bytes;
    const int32_t value = member->count > SNL_USUAL_COLUMNS ? (int32_t)member->count
                          : member->first                   ? member->first->whole
                                          : snl_take_small_number(&at, snl_end_of(member->text));
    const bool is_vague =
        member->key.size <= 1 && !(member->words & SNL_WORD_LOOKS); // as in N = 120
    return (speaks_of_size(member->words) || is_vague) && snl_suits_unusual_size(value);
}

static bool may_be_other_die(const snl_tree *tree, const snl_node *member, const snl_value *value) {
    enum { MOST_LIKELY_FACES = 20 };
    const snl_words words = member->words;
    const bool is_last_roll =
        (words & SNL_WORD_PLACE) && !(words & SNL_WORD_MAX); // `dice_value = 3`
    const bool speaks_of_dice =
        tree->code_line
            ? (words & SNL_WORD_DICE) && member->form == SNL_FORM_NUMBER && member->whole != 0 &&
                  member->whole <= MOST_LIKELY_FACES && !is_last_roll
            : (words & SNL_WORD_DICE) || snl_key_hints_at_die(member->key, value);
    return speaks_of_dice && !snl_is_ordinary_die(member, 0);
}

// A rule may be anywhere below a key that was ignored.
static void report_rules_in(const snl_node *node, snl_doubts *doubts) {
    for (const snl_node *member = node->first; member; member = member->next) {
        if (!snl_has_word_key(member) || !snl_key_is_harmless(member->key)) {
            report_rules_in(member, doubts);
        }
        if (snl_has_word_key(member) && !(member->words & SNL_WORDS_ENDS) &&
            snl_key_may_be_rule(member->key)) {
            snl_doubt_key(doubts, SNL_DOUBT_RULE, member->key);
        }
    }
}

static void report(const snl_node *member, snl_doubt_rank rank, snl_doubts *doubts) {
    if (rank == SNL_DOUBT_SIZE && member->key.bytes && !member->first) {
        snl_doubt_size(member, doubts);
    } else if (member->key.bytes) {
        snl_doubt_key(doubts, rank, member->key);
    } else {
        snl_doubt(doubts, rank, "ignored '%s' on line %u", snl_quote(member->text).text,
                  member->line);
    }
    report_rules_in(member, doubts);
}

static snl_doubt_rank rank_of(snl_words words, const bool signs[]) {
    if (signs[SNL_FACT_LOOKS]) {
        return SNL_DOUBT_OTHER;
    }
    if (signs[SNL_FACT_OTHER_SIZE] || snl_has_just(words, SNL_WORD_SIZE, SNL_WORDS_WHOSE)) {
        return SNL_DOUBT_SIZE;
    }
    if (words & SNL_WORD_DICE) {
        return SNL_DOUBT_RULE;
    }
    return signs[SNL_FACT_OTHER_JUMPS] || (words & SNL_WORDS_KINDS) ? SNL_DOUBT_JUMPS
                                                                    : SNL_DOUBT_OTHER;
}

// A program's other variables, apart from flags, are among the code that is reported as skipped.
static bool is_worth_reporting(const snl_tree *tree, const snl_node *member) {
    const bool is_flag = snl_is_one_of(member->text, " true True false False ");
    return member->numbers || is_flag || snl_key_may_be_rule(member->key) ||
           (!tree->code_line && (member->key.bytes || member->form != SNL_FORM_TEXT));
}

static void account_for_member(const snl_tree *tree, const snl_node *member, snl_facts *facts) {
    const snl_words words = member->words;
    const snl_value value = {.kind = member->first ? SNL_JSON_ARRAY : SNL_JSON_NUMBER,
                             .whole = member->whole};
    const bool is_looks =
        (words & SNL_WORD_LOOKS) || (words & ~SNL_WORDS_WHOSE) == (SNL_WORD_SQUARE | SNL_WORD_SIZE);
    const bool counts_jumps = (words & SNL_WORDS_KINDS) && (words & SNL_WORD_COUNT);
    const bool signs[SNL_FACT_COUNT] = {
        [SNL_FACT_OTHER_DIE] = may_be_other_die(tree, member, &value),
        [SNL_FACT_OTHER_START] = !tree->code_line && snl_key_hints_at_start(member->key, &value),
        [SNL_FACT_OTHER_SIZE] = may_be_size(member),
        [SNL_FACT_OTHER_LIST] =
            member->first ? member->numbers >= 2 : counts_jumps && member->whole > 0,
        [SNL_FACT_OTHER_JUMPS] = snl_survey_list(member).jumps > 0,
        [SNL_FACT_LOOKS] = is_looks,
    };
    for (uint32_t fact = is_looks ? SNL_FACT_LOOKS : SNL_FACT_OTHER_DIE; fact < SNL_FACT_COUNT;
         fact++) {
        facts->stated[fact] = signs[fact] && !facts->stated[fact] ? member : facts->stated[fact];
    }
    if (is_worth_reporting(tree, member)) {
        report(member, rank_of(words, signs), &facts->doubts);
    }
}

void snl_account_for(const snl_tree *tree, const snl_node *object, snl_facts *facts) {
    enum { STEPS_PER_MEMBER = 1000 };
    for (const snl_node *member = object->first; member && snl_spend(tree->call, STEPS_PER_MEMBER);
         member = member->next) {
        if (member->role == SNL_ROLE_NONE && member->use == SNL_PARTLY_USED) {
            snl_account_for(tree, member, facts);
        } else if (member->role == SNL_ROLE_NONE && member->use == SNL_UNUSED &&
                   member->form != SNL_FORM_NULL) {
            account_for_member(tree, member, facts);
        }
    }
}

// Beside a jump, whatever numbers or names it is harmless too.
static bool only_labels_jump(const snl_node *member) {
    return snl_has_just(member->words, SNL_WORD_ID | SNL_WORD_NAME, SNL_WORDS_KINDS) ||
           member->words == SNL_WORD_COUNT || snl_spells_one_of(member->key, " #  index "); // or ""
}

void snl_account_for_jumps(const snl_tree *tree, const snl_node *node, snl_doubts *doubts) {
    enum { STEPS_PER_MEMBER = 100 };
    for (const snl_node *member = node->first; member && snl_spend(tree->call, STEPS_PER_MEMBER);
         member = member->next) {
        if (member->use == SNL_PARTLY_USED) {
            snl_account_for_jumps(tree, member, doubts);
        } else if (member->use == SNL_UNUSED && member->form != SNL_FORM_NULL &&
                   !only_labels_jump(member) && !snl_key_is_harmless(member->key)) {
            report(member, member->words & SNL_WORD_LOOKS ? SNL_DOUBT_OTHER : SNL_DOUBT_JUMPS,
                   doubts);
        }
    }
}
