// No language is parsed. The reader looks, at each token, for one of these, and else skips it:
//
//   name = value, name: Type = value, name[8][2] = value, name: value, #define name value
//   snakes.put(16, 6), addSnake(16, 6), snakes[16] = 6
//   a group that stands by itself
//   YAML's indented blocks and `- ` items, and the [sections] of INI and TOML
#include "import/statements.h"

#include "import/literal.h"
#include "json/cursor.h"

typedef struct statement_reader {
    snl_lexer lexer;
    snl_statements *read;
    uint32_t stray_line; // of tokens that are code unless they prove to be a declaration's type
    snl_words subject;   // the kinds of jump that the statement has named so far
    bool has_failed;
} statement_reader;

// Words that a colon or a brace may follow, but that name no value.
static const char keywords[] =
    " else try except finally public private protected default return Input ";

static void read_block(statement_reader *reader, snl_node *block, ptrdiff_t column, uint32_t depth);

static ptrdiff_t column_of(const snl_lexer *lexer) {
    return lexer->at - lexer->line_start;
}

static bool is_item_dash(const snl_lexer *lexer) {
    return lexer->starts_line && snl_is_at(lexer, " - ") && lexer->after < lexer->end &&
           *lexer->after <= ' ';
}

static void note_code(statement_reader *reader) {
    snl_tree *tree = reader->lexer.tree;
    tree->code_line = tree->code_line ? tree->code_line : reader->stray_line;
    reader->stray_line = 0;
}

// Reads `a`, `"a"`, `a.b`, `a::b`, `a->b` or `a-b`.
static snl_string read_name(snl_lexer *lexer, snl_string *last_part) {
    const uint8_t *start = lexer->at;
    const bool is_word = lexer->kind == SNL_LEX_WORD;
    *last_part = snl_token_text(lexer);
    for (snl_advance(lexer);
         is_word && lexer->at == lexer->before && snl_is_at(lexer, " . :: -> - ");) {
        const snl_lexer next = snl_peek(lexer);
        if (next.kind != SNL_LEX_WORD && next.kind != SNL_LEX_NUMBER) {
            break;
        }
        *last_part = snl_token_text(&next);
        *lexer = snl_peek(&next);
    }
    return is_word ? snl_string_between(start, lexer->before) : *last_part;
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

// What is not a literal is bare text, as in `name: Garden path`, if nothing in it is like code.
static snl_node *read_bare_text(statement_reader *reader, bool may_be_text) {
    snl_lexer *lexer = &reader->lexer;
    snl_lexer next = *lexer;
    while (may_be_text && !snl_line_is_over(&next) && !snl_is_at(&next, " ( [ { = ; ")) {
        snl_advance(&next);
    }
    const bool is_text = may_be_text && snl_line_is_over(&next);
    const snl_string text =
        snl_string_between(lexer->at, is_text && next.at > lexer->at ? next.before : lexer->after);
    snl_node *node =
        snl_new_node(lexer->tree, is_text ? SNL_FORM_TEXT : SNL_FORM_CODE, text, lexer->line);
    if (is_text) {
        *lexer = next;
    } else {
        reader->stray_line = lexer->line;
        note_code(reader);
    }
    return node;
}

typedef enum literal_use {
    AS_VALUE,     // must be all of its expression
    AS_DATA,      // the same, and damage to it fails the whole text
    AS_ARGUMENTS, // of a call that adds a jump: must have a number, and be whole
    AS_STRAY,     // stands among code: must have enough numbers for two jumps
} literal_use;

// Reads a literal; or else returns NULL, stays put and keeps no memory.
static snl_node *try_literal(statement_reader *reader, uint32_t depth, literal_use use) {
    snl_lexer next = reader->lexer;
    const snl_tree tree_before = *next.tree;
    const snl_mark before = snl_mark_now(next.tree->call);
    bool is_damaged = false;
    snl_node *value = next.kind == SNL_LEX_NUMBER ? snl_read_numbers(&next)
                                                  : snl_read_literal(&next, depth, &is_damaged);
    reader->has_failed |= is_damaged && (use == AS_DATA || use == AS_ARGUMENTS);
    if (value && (use == AS_ARGUMENTS ? value->numbers > 0 : ends_expression(&next, value)) &&
        (use != AS_STRAY || value->numbers >= 4)) {
        reader->lexer = next;
        return value;
    }
    snl_rewind(next.tree->call, before);
    *next.tree = tree_before;
    return NULL;
}

// Whether a bracket is at the lexer, and opens data rather than a block of code or an expression.
static bool opens_data(const snl_lexer *lexer) {
    snl_lexer first = *lexer;
    uint32_t open = 0;
    while (open <= SNL_MAX_NESTING && snl_accept(&first, " ( [ { ")) {
        open++;
    }
    if (!open || first.kind != SNL_LEX_WORD || snl_is_at(&first, " null None ")) {
        return open && (first.kind != SNL_LEX_MARK || open > 1);
    }
    const snl_lexer second = snl_peek(&first);
    return first.before[-1] == '{' && snl_is_at(&second, " : ") && !snl_is_at(&first, keywords);
}

static snl_node *read_indented(statement_reader *reader, ptrdiff_t column, uint32_t depth) {
    const snl_lexer *lexer = &reader->lexer;
    snl_node *block = snl_new_node(lexer->tree, SNL_FORM_GROUP, snl_token_text(lexer), lexer->line);
    if (block) {
        read_block(reader, block, column, depth + 1);
    }
    return block;
}

// `snakes[16] = 6` is a pair, with the lexer at the value and `index` at the bracket.
static snl_node *with_index(snl_lexer *index, snl_node *value) {
    if (!snl_accept(index, " [ ") || index->kind != SNL_LEX_NUMBER ||
        value->form == SNL_FORM_GROUP) {
        return value;
    }
    snl_node *pair = snl_new_node(index->tree, SNL_FORM_GROUP, value->text, value->line);
    if (pair && snl_adopt(pair, snl_read_numbers(index)) && snl_accept(index, " ] ") &&
        snl_is_at(index, " = ")) {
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
static snl_node *read_call(statement_reader *reader, const snl_lexer *name, snl_words words,
                           snl_string method, uint32_t depth) {
    const snl_words verb = snl_words_of(method);
    const snl_words adding = SNL_WORDS_KINDS | SNL_WORD_ADD;
    const bool is_plain_call = (words & SNL_WORDS_KINDS) && snl_only_words(verb, adding) &&
                               ((verb & SNL_WORD_ADD) || name->starts_line || *method.bytes <= 'Z');
    const bool is_variable = name->kind == SNL_LEX_WORD &&
                             (method.size == 1 || snl_is_digit(method.bytes[method.size - 1]));
    const bool is_chained = verb == SNL_WORD_ADD && method.bytes == name->at;
    const bool is_like_adding =
        (verb & SNL_WORD_ADD) && (verb & SNL_WORDS_KINDS) &&
        snl_only_words(verb, adding | SNL_WORD_UNKNOWN | SNL_WORD_TO | SNL_WORDS_WHOSE);
    const bool is_likely_call = reader->subject && (is_variable || is_chained || is_like_adding) &&
                                opens_two_numbers(&reader->lexer);
    snl_node *value =
        is_plain_call || is_likely_call ? try_literal(reader, depth, AS_ARGUMENTS) : NULL;
    if (value) { // any object may have the method
        value->words |= is_plain_call ? words & ~(snl_words)SNL_WORD_UNKNOWN : reader->subject;
    }
    return value;
}

// Reads what follows a name, if that gives the name a value.
static snl_node *read_named_value(statement_reader *reader, const snl_lexer *name, snl_words words,
                                  snl_string last_part, uint32_t depth) {
    snl_lexer *lexer = &reader->lexer;
    snl_lexer after_name = *lexer;
    const bool names_jumps = words & SNL_WORDS_KINDS;
    if (snl_is_at(lexer, " ( ")) {
        return read_call(reader, name, words, last_part, depth);
    }
    if (snl_is_at(name, keywords) && snl_is_at(lexer, " : { ")) {
        return NULL;
    }
    const bool is_assigned = skip_to_value(lexer);
    if (!is_assigned && !snl_accept(lexer, " : ")) {
        // C++ may leave the `=` out.
        return snl_is_at(lexer, " { ") && opens_data(lexer) ? try_literal(reader, depth, AS_VALUE)
                                                            : NULL;
    }
    if (snl_line_is_over(lexer) && !snl_is_at(lexer, " ( [ { new ")) {
        return depth < SNL_MAX_NESTING ? read_indented(reader, column_of(name), depth) : NULL;
    }
    const bool is_data = (names_jumps || !lexer->tree->code_line) && opens_data(lexer);
    snl_node *value = try_literal(reader, depth, is_data ? AS_DATA : AS_VALUE);
    if (!value && (is_assigned || name->starts_line)) {
        value = read_bare_text(reader, name->starts_line);
    }
    return value && names_jumps ? with_index(&after_name, value) : value;
}

static snl_node *read_member_statement(statement_reader *reader, uint32_t depth) {
    snl_lexer *lexer = &reader->lexer;
    const bool is_macro = snl_accept(lexer, " # ") && snl_accept(lexer, " define ");
    const snl_lexer name = *lexer;
    snl_string last_part;
    const snl_string key = read_name(lexer, &last_part);
    const snl_words words = snl_key_words(lexer->tree, key);
    if (words & SNL_WORDS_KINDS) {
        reader->subject = words & SNL_WORD_LOOKS ? 0 : words & SNL_WORDS_KINDS;
    }
    snl_node *value = NULL;
    if (is_macro) {
        value = lexer->starts_line ? NULL : try_literal(reader, depth, AS_VALUE);
    } else if (!lexer->starts_line && snl_is_at(lexer, " = := += |= : ( [ { ")) {
        value = read_named_value(reader, &name, words, last_part, depth);
    }
    if (value) {
        snl_set_key(lexer->tree, value, key);
        value->line = name.line;
    }
    return value;
}

// YAML's `- value`, or `- key: value` with more keys below it.
static snl_node *read_dashed_item(statement_reader *reader, uint32_t depth) {
    snl_lexer *lexer = &reader->lexer;
    const ptrdiff_t column = column_of(lexer);
    snl_advance(lexer);
    lexer->starts_line = true;
    snl_node *item = read_indented(reader, column + 1, depth);
    return item && item->count == 1 && !item->first->key.bytes ? item->first : item;
}

// Reads one statement, or else skips at least one token and returns NULL.
static snl_node *read_statement(statement_reader *reader, uint32_t depth) {
    snl_lexer *lexer = &reader->lexer;
    const snl_lexer first = *lexer;
    if (is_item_dash(lexer) && depth < SNL_MAX_NESTING) {
        return read_dashed_item(reader, depth);
    }
    if (snl_is_at(lexer, " ; ") || (first.starts_line && !snl_is_at(lexer, " . "))) {
        reader->subject = 0;
    }
    const snl_lexer second = snl_peek(lexer);
    const bool is_key = snl_is_at(&second, " : = ");
    snl_node *value = NULL;
    if (first.kind == SNL_LEX_WORD || snl_is_at(lexer, " # ") ||
        (first.starts_line && is_key && (first.kind == SNL_LEX_STRING || depth))) {
        value = read_member_statement(reader, depth);
    } else if (first.starts_line && depth && first.kind != SNL_LEX_MARK) {
        value = try_literal(reader, depth, AS_VALUE);
    } else if (opens_data(lexer) && (*first.at != '(' || first.starts_line)) {
        const bool is_data = !lexer->tree->code_line && !reader->stray_line;
        value = try_literal(reader, depth, is_data ? AS_DATA : AS_STRAY);
    }
    if (lexer->at == first.at) {
        snl_advance(lexer);
    }
    if (!value && !snl_is_at(&first, " , ; - ")) {
        reader->stray_line = first.line;
        reader->read->skipped_numbers |= first.kind == SNL_LEX_NUMBER;
        reader->read->starts_with_numbers |= first.kind == SNL_LEX_NUMBER && first.starts_line;
    }
    return value;
}

// Steps over a line `[name]` or `[[name]]`, unless it may be an attribute in a program.
static snl_string read_section_name(snl_lexer *lexer) {
    snl_lexer next = *lexer;
    if (next.starts_line && !next.tree->code_line && snl_accept(&next, " [ ")) {
        const bool is_double = snl_accept(&next, " [ ");
        const uint8_t *start = next.at;
        const bool is_name = next.kind == SNL_LEX_WORD && !snl_is_at(&next, " null None ");
        while (is_name && !snl_line_is_over(&next) && !snl_is_at(&next, " ] , [ ")) {
            snl_advance(&next);
        }
        const uint8_t *end = next.before;
        if (is_name && snl_accept(&next, " ] ") && (!is_double || snl_accept(&next, " ] ")) &&
            snl_line_is_over(&next)) {
            *lexer = next;
            return snl_string_between(start, end);
        }
    }
    return (snl_string){.bytes = NULL};
}

// Reads statements up to a section, or a line that is indented no further than `column`. A list
// may stand in the same column as its key.
static void read_block(statement_reader *reader, snl_node *block, ptrdiff_t column,
                       uint32_t depth) {
    snl_lexer *lexer = &reader->lexer;
    while (lexer->kind != SNL_LEX_END && !reader->has_failed) {
        if (lexer->starts_line) {
            note_code(reader);
            const bool is_item = is_item_dash(lexer) || lexer->kind == SNL_LEX_NUMBER;
            if (column_of(lexer) + is_item <= column ||
                read_section_name((snl_lexer[]){*lexer}).bytes) {
                return;
            }
        }
        if (snl_adopt(block, read_statement(reader, depth))) {
            reader->stray_line = 0;
        }
    }
    note_code(reader);
}

bool snl_read_statements(snl_tree *tree, snl_string text, uint32_t line, snl_statements *read) {
    statement_reader reader = {.lexer = snl_lex(tree, text, line), .read = read};
    *read = (snl_statements){.root = snl_new_node(tree, SNL_FORM_GROUP, text, reader.lexer.line)};
    if (!read->root) {
        return false;
    }
    read_block(&reader, read->root, -1, 0);
    snl_node *outer = read->root; // [a.b] goes into the last section that has no dot
    while (reader.lexer.kind != SNL_LEX_END && !reader.has_failed) {
        line = reader.lexer.line;
        const snl_string name = read_section_name(&reader.lexer);
        snl_node *section = read_indented(&reader, -1, 0);
        if (!section || !name.bytes) { // either way, the call has halted
            return false;
        }
        section->line = line;
        snl_set_key(tree, section, name);
        const bool is_inner = memchr(name.bytes, '.', name.size) != NULL;
        snl_adopt(is_inner ? outer : read->root, section);
        outer = is_inner ? outer : section;
    }
    return !reader.has_failed && !tree->call->halt;
}
