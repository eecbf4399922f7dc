#include "import/grammar.h"

#include "import/board.h"
#include "import/causes.h"

// Grammars are tried on the same text in turn, and each starts afresh.
typedef struct trial {
    snl_tree *tree;
    snl_tree unread;
    snl_mark before;
    bool has_board;
} trial;

static bool try_grammar(trial *it, bool (*grammar)(snl_tree *tree)) {
    snl_tree *tree = it->tree;
    snl_rewind(tree->call, it->before);
    *tree = it->unread;
    tree->root =
        snl_new_node(tree, SNL_FORM_GROUP, tree->text, snl_lex(tree, tree->text, tree->line).line);
    const bool is_read = tree->root && grammar(tree) && !tree->call->halt;
    it->has_board = is_read && snl_assign_roles(tree);
    return is_read;
}

// The outcome of the last trial.
static snl_reading outcome(const trial *it, bool is_read) {
    const snl_tree *tree = it->tree;
    if (tree->text.size - tree->deferred_size > SNL_MAX_BOARD_TEXT) {
        snl_refuse(tree->call, "line %u: a board may have %d MiB of text; %s", tree->line,
                   SNL_MAX_BOARD_TEXT >> 20, "put many boards in a JSON array, or one to a line");
        return SNL_READ_REFUSED;
    }
    is_read = is_read && (it->has_board || snl_refuse_as_no_board(tree, tree->root));
    return is_read ? SNL_READ_BOARDS : SNL_READ_REFUSED;
}

// Whether some fenced block of Markdown holds a number. Fences inside a comment or a docstring do
// not count.
static bool has_fence(snl_tree *tree) {
    const bool has_marks = snl_find(tree->text, "```") || snl_find(tree->text, "~~~");
    snl_tree prose = {.call = tree->call, .is_prose = true};
    snl_lexer lexer = snl_lex(&prose, tree->text, 0);
    for (bool is_inside = false;
         has_marks && lexer.kind && !(is_inside && lexer.kind == SNL_LEX_NUMBER);
         snl_advance(&lexer)) {
        is_inside ^= snl_is_at(&lexer, " ``` ~~~ ");
    }
    return has_marks && lexer.kind == SNL_LEX_NUMBER;
}

// Chooses between two readings, since plain lines may have brackets and a program's lines may look
// plain. `it` and `is_read` are the outcome of reading the text as a program. `is_plain` and
// `is_table` say whether reading it as plain lines found a board, and a table.
static bool is_program(const trial *it, bool is_read, bool is_plain, bool is_table) {
    const snl_tree *tree = it->tree;
    if (!it->has_board) { // the program has no board, so choose the more useful reading or error
        const bool has_rows = tree->skips_rows || snl_begins(tree->text, "(");
        return !is_table && (!is_read || tree->branch || (!is_plain && !has_rows));
    }
    const bool is_surely_code = tree->root->first->key.bytes && !tree->skips_rows;
    return !tree->skips_numbers || (!is_plain && (!is_table || is_surely_code));
}

static snl_reading read_lines_or_program(trial *it) {
    snl_tree *tree = it->tree;
    bool is_read = try_grammar(it, snl_read_lines);
    const bool is_plain = it->has_board;
    const bool is_table = tree->is_table;
    if (!(is_plain && is_table) && has_fence(&it->unread)) {
        return SNL_READ_FENCED;
    }
    const bool may_be_code = snl_find_any(tree->text, "([{") || snl_find(tree->text, "==");
    if (is_plain ? is_table || !may_be_code : !may_be_code && !is_read) {
        return outcome(it, is_read);
    }
    is_read = try_grammar(it, snl_read_program);
    const bool is_code = is_program(it, is_read, is_plain, is_table);
    return outcome(it, is_code ? is_read : try_grammar(it, snl_read_lines));
}

snl_reading snl_read_text(snl_tree *tree) {
    if (!snl_check_kind_of_text(tree)) {
        return SNL_READ_REFUSED;
    }
    for (snl_lines lines = {.rest = tree->text}; !tree->is_json && snl_take_line(&lines);) {
        tree->has_conditions |= snl_is_directive(lines.text, "endif");
    }
    trial it = {.tree = tree, .unread = *tree, .before = snl_mark_now(tree->call)};
    const snl_lexer first = snl_lex(tree, tree->text, tree->line);
    if (tree->text.size > SNL_MAX_BOARD_TEXT) { // only a list in brackets can be read in pieces
        return has_fence(tree) ? SNL_READ_FENCED
                               : outcome(&it, snl_find_any(tree->text, "[{") &&
                                                  try_grammar(&it, snl_read_program));
    }
    // A text of nothing but bracketed values is JSON, or the like in another language.
    if (snl_is_at(&first, " [ { ") && try_grammar(&it, snl_read_program) && !tree->is_program &&
        !tree->has_code && (it.has_board || tree->is_json)) {
        return outcome(&it, true);
    }
    bool (*const formats[])(snl_tree *) = {snl_read_yaml, snl_read_toml, snl_read_settings};
    for (size_t i = 0; i < SNL_COUNT(formats); i++) {
        if (try_grammar(&it, formats[i]) && (it.has_board || tree->is_certain)) {
            return outcome(&it, true);
        }
    }
    return read_lines_or_program(&it);
}
