// The last pass: whatever has not gone into the board is harmless, or is reported.
#include "import/facts.h"

// Whether the member sets the size to an expression, as `BOARD_SIZE = N * N` and `SIZE = LIMIT` do.
// `this.size = size` only passes a size on, and `end = time()` is no size at all.
static bool is_computed_size(const snl_node *member) {
    const snl_node *value = member->first && member->count == 1 ? member->first : member;
    const bool is_passed =
        snl_has_at(value->text, 1, SNL_SMALL_LETTERS) && !snl_find_any(value->text, "*/+-(");
    const bool is_constant = snl_has_only(member->key, SNL_CAPITALS "_");
    const snl_words words = member->words & ~SNL_WORDS_WHOSE;
    const bool is_product =
        (words & (SNL_WORD_SQUARE | SNL_WORD_SIZE)) && snl_find(snl_before(value->text, "["), "*");
    const bool is_code =
        value->form == SNL_FORM_CODE || (value->form == SNL_FORM_TEXT && !value->is_quoted);
    return is_code && !is_passed && snl_measure_named(words) == SNL_FACT_SIZE &&
           (is_constant || is_product || (words == SNL_WORD_SIZE && !member->is_local) ||
            (words & SNL_WORD_COUNT));
}

// Whether the member gives a list of jumps pairs that could not be read, as
// `snakes += (47, 26), (98, 78)` and `snakes = snakes | {47: 26}` do.
static bool has_more_jumps(const snl_node *member) {
    const snl_string after_name = snl_past_any(member->text, SNL_SMALL_LETTERS SNL_CAPITALS "_. ");
    const bool is_joined = snl_has_at(after_name, 0, "+|");
    const snl_string list = is_joined ? snl_past_any(after_name, "+| ") : member->text;
    return !member->first && !member->is_quoted && (member->words & SNL_WORD_PLURAL) &&
           snl_names_jumps(member->words) && snl_has_at(list, 0, "([{") &&
           snl_has_at(snl_past_any(list, "([{ "), 0, SNL_DIGITS);
}

bool snl_may_be_size(const snl_node *member) {
    const snl_words words = member->words;
    const bool is_of_one_square =
        (words & (SNL_WORD_SQUARE | SNL_WORD_PLURAL)) == SNL_WORD_SQUARE &&
        (words & (SNL_WORDS_MEASURES | SNL_WORD_WIDTH));
    if (is_of_one_square || (words & (SNL_WORD_LOOKS | SNL_WORD_DICE)) || snl_kind_of(words, 0)) {
        return false;
    }
    bool is_below = false;
    for (const snl_node *item = member->first; item && item->key.bytes; item = item->next) {
        is_below |= snl_may_be_size(item);
    }
    const snl_words sizes =
        SNL_WORD_SIZE | SNL_WORD_SQUARE | SNL_WORD_ROW | SNL_WORD_COLUMN | SNL_WORD_SIDE;
    const bool is_of_the_end =
        (words & (SNL_WORD_MAX | SNL_WORD_GOAL | SNL_WORDS_WHOSE)) &&
        !(words & (SNL_WORD_PLURAL | SNL_WORD_TALLY | SNL_WORD_ADD | SNL_WORD_ID));
    // A group may be a list of all the tiles, or the arguments of `Game(120, players)`.
    const int64_t value = member->count > SNL_USUAL_COLUMNS
                              ? (int32_t)member->count
                              : snl_leading_number((member->first ? member->first : member)->text);
    const bool suits = (value > SNL_USUAL_COLUMNS && value * value < 2 * SNL_USUAL_SQUARES) ||
                       (value > SNL_USUAL_SQUARES + 1 && value < SNL_LEAST_PIXELS);
    return is_below || (suits && ((words & sizes) || is_of_the_end || member->key.size <= 1));
}

// `dice_value = 3` is the last roll, and in a program `DICE_SIZE = 60` is in pixels.
static bool may_be_other_die(const snl_tree *tree, const snl_node *member, const snl_value *value) {
    enum { MOST_LIKELY_FACES = 20 };
    const snl_words words = member->words;
    const bool is_roll = (words & SNL_WORD_PLACE) && !(words & SNL_WORD_MAX) && !member->first;
    const bool is_likely = member->whole > 0 && member->whole <= MOST_LIKELY_FACES;
    const bool is_variable = tree->code_line || (tree->is_program && member->whole > 0);
    return (is_variable ? (words & SNL_WORD_DICE) && is_likely && !member->is_in_enum
                        : (words & SNL_WORD_DICE) || snl_key_hints_at_die(member->key, value)) &&
           !is_roll && !snl_is_ordinary_die(member, 0);
}

// Warns that the member was ignored, if `is_named`, and of any key below it that may be a rule. An
// empty key gets no warning, since pandas writes one for its index.
static void report(const snl_node *member, snl_warning_rank rank, bool is_named,
                   snl_warnings *warnings) {
    if (is_named && member->key.size) {
        snl_warn_of_key(warnings, rank, member->key);
    } else if (is_named && !member->key.bytes) {
        snl_warn(warnings, rank, "ignored '%s' on line %u", snl_name_of(member).text, member->line);
    }
    for (const snl_node *item = member->first; item; item = item->next) {
        const bool is_rule = !(item->words & SNL_WORDS_ENDS) && snl_key_may_be_rule(item->key);
        if (!item->key.size || !snl_key_is_harmless(item->key)) {
            report(item, SNL_WARNING_RULE, is_rule, warnings);
        }
    }
}

static void account_for_member(const snl_tree *tree, const snl_node *member, snl_facts *facts) {
    const snl_words words = member->words;
    const snl_value value = {.kind = member->first ? SNL_JSON_ARRAY : SNL_JSON_NUMBER,
                             .whole = member->whole};
    const bool is_cell_size = (words & ~SNL_WORDS_WHOSE) == (SNL_WORD_SQUARE | SNL_WORD_SIZE);
    const bool is_looks = (words & SNL_WORD_LOOKS) || is_cell_size;
    const bool counts_jumps = (words & SNL_WORDS_KINDS) && (words & SNL_WORD_COUNT);
    const bool signs[SNL_NO_FACT] = {
        [SNL_FACT_OTHER_DIE] = may_be_other_die(tree, member, &value),
        [SNL_FACT_OTHER_START] = !tree->code_line && snl_key_hints_at_start(member->key, &value),
        [SNL_FACT_OTHER_SIZE] = snl_may_be_size(member) || is_computed_size(member),
        [SNL_FACT_OTHER_LIST] = member->numbers > 1 || (counts_jumps && member->whole > 0),
        [SNL_FACT_OTHER_JUMPS] = snl_survey_list(member).jumps > 0,
        [SNL_FACT_MORE_JUMPS] = has_more_jumps(member),
        [SNL_FACT_CELL_SIZE] = is_cell_size,
    };
    for (size_t i = is_looks ? SNL_FACT_CELL_SIZE : 0; i < SNL_NO_FACT; i++) {
        const bool outranks = i == SNL_FACT_OTHER_SIZE && snl_measure_named(words) == SNL_FACT_SIZE;
        facts->stated[i] = signs[i] && (outranks || !facts->stated[i]) ? member : facts->stated[i];
    }
    // In a program, a warning names the member only if it may be jumps or a rule. The warning
    // "skipped code" covers all the others.
    const bool is_jumps = !is_looks && (signs[SNL_FACT_OTHER_JUMPS] ||
                                        (member->numbers > 1 && snl_names_jumps(words)));
    const bool is_flag = snl_is_one_of(member->text, " true True false False ");
    const bool is_rule = !is_looks && member->form != SNL_FORM_CODE &&
                         (snl_key_may_be_rule(member->key) ||
                          (is_flag && snl_has_only(member->key, SNL_CAPITALS "_")));
    const bool is_named = !tree->is_program || is_jumps || is_rule;
    report(member, is_jumps ? SNL_WARNING_JUMPS : SNL_WARNING_OTHER, is_named, &facts->warnings);
    if (!is_named && !strstr(facts->warnings.ranks[SNL_WARNING_OTHER].text, "skipped code")) {
        snl_warn(&facts->warnings, SNL_WARNING_OTHER, "skipped code from line %u", member->line);
    }
}

void snl_account_for(const snl_tree *tree, const snl_node *object, snl_facts *facts) {
    for (const snl_node *member = object->first; member; member = member->next) {
        const bool is_empty = member->form == SNL_FORM_NULL ||
                              (member->is_quoted && !member->numbers && !member->key.bytes);
        if (!member->role && member->use == SNL_PARTLY_USED) {
            snl_account_for(tree, member, facts);
        } else if (!member->role && !member->use && !is_empty &&
                   snl_spend(tree->call, SNL_STEPS_PER_NODE)) {
            account_for_member(tree, member, facts);
        }
    }
}

// Beside a jump, a member such as `count`, `id`, `name` or `index` is harmless too.
void snl_account_for_jumps(const snl_tree *tree, const snl_node *node, snl_warnings *warnings) {
    for (const snl_node *member = node->first; member; member = member->next) {
        const snl_words words = member->words;
        if (member->use == SNL_PARTLY_USED) {
            snl_account_for_jumps(tree, member, warnings);
        } else if (!member->use && member->form != SNL_FORM_NULL &&
                   !snl_has_just(words, SNL_WORD_COUNT, SNL_WORD_TALLY | SNL_WORDS_KINDS) &&
                   !snl_has_just(words, SNL_WORD_ID | SNL_WORD_NAME, SNL_WORDS_KINDS) &&
                   !snl_spells_one_of(member->key, " # index ") &&
                   snl_spend(tree->call, SNL_STEPS_PER_NODE)) {
            report(member, words & SNL_WORD_LOOKS ? SNL_WARNING_OTHER : SNL_WARNING_JUMPS, true,
                   warnings);
        }
    }
}
