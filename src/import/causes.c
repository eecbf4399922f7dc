#include "import/causes.h"

#include "import/jumps.h"
#include "import/lexer.h"

// `x: 3`, `from: [1, 2]`, `[[1, 2], [5, 3]]` in a list, or Python's `(1, 2): (5, 3)`.
static bool is_coordinates(const snl_node *node) {
    const bool is_item = !node->key.bytes && node->parent && snl_names_jumps(node->parent->words);
    const bool is_keyed = (node->words & SNL_WORDS_ENDS) || snl_has_number_key(node);
    const bool is_two = node->first && node->count == 2 &&
                        (is_item ? node->first->count == 2 : is_keyed && snl_is_flat(node));
    return is_two || (is_item && snl_find(node->text, "):")) ||
           snl_spells_one_of(node->key, " x y row col column ");
}

// Finds the first node, at or below `*node`, with a fault that has a name. NULL if there is none.
static const char *find_fault(const snl_node **node) {
    const snl_node *at = *node;
    const snl_node *first = at->first;
    const bool is_odd = at->form == SNL_FORM_NUMBER && at->whole == SNL_NOT_WHOLE;
    const struct {
        bool is_found;
        const char *text;
    } faults[] = {
        {is_coordinates(at), "gives coordinates"},
        {at->form == SNL_FORM_CODE, "is code, which is not run"},
        {(at->words & SNL_WORD_LENGTH) && at->numbers, "gives lengths"},
        {snl_is_flat(at) && snl_names_jumps(at->words), "may be pairs, starts or coordinates"},
        {first && first->words == SNL_WORD_HIGH && at->numbers == 2, "may be a snake or a ladder"},
        {!first && snl_find(at->text, " ;"), "may end in a comment, or in more jumps"},
        {first && first->first && (at->words & SNL_WORD_SQUARE), "is a list of tiles"},
        {is_odd && snl_begins(at->text, "0"), "may be octal or decimal"},
        {at->is_indexed && !first, "is an array that may count from 0 or from 1"},
    };
    const char *text = NULL;
    for (size_t i = 0; !text && i < SNL_COUNT(faults); i++) {
        text = faults[i].is_found ? faults[i].text : NULL;
    }
    for (const snl_node *member = first; member && !text; member = member->next) {
        *node = member;
        text = find_fault(node);
    }
    *node = text ? *node : at;
    return text;
}

bool snl_refuse_as_no_jump(const snl_tree *tree, const snl_node *node) {
    const char *fault = find_fault(&node);
    return snl_refuse_at(tree->call, node,
                         "'%s' %s; write each jump as two squares, as in snakes = [[16, 6]]",
                         snl_quote(snl_has_word_key(node) ? node->key : node->text).text,
                         fault ? fault : "gives no jump that can be read");
}

// How much a node looks like jumps that could not be read; 0 if not at all.
static uint32_t likeness(const snl_node *node) {
    const bool is_named = (node->words & (SNL_WORDS_KINDS | SNL_WORD_MOVE)) && !snl_is_remark(node);
    const bool has_pairs = node->numbers >= 4 || (node->is_indexed && node->numbers) ||
                           (node->first && (node->first->words & SNL_WORDS_ENDS));
    return is_named ? 2U + (node->numbers > 0) : node->parent && has_pairs;
}

static const snl_node *likeliest_in(const snl_node *node) {
    const snl_node *best = node;
    for (const snl_node *member = node->first; member; member = member->next) {
        const snl_node *inner = member->words & SNL_WORD_SQUARE ? member : likeliest_in(member);
        best = likeness(inner) > likeness(best) ? inner : best;
    }
    return best;
}

bool snl_refuse_as_no_board(const snl_tree *tree, const snl_node *node) {
    const snl_node *sign = likeliest_in(node);
    sign = tree->branch ? tree->branch : likeness(sign) ? sign : tree->mention;
    return sign ? snl_refuse_as_no_jump(tree, sign)
                : snl_refuse_at(tree->call, node,
                                "no board was found; give pairs of squares under \"snakes\" and "
                                "\"ladders\" or one to a line, or a grid");
}

bool snl_refuse_as_missing(const snl_tree *tree, const snl_node *board, snl_words kinds,
                           const snl_node *other) {
    const snl_node *place = other ? other : tree->branch ? tree->branch : board;
    for (const snl_node *member = board->first; member; member = member->next) {
        if ((snl_kind_of(member->words, 0) & kinds) && !member->role && !snl_is_remark(member)) {
            return snl_refuse_as_no_jump(tree, member);
        }
    }
    const char *what = kinds == SNL_WORD_LADDER  ? "ladders"
                       : kinds == SNL_WORD_SNAKE ? "snakes"
                                                 : "jumps";
    const snl_message hint = snl_message_of(" if '%s' holds them,", snl_name_of(place).text);
    return snl_refuse_at(tree->call, place, "no %s were found;%s list them as pairs under \"%s\"%s",
                         what, other ? hint.text : "", what,
                         tree->code_line ? ", or if there are none, leave the code out" : "");
}

bool snl_check_unconditional(const snl_tree *tree, const snl_node *node) {
    while (node->parent && !node->condition_line) {
        node = node->parent;
    }
    const uint32_t line = node->condition_line;
    return !line || snl_refuse(tree->call,
                               "line %u: jumps under this condition may be on the board or not; %s",
                               line, "remove it, or them");
}

// A web page with a script, and a program that holds some SQL, are not refused: both are programs.
bool snl_check_kind_of_text(snl_tree *tree) {
    // A picture, a workbook, or UTF-16 without a byte-order mark has a zero byte this early.
    enum { HEADER_SIZE = 16 };
    const snl_string text = snl_trim(tree->text);
    const snl_lexer first = snl_lex(tree, tree->text, tree->line);
    const bool is_binary = memchr(text.bytes, 0, snl_first_bytes(text, HEADER_SIZE).size);
    const bool is_xml = snl_is_at(&first, " < ") && snl_ends_in(text, ">") &&
                        !snl_find(text, "<script") && !snl_find(text, "<?php");
    const bool is_sql =
        (snl_find(text, " INTO ") || snl_find(text, "insert into") || snl_find(text, " TABLE ")) &&
        snl_spells_one_of(snl_token_text(&first),
                          " insert create drop delete begin pragma use set ");
    const bool is_notebook = snl_is_at(&first, " { ") && snl_find(text, "\"cell_type\"");
    const char *problem =
        is_binary     ? "not text in UTF-8; save the jumps as CSV in UTF-8"
        : is_xml      ? "XML, which is not read; paste the jumps one to a line, as in 16 6"
        : is_sql      ? "SQL, which is not run; run it, and paste its table as CSV"
        : is_notebook ? "a notebook; paste the code of the cell that has the jumps"
                      : NULL;
    return !problem || snl_refuse(tree->call, "line %u: this is %s", first.line, problem);
}
