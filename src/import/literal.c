#include "import/literal.h"

#include "json/cursor.h"

static snl_node *node_of_token(snl_lexer *lexer, snl_form form) {
    snl_node *node = snl_new_node(lexer->tree, form, snl_token_text(lexer), lexer->line);
    if (node && form == SNL_FORM_NUMBER) {
        node->whole = snl_token_whole(lexer);
    }
    snl_advance(lexer);
    return node;
}

snl_node *snl_read_numbers(snl_lexer *lexer) {
    snl_node *first = node_of_token(lexer, SNL_FORM_NUMBER);
    snl_node *group = NULL;
    while (first) {
        snl_lexer next = *lexer;
        while (!next.starts_line && snl_accept(&next, SNL_SEPARATORS)) {
        }
        if (next.starts_line || next.kind != SNL_LEX_NUMBER) {
            return group ? group : first;
        }
        if (!group &&
            (group = snl_new_node(lexer->tree, SNL_FORM_GROUP, first->text, first->line))) {
            snl_adopt(group, first);
        }
        if (!group || !snl_adopt(group, node_of_token(&next, SNL_FORM_NUMBER))) {
            break;
        }
        *lexer = next;
        group->text = snl_string_between(first->text.bytes, lexer->before);
    }
    return NULL;
}

// A string of nothing but numbers, such as "16" or "16-6", is read as those.
static snl_node *read_string(snl_lexer *lexer) {
    const snl_string text = snl_token_text(lexer);
    snl_lexer inside = snl_lex(lexer->tree, text, lexer->line);
    snl_node *node = inside.kind == SNL_LEX_NUMBER ? snl_read_numbers(&inside) : NULL;
    if (!node || inside.before != inside.end) {
        node = snl_new_node(lexer->tree, SNL_FORM_TEXT, text, lexer->line);
    }
    if (node) {
        node->text = text;
        node->is_quoted = true;
    }
    snl_advance(lexer);
    return node;
}

static snl_node *damaged(const snl_lexer *lexer, bool *is_damaged, const char *problem) {
    *is_damaged = true;
    snl_fail(lexer->tree->call, "line %u: %s", lexer->line, problem);
    return NULL;
}

static snl_node *nested_too_deeply(const snl_lexer *lexer, bool *is_damaged) {
    return damaged(
        lexer, is_damaged,
        snl_message_of("the text is nested too deeply; the limit is %d levels", SNL_MAX_NESTING)
            .text);
}

// Passes over the rest of an item, which began at `first`.
static snl_node *skip_code(snl_lexer *lexer, const snl_lexer *first, uint32_t depth,
                           bool *is_damaged) {
    for (uint32_t open = 0;
         lexer->kind != SNL_LEX_END && (open || !snl_is_at(lexer, " , ; ) ] } "));
         snl_advance(lexer)) {
        open += snl_is_at(lexer, " ( [ { ");
        open -= snl_is_at(lexer, " ) ] } ");
        if (depth + open > SNL_MAX_NESTING) {
            return nested_too_deeply(lexer, is_damaged);
        }
    }
    const uint8_t *end = lexer->before > first->at ? lexer->before : first->at;
    return snl_new_node(lexer->tree, SNL_FORM_CODE, snl_string_between(first->at, end),
                        first->line);
}

// Steps over `key:`, `key =`, `key =>`, `key to`, `.key =`, `:key =>` or `[key] =`, if one is
// there.
static snl_string read_item_key(snl_lexer *lexer) {
    snl_lexer next = *lexer;
    const bool in_brackets = snl_accept(&next, " [ ");
    snl_accept(&next, " . : ");
    if (next.kind != SNL_LEX_MARK) {
        const snl_string key = snl_token_text(&next);
        snl_advance(&next);
        if ((!in_brackets || snl_accept(&next, " ] ")) && snl_accept(&next, " : = => -> to ")) {
            *lexer = next;
            return key;
        }
    }
    return (snl_string){.bytes = NULL};
}

static snl_node *read_group_item(snl_lexer *lexer, uint32_t depth, bool *is_damaged) {
    const uint32_t line = lexer->line;
    const snl_string key = read_item_key(lexer);
    const snl_lexer first = *lexer;
    snl_node *item = snl_read_literal(lexer, depth, is_damaged);
    if (item && snl_accept(lexer, " as ")) { // as const
        snl_advance(lexer);
    }
    // A comma may be missing at the end of a line, or between groups.
    const bool is_complete =
        item &&
        (snl_is_at(lexer, " , ; ) ] } ") || (item->first && snl_is_at(lexer, " ( [ { ")) ||
         (lexer->starts_line && (lexer->kind != SNL_LEX_MARK || snl_is_at(lexer, " ( [ { "))));
    if (!is_complete && !*is_damaged) {
        const bool has_lost_comma = item && (lexer->kind == SNL_LEX_STRING) &&
                                    snl_is_at((snl_lexer[]){snl_peek(lexer)}, " : ");
        item = has_lost_comma ? item : skip_code(lexer, &first, depth, is_damaged);
    }
    if (item && key.bytes) {
        snl_set_key(lexer->tree, item, key);
        item->line = line;
    }
    return item;
}

static snl_node *read_group(snl_lexer *lexer, uint32_t depth, bool *is_damaged) {
    if (++depth > SNL_MAX_NESTING) {
        return nested_too_deeply(lexer, is_damaged);
    }
    const snl_lexer opener = *lexer;
    const char *closer = *opener.at == '(' ? " ) " : *opener.at == '[' ? " ] " : " } ";
    snl_node *group = node_of_token(lexer, SNL_FORM_GROUP);
    while (group && !snl_accept(lexer, closer)) {
        if (lexer->kind == SNL_LEX_END || snl_is_at(lexer, " ) ] } ")) {
            return damaged(
                &opener, is_damaged,
                snl_message_of(
                    "this '%c' is never closed; the text is cut short or has lost a '%c'",
                    *opener.at, closer[1])
                    .text);
        }
        if (!snl_adopt(group, read_group_item(lexer, depth, is_damaged))) {
            return NULL;
        }
        snl_accept(lexer, " , ; ");
    }
    if (group) {
        group->text = snl_string_between(opener.at, lexer->before);
    }
    return group;
}

// With the lexer just inside `[]`, `[2]`, `[int]` or `()`, steps out. False if they end the type.
static bool skip_brackets_of_type(snl_lexer *lexer, bool is_index) {
    if (is_index && (lexer->kind == SNL_LEX_WORD || lexer->kind == SNL_LEX_NUMBER)) {
        snl_advance(lexer);
    }
    return snl_accept(lexer, " ] ) ") &&
           (snl_is_at(lexer, is_index ? " { [ " : " { ") ||
            (is_index && lexer->kind == SNL_LEX_WORD && lexer->at == lexer->before));
}

// Steps over a type or a function's name, such as `new int[][]`, `Map.of`, `vec!`, `map[int]int`
// or `new HashMap<Integer, Integer>()`. Returns its last word.
static snl_string skip_type(snl_lexer *lexer) {
    enum { MOST_TOKENS = 40 };
    snl_string name = {.bytes = NULL};
    uint32_t angles = 0;
    for (uint32_t count = 0; count < MOST_TOKENS && (!count || !lexer->starts_line); count++) {
        snl_lexer next = snl_peek(lexer);
        if (snl_is_at(lexer, " [ ( ")) {
            if (!skip_brackets_of_type(&next, *lexer->at == '[')) {
                break;
            }
        } else if (lexer->kind == SNL_LEX_WORD) {
            name = angles || snl_is_at(lexer, " new ") ? name : snl_token_text(lexer);
        } else if (!snl_is_at(lexer, angles ? " < > , :: " : " < . :: ! & % @ ")) {
            break;
        }
        angles += *lexer->at == '<';
        angles -= *lexer->at == '>';
        *lexer = next;
    }
    return name;
}

// A group with perhaps a type before it. Only constructors and functions with known names are taken
// to give what they are given: `randint(1, 6)` is no pair.
static snl_node *read_typed_group(snl_lexer *lexer, uint32_t depth, bool *is_damaged) {
    const uint8_t *start = lexer->at;
    const snl_string name = skip_type(lexer);
    const snl_words words = name.bytes ? snl_words_of(name) : 0;
    const bool is_function = name.bytes && name.bytes[0] > 'Z'; // a constructor has a capital
    const bool is_known = !is_function || !(words & SNL_WORD_UNKNOWN);
    const bool is_call = snl_is_at(lexer, " ( ");
    const bool is_index = name.bytes && snl_is_at(lexer, " [ ") && lexer->before[-1] != '!';
    if (!snl_is_at(lexer, " ( [ { ") || is_index || (is_call && !is_known)) {
        return NULL;
    }
    snl_node *group = read_group(lexer, depth, is_damaged);
    // `make_snakes(50, 10)` makes several from its numbers, where `make_snake(50, 10)` is one.
    const bool makes_several = is_call && is_function && (words & SNL_WORDS_KINDS) &&
                               !(words & SNL_WORD_ADD) && name.bytes[name.size - 1] == 's';
    if (!group || (makes_several && !(group->first && group->first->first))) {
        return NULL;
    }
    // `dict({...})` and Java's `new HashMap<>() {{ ... }}` are just what is inside.
    const snl_node *only = group->count == 1 && !group->first->key.bytes ? group->first : NULL;
    if (only && (is_call || (only->first && only->last->text.size && lexer->before[-2] == '}' &&
                             name.bytes && memchr(only->text.bytes, ';', only->text.size)))) {
        group = group->first;
    }
    if (group->form == SNL_FORM_GROUP && !group->is_quoted) {
        group->text = snl_string_between(start, lexer->before);
    }
    const bool is_one_jump = group->numbers >= 2 && !group->first->first &&
                             snl_only_words(words, SNL_WORDS_KINDS | SNL_WORD_ADD);
    group->words |= is_one_jump ? words & SNL_WORDS_KINDS : 0;
    return group;
}

snl_node *snl_read_literal(snl_lexer *lexer, uint32_t depth, bool *is_damaged) {
    if (lexer->kind == SNL_LEX_NUMBER) {
        return node_of_token(lexer, SNL_FORM_NUMBER);
    }
    if (lexer->kind == SNL_LEX_STRING) {
        return read_string(lexer);
    }
    if (snl_is_at(lexer, " null None nil NULL undefined ")) {
        return node_of_token(lexer, SNL_FORM_NULL);
    }
    if (snl_is_at(lexer, " true True false False ")) {
        return node_of_token(lexer, SNL_FORM_TEXT);
    }
    return read_typed_group(lexer, depth, is_damaged);
}
