#include "import/literal.h"

#include "import/board.h"

snl_node *snl_read_numbers(snl_lexer *lexer, bool over_lines) {
    snl_node *first = snl_take_token(lexer, SNL_FORM_NUMBER);
    snl_node *group = NULL;
    for (snl_lexer next = *lexer; first; *lexer = next) {
        while ((over_lines || !next.starts_line) && snl_accept(&next, SNL_SEPARATORS)) {
        }
        if ((next.starts_line && !over_lines) || next.kind != SNL_LEX_NUMBER) {
            return group ? group : first;
        }
        group = group ? group : snl_new_node(lexer->tree, SNL_FORM_GROUP, first->text, first->line);
        if (!group || (!group->first && !snl_adopt(group, first)) ||
            !snl_adopt(group, snl_take_token(&next, SNL_FORM_NUMBER))) {
            break;
        }
        group->text = snl_between(first->text.bytes, next.before);
    }
    return NULL;
}

snl_node *snl_read_bare(snl_tree *tree, snl_string text, uint32_t line) {
    text = snl_trim(text);
    if (snl_has_at(text, 0, "-" SNL_DIGITS)) {
        snl_lexer lexer = snl_lex(tree, text, line);
        snl_node *numbers = lexer.kind == SNL_LEX_NUMBER ? snl_read_numbers(&lexer, true) : NULL;
        snl_accept(&lexer, " , ; . ");
        if (numbers && lexer.kind == SNL_LEX_END) {
            return numbers;
        }
    }
    const bool is_null = !text.size || snl_is_one_of(text, SNL_NULLS "~ .nan ");
    return snl_new_node(tree, is_null ? SNL_FORM_NULL : SNL_FORM_TEXT, text, line);
}

snl_node *snl_read_indented(snl_tree *tree, snl_string text, uint32_t line, bool joins_lines) {
    snl_node *node = snl_read_bare(tree, text, line);
    if (node && node->form == SNL_FORM_TEXT) {
        node->text = snl_spell_out(tree->call, node->text, "\n", joins_lines);
    }
    return node;
}

snl_node *snl_read_quoted(snl_tree *tree, snl_string text, uint32_t line) {
    snl_node *node = snl_read_bare(tree, text, line);
    if (node) {
        node->form = node->form == SNL_FORM_NULL ? SNL_FORM_TEXT : node->form;
        node->text = text;
        node->is_quoted = true;
    }
    return node;
}

static bool is_at_quoted_key(const snl_lexer *lexer) {
    return lexer->kind == SNL_LEX_STRING && snl_is_at((snl_lexer[]){snl_peek(lexer)}, " : ");
}

// Joins strings that stand side by side, as Python does. Strings with no space between them are not
// joined, since 'it''s' is YAML's way to write a quote.
static snl_node *read_string(snl_lexer *lexer, bool may_join) {
    snl_string text = snl_token_meaning(lexer);
    const uint32_t line = lexer->line;
    snl_buffer joined = {.call = lexer->tree->call};
    for (snl_advance(lexer); may_join && lexer->kind == SNL_LEX_STRING &&
                             lexer->at > lexer->before && !is_at_quoted_key(lexer);
         snl_advance(lexer)) {
        const snl_string more = snl_token_meaning(lexer);
        snl_buffer_reserve(&joined, more.size + 1);
        snl_buffer_add(&joined, text.bytes, joined.size ? 0 : text.size);
        snl_buffer_add(&joined, more.bytes, more.size);
        text = joined.data ? (snl_string){.bytes = joined.data, .size = joined.size} : text;
    }
    return snl_read_quoted(lexer->tree, text, line);
}

snl_string snl_skip_to(snl_lexer *lexer, const char *stops) {
    const uint8_t *start = lexer->at;
    for (uint32_t open = 0; lexer->kind != SNL_LEX_END; snl_advance(lexer)) {
        if (!open && snl_is_at(lexer, stops)) {
            break;
        }
        open += *lexer->at == '(' || *lexer->at == '[' || *lexer->at == '{';
        open -= open && (*lexer->at == ')' || *lexer->at == ']' || *lexer->at == '}');
    }
    return snl_between(start, lexer->before > start ? lexer->before : start);
}

snl_string snl_read_item_key(snl_lexer *lexer) {
    snl_lexer key = *lexer;
    const bool in_brackets = snl_accept(&key, " [ ");
    snl_accept(&key, " . : ");
    snl_lexer next = key.kind == SNL_LEX_MARK ? key : snl_peek(&key);
    const bool is_key = key.kind != SNL_LEX_MARK && (!in_brackets || snl_accept(&next, " ] ")) &&
                        snl_accept(&next, lexer->tree->is_toml ? " = " : " : = => -> to ");
    *lexer = is_key ? next : *lexer;
    return is_key ? snl_token_meaning(&key) : (snl_string){.bytes = NULL};
}

// The kind of a list such as `[Snake(16, 6), Snake(98, 78)]`, if all its items have one; or 0.
static snl_words kind_of_items(const snl_node *list) {
    snl_words kind = list->first ? SNL_WORDS_BOTH_KINDS : 0;
    for (const snl_node *item = list->first; item; item = item->next) {
        kind &= item->key.bytes || (item->words & SNL_WORD_PLURAL) ? 0 : item->words;
    }
    return kind ? kind | SNL_WORD_PLURAL : 0;
}

static snl_node *read_group_item(snl_lexer *lexer, uint32_t depth, bool *is_damaged) {
    const uint32_t line = lexer->line;
    const snl_string key = snl_read_item_key(lexer);
    const snl_lexer first = *lexer;
    snl_node *item = lexer->kind == SNL_LEX_STRING ? read_string(lexer, key.bytes)
                                                   : snl_read_literal(lexer, depth, is_damaged);
    if (item && snl_accept(lexer, " as ")) { // as const
        snl_advance(lexer);
    }
    // A comma may be missing at the end of a line, between groups, or before a key.
    const bool is_complete =
        item && (snl_is_at(lexer, " , ; ) ] } ") || is_at_quoted_key(lexer) ||
                 (lexer->kind == SNL_LEX_MARK
                      ? (item->first || lexer->starts_line) && snl_is_at(lexer, " ( [ { ")
                      : lexer->starts_line));
    if (!is_complete && !*is_damaged) {
        const uint8_t *end = snl_end_of(snl_skip_to(lexer, " , ; ) ] } "));
        end = lexer->before > first.at ? lexer->before : end;
        item = snl_new_node(lexer->tree, SNL_FORM_CODE, snl_between(first.at, end), first.line);
    }
    if (item && !key.bytes) {
        item->words |= kind_of_items(item);
    }
    return key.bytes ? snl_set_key(lexer->tree, item, key, line) : item;
}

// Leaves the rest of a group as text, so that its boards can be read one at a time.
static snl_node *defer_items(snl_lexer *lexer) {
    snl_tree *tree = lexer->tree;
    const snl_lexer first = *lexer;
    lexer->end = snl_end_of(tree->text);
    snl_node *rest =
        snl_new_node(tree, SNL_FORM_DEFERRED, snl_skip_to(lexer, " ) ] } "), first.line);
    const size_t size = rest ? rest->text.size : 0;
    tree->deferred_size += size;
    lexer->end = (size_t)(lexer->end - first.end) > size ? first.end + size : lexer->end;
    return rest;
}

static snl_node *read_group(snl_lexer *lexer, uint32_t depth, bool *is_damaged) {
    enum { DEFER_AFTER = 1 << 16 };
    const uint8_t *opener = lexer->at;
    const char *closer = *opener == '(' ? " ) " : *opener == '[' ? " ] " : " } ";
    snl_call *call = lexer->tree->call;
    snl_node *group = snl_take_token(lexer, SNL_FORM_GROUP);
    if (!group || ++depth > SNL_MAX_NESTING) {
        *is_damaged = group && !snl_refuse_depth(call, group->line);
        return NULL;
    }
    for (uint32_t boards_in_a_row = 0; !snl_accept(lexer, closer);) {
        if (lexer->kind == SNL_LEX_END || snl_is_at(lexer, " ) ] } ")) {
            *is_damaged = !snl_refuse(call, "line %u: this '%c' is never closed; add its '%c'",
                                      group->line, *opener, closer[1]);
            return NULL;
        }
        if (!snl_adopt(group, boards_in_a_row > 1 ? defer_items(lexer)
                                                  : read_group_item(lexer, depth, is_damaged))) {
            return NULL;
        }
        const bool is_long = lexer->at - opener > DEFER_AFTER;
        boards_in_a_row =
            is_long && snl_is_board(lexer->tree, group->last) ? boards_in_a_row + 1 : 0;
        snl_accept(lexer, " , ; ");
    }
    group->text = snl_between(opener, lexer->before);
    return group;
}

// With the lexer just inside `[]`, `[2]`, `[int]` or `()`, steps out. Returns whether those
// brackets are part of a type, as in `int[] {`, and not the value itself.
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

// Reads a group, which may have a type or a function's name before it. A call is read as the group
// of its arguments only if it is to a constructor, or to a function whose name has only known
// words. So `Snake(16, 6)` is a pair, but `randint(1, 6)` is not.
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
    // With a space before the bracket, as in `Level (2)`, this may be YAML's text and no literal.
    lexer->tree->has_code |= name.bytes && lexer->at > lexer->before;
    snl_node *group = read_group(lexer, depth, is_damaged);
    // `make_snakes(50, 10)` computes several snakes from its arguments, so it is no literal.
    // `make_snake(50, 10)` is one snake.
    const bool makes_several = is_call && is_function && (words & SNL_WORDS_KINDS) &&
                               (words & (SNL_WORD_ADD | SNL_WORD_PLURAL)) == SNL_WORD_PLURAL;
    if (!group || (makes_several && !(group->first && group->first->first))) {
        return NULL;
    }
    // A mere wrapper is dropped for the one value inside it, as in `dict({...})`, C++'s
    // `{{{16, 6}}}` and Java's `new HashMap<>() {{ ... }}`.
    const snl_node *only = group->count == 1 && !group->first->key.bytes ? group->first : NULL;
    const bool has_double_braces = only && only->first && !memcmp(lexer->before - 2, "}}", 2) &&
                                   (only->first->first || snl_find(only->text, ";"));
    group = only && (is_call || has_double_braces) ? group->first : group;
    if (group->form == SNL_FORM_GROUP && !group->is_quoted && (name.bytes || group != only)) {
        group->text = snl_between(start, lexer->before);
    }
    const bool is_one_jump = (snl_kind_of(words, 0) ? group->numbers >= 2 : group->numbers == 2) &&
                             !group->first->first &&
                             snl_only_words(words, SNL_WORDS_KINDS | SNL_WORD_ADD);
    group->words |= is_one_jump ? words & SNL_WORDS_KINDS : 0;
    return group;
}

snl_node *snl_read_literal(snl_lexer *lexer, uint32_t depth, bool *is_damaged) {
    if (lexer->kind == SNL_LEX_NUMBER) {
        return snl_take_token(lexer, SNL_FORM_NUMBER);
    }
    if (snl_is_at(lexer, SNL_NULLS "true True false False ")) {
        return snl_take_token(lexer, snl_is_at(lexer, SNL_NULLS) ? SNL_FORM_NULL : SNL_FORM_TEXT);
    }
    const bool is_string = lexer->kind == SNL_LEX_STRING;
    return is_string ? read_string(lexer, false) : read_typed_group(lexer, depth, is_damaged);
}
