#include "import/grammar.h"

typedef struct settings_reader {
    snl_tree *tree;
    snl_lines lines;
    snl_node *section;
    uint32_t damaged_values;
} settings_reader;

// What is in the brackets of `[name]` or `[[name]]`, if the line is that.
static snl_string section_name(snl_string line) {
    const snl_string head = snl_trim(snl_before(snl_before(line, "#"), ";"));
    const size_t brackets = snl_begins(head, "[[") ? 2 : 1;
    if (!snl_begins(head, "[") || head.size <= 2 * brackets || !snl_ends_in(head, "]")) {
        return (snl_string){.bytes = NULL};
    }
    const snl_string name =
        snl_trim(snl_between(head.bytes + brackets, snl_end_of(head) - brackets));
    const bool is_name = !snl_find_any(name, "[](),") && !snl_has_at(name, 0, "-" SNL_DIGITS);
    return is_name ? name : (snl_string){.bytes = NULL};
}

// `[a.b]` goes into the section `[a]`, which is made unless it came last.
static bool open_section(settings_reader *reader, snl_string name) {
    snl_tree *tree = reader->tree;
    snl_node *parent = tree->root;
    for (uint32_t depth = 1; name.bytes; depth++, parent = parent->last) {
        const snl_string part = depth < SNL_MAX_NESTING ? snl_before(name, ".") : name;
        name = part.size < name.size ? snl_after(name, part.size + 1) : (snl_string){.bytes = NULL};
        const bool is_open = name.bytes && parent->last && parent->last->form == SNL_FORM_GROUP &&
                             snl_same_string(parent->last->key, part);
        if (!is_open &&
            !snl_adopt(parent, snl_set_key(tree, snl_new_node(tree, SNL_FORM_GROUP, part, 0), part,
                                           reader->lines.number))) {
            return false;
        }
    }
    reader->section = parent;
    tree->is_certain = true;
    return true;
}

// In INI a value goes on over the lines that are indented further, and in .properties past a
// backslash. Takes those lines, and returns the end of the last.
static const uint8_t *take_continuation(settings_reader *reader, bool is_empty) {
    const size_t indent = reader->lines.indent;
    const bool is_ini = reader->section != reader->tree->root;
    snl_lines next = reader->lines;
    for (snl_string last = next.text; snl_take_line(&next); last = next.text) {
        const bool has_backslash =
            snl_ends_in(last, "\\") && !snl_has_at(last, last.size - 2, "\\");
        if ((!is_ini && has_backslash) ||
            ((is_ini || is_empty) && next.text.size && next.indent > indent)) {
            reader->lines = next;
        } else if (next.text.size && !snl_has_at(next.text, 0, "#;")) {
            break;
        }
    }
    return snl_end_of(reader->lines.text);
}

// A value in brackets or quotes, as in TOML, which may have lines of its own.
static snl_node *read_setting_literal(settings_reader *reader, const uint8_t *start) {
    enum { MOST_DAMAGED = 8 }; // each may be read to the end of the text
    snl_lexer lexer = snl_lex(reader->tree, snl_between(start, snl_end_of(reader->tree->text)),
                              reader->lines.number);
    bool is_damaged = false;
    snl_node *value =
        reader->damaged_values < MOST_DAMAGED ? snl_read_literal(&lexer, 1, &is_damaged) : NULL;
    if (!value ||
        !(snl_line_is_over(&lexer) || (reader->tree->is_certain && snl_is_at(&lexer, " ; ")))) {
        reader->damaged_values++;
        return NULL;
    }
    snl_take_lines_to(&reader->lines, lexer.before - 1);
    // TOML may indent its sections, and INI may go on with a note that only begins like a literal.
    snl_lines next = reader->lines;
    if (value->first == NULL && snl_take_line(&next) && !section_name(next.text).bytes) {
        take_continuation(reader, false);
    }
    return value;
}

static snl_node *read_setting_value(settings_reader *reader, snl_string text) {
    snl_tree *tree = reader->tree;
    const bool is_ini = reader->section != tree->root;
    const uint32_t line = reader->lines.number;
    if (snl_has_at(text, 0, "[{(\"'")) {
        snl_node *literal = read_setting_literal(reader, text.bytes);
        if (literal || !tree->is_certain) {
            return literal;
        }
    }
    const snl_string whole = snl_between(text.bytes, take_continuation(reader, !text.size));
    snl_node *value = snl_read_bare(tree, whole, line);
    const snl_string uncommented = snl_before(whole, " ;");
    if (value && is_ini && uncommented.size < whole.size) {
        // After one number the semicolon begins a comment. After several it may as well divide.
        snl_node *first = snl_read_bare(tree, uncommented, line);
        return first && first->first && value->first
                   ? snl_new_node(tree, SNL_FORM_TEXT, whole, line)
                   : first;
    }
    // Without a section, the text may be a program, whose values can have more data inside.
    const uint8_t *mark = snl_find_any(whole, " ([{=`");
    const bool may_be_code = !tree->is_certain && value && value->form == SNL_FORM_TEXT &&
                             (snl_has_at(whole, 0, "&%@<") ||
                              (snl_has_at(whole, 0, SNL_DIGITS) && snl_find(whole, "=")) ||
                              snl_begins(whole, "new ") || (mark && *mark != ' '));
    return may_be_code ? NULL : value;
}

static bool read_setting(settings_reader *reader) {
    snl_tree *tree = reader->tree;
    const snl_string line = reader->lines.text;
    const uint32_t number = reader->lines.number;
    const bool is_ini = reader->section != tree->root;
    const uint8_t *sign = snl_find_any(line, "=:");
    if (!sign) {
        if (is_ini && !snl_find_any(line, SNL_DIGITS "([{;")) {
            snl_skip_prose(tree, number);
            return true;
        }
        snl_node *row = is_ini ? snl_read_bare(tree, line, number) : NULL;
        return snl_adopt(reader->section, row && row->first ? row : NULL);
    }
    snl_string key = snl_trim(snl_between(line.bytes, sign));
    if (key.size > 1 && snl_has_at(key, 0, "\"'")) {
        key = snl_between(key.bytes + 1, snl_end_of(key) - 1);
    }
    const snl_string value = snl_trim(snl_between(sign + 1, snl_end_of(line)));
    const bool may_be_code = snl_find_any(key, " +|*") || snl_has_at(key, 0, SNL_DIGITS) ||
                             (*sign == ':' && snl_find_any(value, "="));
    return key.size && !snl_find_any(key, "([{<,/\"'") && (is_ini || !may_be_code) &&
           snl_adopt(reader->section,
                     snl_set_key(tree, read_setting_value(reader, value), key, number));
}

bool snl_read_settings(snl_tree *tree) {
    enum { STEPS_PER_LINE = 200 };
    settings_reader reader = {
        .tree = tree, .lines = {.rest = tree->text, .next = tree->line}, .section = tree->root};
    while (snl_take_line(&reader.lines) && snl_spend(tree->call, STEPS_PER_LINE)) {
        const snl_string line = reader.lines.text;
        const snl_string name = section_name(line);
        if (snl_begins(line, "#define")) {
            return false;
        }
        if (line.size && !snl_has_at(line, 0, "#;!") &&
            !(name.bytes ? open_section(&reader, name) : read_setting(&reader))) {
            return false;
        }
    }
    return !tree->has_conditions;
}
