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
    // The line of the tokens just skipped, or 0. They count as skipped code unless a value is read
    // next, since they may be the type in a declaration such as `int size = 100`.
    uint32_t stray_line;
    snl_words subject; // the kinds of jump that the statement has named so far
    size_t wasted;     // bytes read as literals that proved to be none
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
    const char *keeping =
        " iter into into_iter to_vec freeze copy toMap add addSnake addLadder put ";
    if (snl_is_at(lexer, " . ")) {
        const snl_lexer method = snl_peek(lexer);
        return method.kind != SNL_LEX_WORD || method.starts_line || snl_is_at(&method, keeping);
    }
    return snl_line_is_over(lexer) || snl_is_at(lexer, " , ; ) ] } ") ||
           (value->form == SNL_FORM_GROUP && lexer->kind == SNL_LEX_WORD &&
            !snl_is_at(lexer, " if for "));
}

typedef enum literal_use {
    AS_VALUE,     // must be all of its expression
    AS_DATA,      // the same, and bad syntax in it fails the whole text
    AS_ARGUMENTS, // of a call that adds a jump: must have a number, and no second pair after it
    AS_STRAY,     // stands among code: must have enough numbers for two jumps
} literal_use;

// Reads a literal. On failure it returns NULL, leaves the lexer where it was and frees what it
// took. The caller then reads the same bytes again, so the total of bytes wasted in this way has a
// limit, which keeps the time linear.
static snl_node *try_literal(program_reader *reader, literal_use use) {
    enum { FREE_WASTE = 1 << 20 };
    snl_lexer next = reader->lexer;
    snl_tree *tree = next.tree;
    const snl_tree tree_before = *tree;
    const snl_mark before = snl_mark_now(tree->call);
    bool is_damaged = false;
    snl_node *value = next.kind == SNL_LEX_NUMBER ? snl_read_numbers(&next, false)
                                                  : snl_read_literal(&next, 0, &is_damaged);
    const bool has_second = !next.starts_line && snl_is_at(&next, " ( -> to ");
    if (value &&
        (use == AS_ARGUMENTS ? value->numbers && !has_second : ends_expression(&next, value)) &&
        (use != AS_STRAY || value->numbers >= 4)) {
        reader->lexer = next;
        return value;
    }
    reader->has_failed |= is_damaged && (use == AS_DATA || use == AS_ARGUMENTS);
    reader->wasted += (size_t)(next.at - reader->lexer.at);
    if (reader->wasted > FREE_WASTE + tree->text.size && !reader->has_failed) {
        reader->has_failed = !snl_refuse(tree->call, "line %u: too many brackets are open; %s",
                                         reader->lexer.line, "import just the board");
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

// Turns `snakes[16] = 6` into the pair (16, 6). `index` is the lexer just after the name. Returns
// `value` itself if the statement is not of that form.
static snl_node *with_index(snl_lexer index, snl_node *value, bool names_jumps) {
    const bool has_number = snl_accept(&index, " [ ") && index.kind == SNL_LEX_NUMBER;
    snl_lexer next = snl_peek(&index);
    const bool is_indexed = has_number && snl_accept(&next, " ] ") && snl_is_at(&next, " = ");
    const bool is_pair = is_indexed && names_jumps && value->form != SNL_FORM_GROUP;
    snl_node *pair = is_pair ? snl_new_node(index.tree, SNL_FORM_GROUP, value->text, 0) : NULL;
    if (pair && snl_adopt(pair, snl_take_token(&index, SNL_FORM_NUMBER))) {
        snl_adopt(pair, value);
    }
    (pair ? pair : value)->is_indexed = is_indexed;
    return pair ? pair : value;
}

static bool opens_two_numbers(const snl_lexer *lexer) {
    snl_lexer next = snl_peek(lexer);
    const bool has_first = next.kind == SNL_LEX_NUMBER;
    snl_advance(&next);
    const bool has_second = snl_accept(&next, " , ") && next.kind == SNL_LEX_NUMBER;
    snl_advance(&next);
    return has_first && has_second && snl_is_at(&next, " ) ] ");
}

// Reads the arguments of a call, if it adds jumps, as `addSnake(16, 6)` does. To miss one call
// among others would give a wrong board. So a less clear call also counts, if its arguments are two
// numbers and its statement names a kind of jump. Examples are `addLongSnake(98, 22)`,
// `Snake a(16, 6)` and the second `put` in `snakes.put(16, 6).put(47, 26)`.
static snl_node *read_call(program_reader *reader, const snl_lexer *name, snl_words words,
                           snl_string method) {
    const snl_words verb = snl_words_of(method);
    const snl_words adding = SNL_WORDS_KINDS | SNL_WORD_ADD;
    const bool makes_the_game =
        (verb & (SNL_WORDS_BOTH_KINDS | SNL_WORD_ADD)) == SNL_WORDS_BOTH_KINDS;
    const bool is_plain_call = (words & SNL_WORDS_KINDS) && snl_only_words(verb, adding) &&
                               !makes_the_game &&
                               ((verb & SNL_WORD_ADD) || name->starts_line || *method.bytes <= 'Z');
    const bool is_variable = name->kind == SNL_LEX_WORD && !reader->logic.receiver.size &&
                             (method.size == 1 || snl_is_digit(method.bytes[method.size - 1]));
    const bool is_chained = verb == SNL_WORD_ADD && method.bytes == name->at;
    const snl_words others = SNL_WORD_ADD | SNL_WORD_UNKNOWN | SNL_WORD_TO | SNL_WORDS_WHOSE;
    const bool is_like_adding =
        (verb & SNL_WORD_ADD) && snl_has_just(verb, SNL_WORDS_KINDS, others);
    const bool is_likely_call = reader->subject && (is_variable || is_chained || is_like_adding) &&
                                opens_two_numbers(&reader->lexer);
    snl_node *value = is_plain_call || is_likely_call ? try_literal(reader, AS_ARGUMENTS) : NULL;
    if (value) { // unknown words are dropped, since the object may have any name
        value->words |= is_plain_call ? words & ~SNL_WORD_UNKNOWN : reader->subject;
    }
    return value;
}

// Notes the rest of the statement as skipped code, and returns it as a node of SNL_FORM_CODE.
static snl_node *note_expression(program_reader *reader, const snl_lexer *at) {
    reader->stray_line = at->line;
    note_code(reader);
    const snl_string line = snl_before(snl_glimpse(snl_between(at->at, at->end)), ";");
    return snl_new_node(at->tree, SNL_FORM_CODE, line, at->line);
}

// Reads what follows a name, if that gives the name a value.
static snl_node *read_named_value(program_reader *reader, const snl_lexer *name, snl_words words,
                                  snl_string last_part) {
    snl_lexer *lexer = &reader->lexer;
    const snl_lexer after_name = *lexer;
    const bool names_jumps = words & SNL_WORDS_KINDS;
    if (snl_is_at(lexer, " ( ")) {
        return read_call(reader, name, words, last_part);
    }
    const bool ends_condition = reader->logic.block_line == name->line && snl_is_at(lexer, " : ");
    if (ends_condition || (snl_is_at(name, keywords) && snl_is_at(lexer, " : { "))) {
        return NULL;
    }
    const bool is_assigned = skip_to_value(lexer);
    if (!is_assigned && !snl_accept(lexer, " : ")) { // C++ may leave the `=` out
        return snl_is_at(lexer, " { ") && opens_data(lexer) ? try_literal(reader, AS_VALUE) : NULL;
    }
    if (!is_assigned && snl_line_is_over(lexer) && !snl_is_at(lexer, " ( [ { ")) {
        return NULL; // a block of Python
    }
    const bool is_data = (names_jumps || !lexer->tree->code_line) && opens_data(lexer);
    const snl_lexer start = *lexer;
    snl_node *value = try_literal(reader, is_data ? AS_DATA : AS_VALUE);
    // `Snakes: (16, 6), (98, 78)` has no brackets round its pairs. It counts as code here, so that
    // it is read as a plain line and not as just its first pair.
    const snl_lexer next = snl_peek(lexer);
    const bool has_more = value && names_jumps && snl_is_at(lexer, " , ; ") &&
                          snl_is_at(&next, " ( [ ") && opens_two_numbers(&next);
    if (has_more || (!value && (is_assigned || name->starts_line))) {
        value = note_expression(reader, &start);
    }
    lexer->tree->is_program |= is_assigned;
    return value ? with_index(after_name, value, names_jumps) : NULL;
}

static snl_node *read_member_statement(program_reader *reader) {
    snl_lexer *lexer = &reader->lexer;
    const bool is_macro = snl_accept(lexer, " # ") && snl_accept(lexer, " define ");
    const snl_lexer name = *lexer;
    snl_string last_part;
    const snl_string key = read_name(lexer, &last_part);
    const snl_words words = snl_key_words(lexer->tree, key);
    if (words & SNL_WORDS_KINDS) {
        reader->subject = words & SNL_WORD_LOOKS ? 0 : words & SNL_WORDS_KINDS;
    }
    // What follows a class's name is its base or its body, and not a value.
    const bool is_class = snl_is_one_of(reader->logic.previous, " class struct ");
    reader->has_failed = !snl_watch_name(&reader->logic, lexer, key, last_part, words);
    const bool is_call = snl_is_at(lexer, " ( ") && !is_macro;
    snl_node *value = NULL;
    if (is_macro && !lexer->starts_line) {
        value = try_literal(reader, AS_VALUE);
        value = value ? value : note_expression(reader, lexer);
    } else if (!lexer->starts_line && !is_class && snl_is_at(lexer, " = := += |= : ( [ { ")) {
        value = read_named_value(reader, &name, words, last_part);
    }
    if (value && snl_set_key(lexer->tree, value, key, name.line)) {
        const bool is_argument = !name.starts_line && strchr("(,", name.before[-1]);
        value->is_local = snl_is_one_of(key, " size ") && (reader->logic.indent || is_argument);
        lexer->tree->is_program |= is_macro || is_call;
        snl_watch_value(&reader->logic, lexer, value, is_call);
    }
    return value;
}

// Reads one statement, or else skips at least one token and returns NULL.
static snl_node *read_statement(program_reader *reader) {
    snl_lexer *lexer = &reader->lexer;
    const snl_lexer first = *lexer;
    const bool begins = snl_is_at(lexer, " ; ") || (first.starts_line && !snl_is_at(lexer, " . "));
    const bool goes_on = first.before > first.tree->text.bytes && strchr("(,", first.before[-1]);
    reader->subject *= !begins;
    snl_watch_token(&reader->logic, lexer, begins && !goes_on);
    snl_node *value = NULL;
    if (first.kind == SNL_LEX_WORD || snl_is_at(lexer, " # ") ||
        (first.kind == SNL_LEX_STRING && snl_is_at((snl_lexer[]){snl_peek(lexer)}, " : = ") &&
         (first.starts_line || !first.tree->code_line))) {
        value = read_member_statement(reader);
    } else if (opens_data(lexer) &&
               (*first.at != '(' || first.starts_line || !reader->stray_line)) {
        const bool is_among_code = lexer->tree->code_line || reader->stray_line;
        value = try_literal(reader, is_among_code ? AS_STRAY : AS_DATA);
        snl_watch_value(&reader->logic, lexer, value, false);
    }
    if (lexer->at == first.at) {
        snl_advance(lexer);
    }
    reader->stray_line = value || snl_is_at(&first, " , ; ") ? reader->stray_line : first.line;
    if (first.kind == SNL_LEX_NUMBER) { // a number is no part of a type, so this is code
        first.tree->skips_numbers = true;
        first.tree->skips_rows |= first.starts_line;
        note_code(reader);
    }
    return value;
}

bool snl_read_program(snl_tree *tree) {
    program_reader reader = {.lexer = snl_lex(tree, tree->text, tree->line)};
    snl_lexer *lexer = &reader.lexer;
    lexer->may_have_octal = true;
    while (lexer->kind != SNL_LEX_END && !reader.has_failed) {
        if (lexer->starts_line || snl_is_at(lexer, " ; ")) {
            note_code(&reader);
        }
        // Rust's comments nest, and C's do not.
        tree->unclear_line =
            snl_starts_with(lexer->at, lexer->end, "*/\n") ? lexer->line : tree->unclear_line;
        if (snl_adopt(tree->root, read_statement(&reader))) {
            reader.stray_line = 0;
        }
    }
    note_code(&reader);
    tree->begins_at_jumps = tree->code_line != 0;
    tree->is_program |= tree->begins_at_jumps;
    const uint32_t line = tree->unclear_line;
    return line ? snl_refuse(tree->call,
                             "line %u: not all languages end this comment here; remove it", line)
                : !reader.has_failed;
}
