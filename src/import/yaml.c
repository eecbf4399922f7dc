#include "import/grammar.h"

typedef struct yaml_reader {
    snl_tree *tree;
    snl_string rest;
    const uint8_t *line_start;
    uint32_t line, depth;
    bool starts_line; // nothing but space is before `rest` on its line
} yaml_reader;

// Where a plain scalar ends depends on where it stands.
typedef enum yaml_context { IN_BLOCK, AS_BLOCK_KEY, IN_FLOW, IN_TUPLE, AS_FLOW_KEY } yaml_context;
static const char *const scalar_ends[] = {"", "\n", ",]}", ",]})", ":,]}"};

static snl_node *read_yaml_value(yaml_reader *reader, ptrdiff_t indent, bool has_key);

static void pass_bytes(yaml_reader *reader, size_t count) {
    for (; count--; reader->rest.size--) {
        const uint8_t byte = *reader->rest.bytes++;
        reader->starts_line = byte == '\n' || (reader->starts_line && byte <= ' ');
        reader->line += byte == '\n';
        reader->line_start = byte == '\n' ? reader->rest.bytes : reader->line_start;
    }
}

static void pass_space(yaml_reader *reader) {
    while (snl_has_at(reader->rest, 0, " \t\n#")) {
        pass_bytes(reader, *reader->rest.bytes == '#' ? snl_before(reader->rest, "\n").size : 1);
    }
}

// The current column. At the end of the text it is less than any indent, which closes every block.
static ptrdiff_t yaml_column(const yaml_reader *reader) {
    return reader->rest.size ? reader->rest.bytes - reader->line_start : -2;
}

// Whether one of these marks stands at `index`, with space after it, as in `- ` and `: `.
static bool has_indicator(snl_string text, size_t index, const char *marks) {
    return snl_has_at(text, index, marks) &&
           (index + 1 == text.size || text.bytes[index + 1] <= ' ');
}

static snl_node *read_quoted_scalar(yaml_reader *reader) {
    const snl_string rest = reader->rest;
    const uint8_t quote = *rest.bytes;
    const char *escape = quote == '"' ? "\\" : "''";
    size_t size = 1;
    while (size < rest.size &&
           (rest.bytes[size] != quote || snl_begins(snl_after(rest, size), escape))) {
        size += snl_begins(snl_after(rest, size), escape) ? 2 : 1;
    }
    if (size >= rest.size) {
        return NULL;
    }
    snl_string text = snl_between(rest.bytes + 1, rest.bytes + size);
    text = snl_spell_out(reader->tree->call, text, quote == '"' ? "\\\n" : "'\n", true);
    snl_node *node = snl_read_quoted(reader->tree, text, reader->line);
    pass_bytes(reader, size + 1);
    return node;
}

// Reads a value without quotes, which goes on over the lines that are indented beyond `indent`.
static snl_node *read_plain_scalar(yaml_reader *reader, yaml_context context, ptrdiff_t indent) {
    const yaml_reader first = *reader;
    for (yaml_reader next = first; next.rest.size;) {
        const snl_string rest = next.rest;
        if (has_indicator(rest, 0, ":") || snl_has_at(rest, 0, scalar_ends[context]) ||
            (*rest.bytes == '#' && rest.bytes[-1] <= ' ') ||
            (next.line > first.line && next.starts_line && *rest.bytes > ' ' &&
             yaml_column(&next) <= indent)) {
            break;
        }
        pass_bytes(&next, 1);
        *reader = *rest.bytes > ' ' ? next : *reader;
    }
    return snl_read_indented(reader->tree, snl_between(first.rest.bytes, reader->rest.bytes),
                             first.line, true);
}

static snl_node *read_flow(yaml_reader *reader);

static snl_node *read_inline(yaml_reader *reader, yaml_context context, ptrdiff_t indent) {
    if (snl_has_at(reader->rest, 0, "'\"")) {
        return read_quoted_scalar(reader);
    }
    // Round brackets are not YAML's, but people write pairs in them.
    const bool is_tuple = context >= IN_FLOW && snl_begins(reader->rest, "(") &&
                          snl_find(snl_before(snl_glimpse(reader->rest), ")"), ",");
    if (context != AS_BLOCK_KEY && (is_tuple || snl_has_at(reader->rest, 0, "[{"))) {
        return read_flow(reader);
    }
    return read_plain_scalar(reader, context, indent);
}

// Reads a key and its colon, or else stays put.
static snl_string read_yaml_key(yaml_reader *reader, yaml_context context) {
    yaml_reader next = *reader;
    const char *openers = context >= IN_FLOW ? "[{/(" : "[{/";
    const snl_node *key =
        snl_has_at(next.rest, 0, openers) ? NULL : read_inline(&next, context, -1);
    pass_bytes(&next, next.rest.size - snl_past_any(next.rest, " ").size);
    // `snakes = {16: 6}` and `play({size: 100})` are code.
    const snl_string bare = key && !key->is_quoted ? key->text : snl_string_of("");
    const bool is_code =
        snl_find(bare, "=") || !snl_find_any(bare, "[{") != !snl_find_any(bare, "]}");
    if (!key || next.line != reader->line || !snl_has_at(next.rest, 0, ":") || is_code) {
        return (snl_string){.bytes = NULL};
    }
    pass_bytes(&next, 1);
    *reader = next;
    return key->text;
}

// Anchors and tags say nothing about a value.
static void pass_properties(yaml_reader *reader) {
    for (pass_space(reader);
         snl_has_at(reader->rest, 0, "&!") && (!reader->starts_line || reader->depth);
         pass_space(reader)) {
        pass_bytes(reader, snl_before_any(reader->rest, " \n").size);
    }
}

static snl_node *open_collection(yaml_reader *reader) {
    const bool is_deep = ++reader->depth > SNL_MAX_NESTING;
    return is_deep ? NULL : snl_new_node(reader->tree, SNL_FORM_GROUP, reader->rest, reader->line);
}

static snl_node *close_collection(yaml_reader *reader, snl_node *group) {
    reader->depth--;
    if (group) {
        group->text = snl_trim(snl_between(group->text.bytes, reader->rest.bytes));
    }
    return group;
}

static snl_node *read_flow(yaml_reader *reader) {
    const bool is_map = *reader->rest.bytes == '{';
    const yaml_context context = *reader->rest.bytes == '(' ? IN_TUPLE : IN_FLOW;
    snl_node *group = open_collection(reader);
    do {
        pass_bytes(reader, 1);
        pass_space(reader);
        if (!group || snl_has_at(reader->rest, 0, "]})")) {
            break;
        }
        const uint32_t line = reader->line;
        const snl_string key = read_yaml_key(reader, is_map ? AS_FLOW_KEY : context);
        pass_properties(reader);
        snl_node *item = is_map && !key.bytes ? NULL : read_inline(reader, context, -1);
        item = key.bytes ? snl_set_key(reader->tree, item, key, line) : item;
        group = snl_adopt(group, item) ? group : NULL;
        pass_space(reader);
    } while (group && snl_has_at(reader->rest, 0, ","));
    if (!snl_has_at(reader->rest, 0, is_map ? "}" : "])")) {
        return NULL;
    }
    pass_bytes(reader, 1);
    return close_collection(reader, group);
}

// Reads a block scalar: `|` or `>`, and the lines below that are indented beyond `indent`.
static snl_node *read_block_text(yaml_reader *reader, ptrdiff_t indent) {
    snl_lines lines = {.rest = reader->rest};
    snl_take_line(&lines);
    const uint8_t *start = snl_end_of(lines.text);
    const uint8_t *end = start;
    while (snl_take_line(&lines) && (!lines.text.size || (ptrdiff_t)lines.indent > indent)) {
        end = snl_end_of(lines.text);
    }
    snl_node *node = snl_read_indented(reader->tree, snl_between(start, end), reader->line,
                                       *reader->rest.bytes == '>');
    pass_bytes(reader, (size_t)(end - reader->rest.bytes));
    reader->tree->is_certain = true;
    return node;
}

// Reads the entries that start in this column: all with dashes, or all with keys.
static snl_node *read_block(yaml_reader *reader, bool has_dashes) {
    const ptrdiff_t column = yaml_column(reader);
    snl_node *group = open_collection(reader);
    while (group && yaml_column(reader) == column &&
           has_indicator(reader->rest, 0, "-") == has_dashes) {
        const uint32_t line = reader->line;
        pass_bytes(reader, has_dashes);
        const snl_string key =
            has_dashes ? (snl_string){.bytes = NULL} : read_yaml_key(reader, AS_BLOCK_KEY);
        snl_node *entry =
            has_dashes || key.bytes ? read_yaml_value(reader, column, !has_dashes) : NULL;
        pass_space(reader);
        if (!snl_adopt(group, has_dashes ? entry : snl_set_key(reader->tree, entry, key, line)) ||
            (reader->rest.size && !reader->starts_line)) {
            return NULL;
        }
    }
    return close_collection(reader, group);
}

// The value after a dash or a key that stands in column `indent`.
static snl_node *read_yaml_value(yaml_reader *reader, ptrdiff_t indent, bool has_key) {
    const uint32_t line = reader->line;
    pass_properties(reader);
    const bool has_dash = has_indicator(reader->rest, 0, "-");
    const bool is_below = reader->line > line;
    if (!snl_spend(reader->tree->call, SNL_STEPS_PER_NODE)) {
        return NULL;
    }
    if (!reader->rest.size || (is_below && yaml_column(reader) + (has_key && has_dash) <= indent)) {
        return snl_new_node(reader->tree, SNL_FORM_NULL, snl_first_bytes(reader->rest, 0), line);
    }
    if ((is_below || !has_key) &&
        (has_dash || read_yaml_key((yaml_reader[]){*reader}, AS_BLOCK_KEY).bytes)) {
        return read_block(reader, has_dash);
    }
    const bool is_text = snl_has_at(reader->rest, 0, "|>");
    return is_text ? read_block_text(reader, indent) : read_inline(reader, IN_BLOCK, indent);
}

bool snl_read_yaml(snl_tree *tree) {
    yaml_reader reader = {tree, tree->text, tree->text.bytes, tree->line, .starts_line = true};
    pass_space(&reader);
    const snl_string title = snl_before(reader.rest, "\n");
    if (title.size && !snl_find_any(title, SNL_DIGITS ":=-[{\"'") &&
        !(snl_words_of(title) & SNL_WORDS_ENDS)) {
        tree->prose_line = reader.line;
        pass_bytes(&reader, title.size);
    }
    snl_node *document = read_yaml_value(&reader, -1, false);
    pass_space(&reader);
    if (!document || reader.rest.size || !document->first) {
        return false;
    }
    // `- Snakes:` and `- Ladders:` are two bullets of one board, and not a list of two boards.
    snl_words kinds = 0;
    for (const snl_node *item = document->first; item; item = item->next) {
        const bool is_bullet =
            !item->key.bytes && item->count == 1 && !(kinds & item->first->words);
        kinds |= is_bullet ? snl_kind_of(item->first->words, 0) : SNL_WORD_UNKNOWN;
    }
    for (snl_node *item = document->first; kinds == SNL_WORDS_BOTH_KINDS && item;
         item = item->next) {
        snl_adopt(tree->root, item->first);
    }
    // Lines such as `16: 6` and `- 16 6` are valid YAML, but are left to lines.c. Their comments
    // may be titles that divide two boards, and YAML would ignore those.
    const snl_node *first = document->first;
    const bool is_sure = snl_has_word_key(first) || !snl_has_at(first->text, 0, "-" SNL_DIGITS) ||
                         snl_has_at(document->text, 0, "[{") ||
                         (first->key.bytes && tree->is_in_stream);
    return tree->root->first || (is_sure && snl_adopt(tree->root, document));
}
