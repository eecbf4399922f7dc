// No language is parsed. The reader looks, at each token, for one of these, and else skips it:
//
//   name = value, name: Type = value, name[8][2] = value, name: value, #define name value
//   snakes.put(16, 6), addSnake(16, 6), snakes[16] = 6
//   a group that stands by itself, which is all that JSON has
#include "import/grammar.h"

#include "import/logic.h"

typedef struct program_reader {
    snl_lexer lexer;
    snl_logic logic;
    uint32_t stray_line; // of tokens that are code unless they prove to be a declaration's type
    snl_words subject;   // the kinds of jump that the statement has named so far
    size_t wasted;       // bytes read as literals that proved to be none
    bool has_failed;
} program_reader;

// Words that a colon or a brace may follow, but that name no value.
static const char keywords[] =
    " else try except finally public private protected default return Input ";

static void note_code(program_reader *reader) {
    snl_tree *tree = reader->lexer.tree;
    tree->code_line = tree->code_line ? tree->code_line : reader->stray_line;
    reader->stray_line = 0;
}

// Reads `a`, `"a"`, `a.b`, `a::b`, `a->b`, `a-b` or `a[0].b`.
static snl_string read_name(snl_lexer *lexer, snl_string *last_part) {
    const uint8_t *start = lexer->at;
    const bool is_word = lexer->kind == SNL_LEX_WORD;
    *last_part = snl_token_text(lexer);
    for (snl_advance(lexer); is_word && lexer->at == lexer->before;) {
        snl_lexer next = *lexer;
        if (snl_accept(&next, " [ ") && next.kind != SNL_LEX_MARK) {
            snl_advance(&next);
            snl_accept(&next, " ] ");
        }
        if (!snl_accept(&next, " . :: -> - ") ||
            (next.kind != SNL_LEX_WORD && next.kind != SNL_LEX_NUMBER)) {
            break;
        }
        *last_part = snl_token_text(&next);
        *lexer = snl_peek(&next);
    }
    return is_word ? snl_between(start, lexer->before) : *last_part;
}

// Steps over `=`, and any type before it: `: dict[int, int]` or `[8][2]`.
static bool skip_to_value(snl_lexer *lexer) {
    enum { MOST_TOKENS = 40 };
    snl_lexer next = *lexer;
    const bool is_annotated = snl_is_at(&next, " : ");
    uint32_t open = 0;
    for (uint32_t count = 0; count < MOST_TOKENS && !snl_line_is_over(&next); count++) {
        if (!open &&
            (is_annotated ? snl_is_at(&next, " = , ; ) ] } ") : !snl_is_at(&next, " [ "))) {
            break;
        }
        open += snl_is_at(&next, " ( [ { < ");
        open -= open && snl_is_at(&next, " ) ] } > ");
        snl_advance(&next);
    }
    const bool found = !open && snl_accept(&next, " = := += |= ");
    *lexer = found ? next : *lexer;
    return found;
}

// Whether the value that has just been read is all of its expression.
static bool ends_expression(const snl_lexer *lexer, const snl_node *value) {
    if (snl_is_at(lexer, " . ")) {
        const snl_lexer method = snl_peek(lexer);
        return method.kind != SNL_LEX_WORD || method.starts_line ||
               snl_is_at(
                   &method,
                   " iter into into_iter to_vec freeze copy toMap add addSnake addLadder put ");
    }
    return snl_line_is_over(lexer) || snl_is_at(lexer, " , ; ) ] } ") ||
           (value->form == SNL_FORM_GROUP && lexer->kind == SNL_LEX_WORD &&
            !snl_is_at(lexer, " if for "));
}

typedef enum literal_use {
    AS_VALUE,     // must be all of its expression
    AS_DATA,      // the same, and damage to it fails the whole text
    AS_ARGUMENTS, // of a call that adds a jump: must have a number, and no second pair after it
    AS_STRAY,     // stands among code: must have enough numbers for two jumps
} literal_use;

// Reads a literal; or else returns NULL, stays put and keeps no memory. What is inside is then read
// again, so the waste has a limit, which keeps the time linear.
static snl_node *try_literal(program_reader *reader, literal_use use) {
    enum { FREE_WASTE = 1 << 20 };
    snl_lexer next = reader->lexer;
    snl_tree *tree = next.tree;
    const snl_tree tree_before = *tree;
    const snl_mark before = snl_mark_now(tree->call);
    bool is_damaged = false;
    snl_node *value = next.kind == SNL_LEX_NUMBER ? snl_read_numbers(&next, false)
                                                  : snl_read_literal(&next, 0, &is_damaged);
    if (value &&
        (use == AS_ARGUMENTS
             ? value->numbers > 0 && (next.starts_line || !snl_is_at(&next, " ( -> to "))
             : ends_expression(&next, value)) &&
        (use != AS_STRAY || value->numbers >= 4)) {
        reader->lexer = next;
        return value;
    }
    reader->has_failed |= is_damaged && (use == AS_DATA || use == AS_ARGUMENTS);
    reader->wasted += (size_t)(next.at - reader->lexer.at);
    if (reader->wasted > FREE_WASTE + tree->text.size && !reader->has_failed) {
        reader->has_failed = !snl_fail(
            tree->call,
            "line %u: too many brackets are open; import just the part that has the board",
            reader->lexer.line);
    }
    snl_rewind(tree->call, before);
    *tree = reader->has_failed ? *tree : tree_before;
    return NULL;
}

// Whether a bracket is at the lexer, and opens data rather than a block of code or an expression.
static bool opens_data(const snl_lexer *lexer) {
    snl_lexer first = *lexer;
    uint32_t open = 0;
    while (open <= SNL_MAX_NESTING && snl_accept(&first, " ( [ { ")) {
        open++;
    }
    if (!open || first.kind != SNL_LEX_WORD || snl_is_at(&first, SNL_NULLS)) {
        return open && (first.kind != SNL_LEX_MARK || open > 1);
    }
    const snl_lexer second = snl_peek(&first);
    return first.before[-1] == '{' && snl_is_at(&second, " : ") && !snl_is_at(&first, keywords);
}

// `snakes[16] = 6` is a pair, with `index` at the bracket.
static snl_node *with_index(snl_lexer *index, snl_node *value) {
    if (!snl_accept(index, " [ ") || index->kind != SNL_LEX_NUMBER ||
        value->form == SNL_FORM_GROUP) {
        return value;
    }
    snl_node *pair = snl_new_node(index->tree, SNL_FORM_GROUP, value->text, value->line);
    if (pair && snl_adopt(pair, snl_take_token(index, SNL_FORM_NUMBER)) &&
        snl_accept(index, " ] ") && snl_is_at(index, " = ")) {
        snl_adopt(pair, value);
        return pair;
    }
    return value;
}

static bool opens_two_numbers(const snl_lexer *lexer) {
    snl_lexer next = snl_peek(lexer);
    const bool has_first = next.kind == SNL_LEX_NUMBER;
    snl_advance(&next);
    const bool has_second = snl_accept(&next, " , ") && next.kind == SNL_LEX_NUMBER;
    snl_advance(&next);
    return has_first && has_second && snl_is_at(&next, " ) ");
}

// Reads the arguments of a call, if it adds jumps. To miss one call among others would give a wrong
// board, so two numbers in a statement about jumps need less: `snakes.put(16, 6).put(47, 26)`,
// `addLongSnake(98, 22)`, `Snake a(16, 6)`.
static snl_node *read_call(program_reader *reader, const snl_lexer *name, snl_words words,
                           snl_string method) {
    const snl_words verb = snl_words_of(method);
    const snl_words adding = SNL_WORDS_KINDS | SNL_WORD_ADD;
    const bool makes_the_game =
        (verb & (SNL_WORDS_BOTH_KINDS | SNL_WORD_ADD)) == SNL_WORDS_BOTH_KINDS;
    const bool is_plain_call = (words & SNL_WORDS_KINDS) && snl_only_words(verb, adding) &&
                               !makes_the_game &&
                               ((verb & SNL_WORD_ADD) || name->starts_line || *method.bytes <= 'Z');
    const bool is_variable = name->kind == SNL_LEX_WORD &&
                             (method.size == 1 || snl_is_digit(method.bytes[method.size - 1]));
    const bool is_chained = verb == SNL_WORD_ADD && method.bytes == name->at;
    const bool is_like_adding =
        (verb & SNL_WORD_ADD) &&
        snl_has_just(verb, SNL_WORDS_KINDS,
                     SNL_WORD_ADD | SNL_WORD_UNKNOWN | SNL_WORD_TO | SNL_WORDS_WHOSE);
    const bool is_likely_call = reader->subject && (is_variable || is_chained || is_like_adding) &&
                                opens_two_numbers(&reader->lexer);
    snl_node *value = is_plain_call || is_likely_call ? try_literal(reader, AS_ARGUMENTS) : NULL;
    if (value) { // any object may have the method
        value->words |= is_plain_call ? words & ~SNL_WORD_UNKNOWN : reader->subject;
    }
    return value;
}

// `(16, 6), (98, 78)` is one list, though it has no brackets of its own.
static snl_node *with_further_pairs(program_reader *reader, snl_node *first) {
    snl_node *list = NULL;
    while (snl_is_at(&reader->lexer, " , ")) {
        const snl_lexer next = snl_peek(&reader->lexer);
        if (!snl_is_at(&next, " ( ") || !opens_two_numbers(&next)) {
            break;
        }
        if (!list && (list = snl_new_node(next.tree, SNL_FORM_GROUP, first->text, first->line))) {
            snl_adopt(list, first);
        }
        reader->lexer = next;
        if (!list || !snl_adopt(list, try_literal(reader, AS_DATA))) {
            return snl_new_node(next.tree, SNL_FORM_CODE, first->text, first->line);
        }
    }
    return list ? list : first;
}

// Reads what follows a name, if that gives the name a value.
static snl_node *read_named_value(program_reader *reader, const snl_lexer *name, snl_words words,
                                  snl_string last_part) {
    snl_lexer *lexer = &reader->lexer;
    snl_lexer after_name = *lexer;
    const bool names_jumps = words & SNL_WORDS_KINDS;
    if (snl_is_at(lexer, " ( ")) {
        return read_call(reader, name, words, last_part);
    }
    if (snl_is_at(name, keywords) && snl_is_at(lexer, " : { ")) {
        return NULL;
    }
    const bool is_assigned = skip_to_value(lexer);
    if (!is_assigned && !snl_accept(lexer, " : ")) { // C++ may leave the `=` out
        return snl_is_at(lexer, " { ") && opens_data(lexer) ? try_literal(reader, AS_VALUE) : NULL;
    }
    if (!is_assigned && snl_line_is_over(lexer) &&
        !snl_is_at(lexer, " ( [ { ")) { // a block of Python
        return NULL;
    }
    const bool is_data = (names_jumps || !lexer->tree->code_line) && opens_data(lexer);
    snl_node *value = try_literal(reader, is_data ? AS_DATA : AS_VALUE);
    if (!value && (is_assigned || name->starts_line)) {
        const snl_string line = snl_before(snl_glimpse(lexer, lexer->at), "\n");
        value = snl_new_node(lexer->tree, SNL_FORM_CODE, line, lexer->line);
        reader->stray_line = lexer->line;
        note_code(reader);
    }
    if (!value || !names_jumps) {
        return value;
    }
    return value->numbers == 2 ? with_further_pairs(reader, value) : with_index(&after_name, value);
}

static snl_node *read_member_statement(program_reader *reader) {
    snl_lexer *lexer = &reader->lexer;
    const bool is_macro = snl_accept(lexer, " # ") && snl_accept(lexer, " define ");
    const snl_lexer name = *lexer;
    if (name.starts_line) {
        snl_watch_line(&reader->logic, lexer);
    }
    snl_string last_part;
    const snl_string key = read_name(lexer, &last_part);
    const snl_words words = snl_key_words(lexer->tree, key);
    if (words & SNL_WORDS_KINDS) {
        reader->subject = words & SNL_WORD_LOOKS ? 0 : words & SNL_WORDS_KINDS;
    }
    reader->has_failed = !snl_watch_name(&reader->logic, lexer, key, last_part, words);
    snl_node *value = NULL;
    if (is_macro) {
        value = lexer->starts_line ? NULL : try_literal(reader, AS_VALUE);
    } else if (!lexer->starts_line && snl_is_at(lexer, " = := += |= : ( [ { ")) {
        value = read_named_value(reader, &name, words, last_part);
    }
    if (snl_set_key(lexer->tree, value, key, name.line)) {
        reader->has_failed |=
            !snl_watch_member(&reader->logic, lexer->tree, value,
                              name.at > lexer->tree->text.bytes && name.at[-1] == '.');
    }
    return value;
}

// Reads one statement, or else skips at least one token and returns NULL.
static snl_node *read_statement(program_reader *reader) {
    snl_lexer *lexer = &reader->lexer;
    const snl_lexer first = *lexer;
    if (snl_is_at(lexer, " ; ") || (first.starts_line && !snl_is_at(lexer, " . "))) {
        reader->subject = 0;
    }
    snl_node *value = NULL;
    if (first.kind == SNL_LEX_WORD || snl_is_at(lexer, " # ") ||
        (first.kind == SNL_LEX_STRING && snl_is_at((snl_lexer[]){snl_peek(lexer)}, " : = ") &&
         (first.starts_line || !first.tree->code_line))) {
        value = read_member_statement(reader);
    } else if (opens_data(lexer) &&
               (*first.at != '(' || first.starts_line || !reader->stray_line)) {
        value =
            try_literal(reader, lexer->tree->code_line || reader->stray_line ? AS_STRAY : AS_DATA);
    }
    if (lexer->at == first.at) {
        snl_advance(lexer);
    }
    if (!value && !snl_is_at(&first, " , ; ")) {
        reader->stray_line = first.line;
        first.tree->skips_numbers |= first.kind == SNL_LEX_NUMBER;
        first.tree->skips_rows |= first.kind == SNL_LEX_NUMBER && first.starts_line;
    }
    if (!value && first.kind == SNL_LEX_NUMBER) { // no type has one
        note_code(reader);
    }
    return value;
}

bool snl_read_program(snl_tree *tree) {
    program_reader reader = {.lexer = snl_lex(tree, tree->text, tree->line)};
    const bool may_be_c = tree->language == SNL_LIKE_C && !tree->is_like_rust &&
                          !snl_find(tree->text, "using System");
    reader.lexer.may_have_octal = may_be_c;
    if (tree->spliced_line && may_be_c && snl_find(tree->text, "int")) { // and so no JavaScript
        return snl_fail(tree->call,
                        "line %u: in C this comment's last \\ hides the next line; remove it",
                        tree->spliced_line);
    }
    while (reader.lexer.kind != SNL_LEX_END && !reader.has_failed) {
        if (reader.lexer.starts_line || snl_is_at(&reader.lexer, " ; ")) {
            note_code(&reader);
        }
        if (snl_adopt(tree->root, read_statement(&reader))) {
            reader.stray_line = 0;
        }
    }
    note_code(&reader);
    tree->begins_at_jumps = tree->code_line != 0;
    return !reader.has_failed;
}
