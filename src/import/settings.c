// Reads TOML, INI and .properties. Indentation means nothing in TOML, but continues a value in INI.
// Here `tree->is_certain` means that a `[section]` line has been met.
#include "import/grammar.h"

typedef struct settings_reader {
    snl_tree *tree;
    snl_lines lines;
    snl_node *section;
    uint32_t damaged_values;
} settings_reader;

// What comes before the first of `marks` that is not in a quoted part of a name.
static snl_string before_unquoted(snl_string text, const char *marks) {
    uint8_t quote = 0;
    size_t i = 0;
    for (; i < text.size && (quote || !snl_has_at(text, i, marks)); i++) {
        const bool opens = snl_has_at(text, i, "\"'") && (!i || snl_has_at(text, i - 1, ".["));
        const bool escapes = quote == '"' && text.bytes[i] == '\\';
        quote = text.bytes[i] == quote ? 0 : !quote && opens ? text.bytes[i] : quote;
        i += escapes;
    }
    return snl_first_bytes(text, i);
}

static snl_string unquoted(snl_tree *tree, snl_string name) {
    const snl_lexer lexer = snl_lex(tree, name, 0);
    return lexer.kind == SNL_LEX_STRING && lexer.after == lexer.end ? snl_token_meaning(&lexer)
                                                                    : name;
}

// Adds a section; or with no `key`, one table of a `[[name]]` array. A section's text is empty,
// which tells it from a value.
static snl_node *add_section(const settings_reader *reader, snl_node *parent, snl_string key) {
    const uint32_t line = reader->lines.number;
    snl_node *section = snl_new_node(reader->tree, SNL_FORM_GROUP, snl_string_of(""), line);
    section = key.bytes ? snl_set_key(reader->tree, section, key, line) : section;
    return parent && snl_adopt(parent, section) ? section : NULL;
}

static bool is_section(const snl_node *node) {
    return node && node->form == SNL_FORM_GROUP && !node->text.size;
}

// Returns the last section of that name, or else adds one. If the parent has very many members,
// only the last is compared, which keeps the time linear.
static snl_node *find_section(const settings_reader *reader, snl_node *parent, snl_string key) {
    enum { MOST_SEARCHED = 200 };
    snl_node *found = NULL;
    for (snl_node *at = parent->count > MOST_SEARCHED ? parent->last : parent->first; at;
         at = at->next) {
        found = is_section(at) && snl_same_string(at->key, key) ? at : found;
    }
    return found ? found : add_section(reader, parent, key);
}

// Enters a section for each leading part of a dotted name, returns the innermost, and leaves the
// rest of the name in `name`. `value` is NULL for a section's name. A key is not split after a word
// that only qualifies the next, so `winning.position` stays whole. Nor is it split before the
// number of a single jump, as in `snake.1 = 98,22`.
static snl_node *enter_sections(const settings_reader *reader, snl_string *name,
                                const snl_node *value) {
    const snl_words owners = SNL_WORDS_WHOSE | SNL_WORDS_KINDS | SNL_WORD_UNKNOWN;
    snl_node *parent = value ? reader->section : reader->tree->root;
    for (uint32_t count = 1; parent && count < SNL_MAX_NESTING / 2; count++) {
        const snl_string part = before_unquoted(*name, ". ");
        const snl_string rest = snl_after(*name, part.size + (part.size < name->size));
        if (!snl_has_at(*name, part.size, ".") || !rest.size || snl_begins(rest, " ") ||
            (value && (!snl_only_words(snl_key_words(reader->tree, part), owners) ||
                       (snl_is_flat(value) && snl_has_only(rest, SNL_DIGITS))))) {
            break;
        }
        parent = find_section(reader, parent, unquoted(reader->tree, part));
        parent =
            parent && is_section(parent->last) && !parent->last->key.bytes ? parent->last : parent;
        *name = rest;
    }
    *name = unquoted(reader->tree, *name);
    return parent;
}

// What is in the brackets of `[name]` or `[[name]]`, if the line is that and not a list of numbers.
static snl_string section_name(snl_string line) {
    const snl_string rest = snl_before_any(snl_after(line, before_unquoted(line, "]").size), "#;");
    const snl_string head = snl_trim(snl_between(line.bytes, snl_end_of(rest)));
    const size_t brackets = snl_begins(head, "[[") ? 2 : 1;
    if (!snl_begins(head, "[") || head.size <= 2 * brackets || !snl_ends_in(head, "]")) {
        return snl_first_bytes(line, 0);
    }
    const snl_string name =
        snl_trim(snl_between(head.bytes + brackets, snl_end_of(head) - brackets));
    const char *marks = snl_has_at(name, 0, "-" SNL_DIGITS) ? "=,-: "
                        : snl_find_any(name, SNL_DIGITS)    ? "=,"
                                                            : "=";
    return snl_first_bytes(name, before_unquoted(name, marks).size == name.size ? name.size : 0);
}

// A repeated `[a]` opens a new section. But `[a]` after `[a.b]` reopens the `a` that holds `b`.
static bool open_section(settings_reader *reader, snl_string name) {
    snl_node *parent = enter_sections(reader, &name, NULL);
    snl_node *found = parent ? find_section(reader, parent, name) : NULL;
    const bool is_same = !found || !found->first || is_section(found->first);
    reader->section = snl_begins(reader->lines.text, "[[")
                          ? add_section(reader, found, (snl_string){.bytes = NULL})
                      : is_same ? found
                                : add_section(reader, parent, name);
    reader->tree->is_certain = true;
    return reader->section;
}

// In INI a value goes on over the lines that are indented further, and in .properties past a
// backslash. Takes those lines, and returns the end of the last.
static const uint8_t *take_continuation(settings_reader *reader, bool is_empty) {
    const size_t indent = reader->lines.indent;
    const bool is_ini = reader->tree->is_certain;
    snl_lines next = reader->lines;
    for (snl_string last = next.text; snl_take_line(&next); last = next.text) {
        const bool has_backslash =
            snl_ends_in(last, "\\") && !snl_has_at(last, last.size - 2, "\\");
        if ((!is_ini && has_backslash) ||
            ((is_ini || is_empty) && next.text.size && next.indent > indent)) {
            reader->lines = next;
            // An indented `ladders = ...` may have been meant as a key. Noting its kind gets the
            // board refused if it proves to have no jumps of that kind.
            reader->tree->mentioned |=
                snl_key_words(reader->tree, snl_before_any(next.text, "=:")) & SNL_WORDS_BOTH_KINDS;
        } else if (next.text.size && !snl_has_at(next.text, 0, "#;")) {
            break;
        }
    }
    return snl_end_of(reader->lines.text);
}

// A value in brackets or quotes, which may have lines of its own.
static snl_node *read_setting_literal(settings_reader *reader, const uint8_t *start) {
    enum { MOST_DAMAGED = 8 }; // each may be read to the end of the text
    snl_tree *tree = reader->tree;
    snl_lexer lexer =
        snl_lex(tree, snl_between(start, snl_end_of(tree->text)), reader->lines.number);
    bool is_damaged = false;
    snl_node *value =
        reader->damaged_values < MOST_DAMAGED ? snl_read_literal(&lexer, 1, &is_damaged) : NULL;
    const bool has_comment =
        tree->is_certain && snl_is_at(&lexer, " ; ") && snl_peek(&lexer).kind != SNL_LEX_MARK;
    // Whether the value runs over several lines, which no quoted string does in INI.
    const bool is_long = lexer.before > snl_end_of(reader->lines.text);
    if (!value || !(snl_line_is_over(&lexer) || has_comment) ||
        (value->is_quoted && is_long && tree->is_certain && !tree->is_toml)) {
        reader->damaged_values++;
        return NULL;
    }
    snl_take_lines_to(&reader->lines, lexer.before - 1);
    if (!tree->is_toml && !snl_survey_list(value).jumps) { // a note may begin like a literal
        take_continuation(reader, false);
    }
    // No data format has `{16: 6}` or `(16, 6)`.
    tree->is_program |=
        !value->is_quoted && snl_find_any(snl_before_any(value->text, "\"'#"), ":(");
    return value;
}

static snl_node *read_setting_value(settings_reader *reader, snl_string text) {
    snl_tree *tree = reader->tree;
    const uint32_t line = reader->lines.number;
    if (snl_has_at(text, 0, "[{(\"'")) {
        snl_node *literal = read_setting_literal(reader, text.bytes);
        if (literal || !tree->is_certain || tree->is_toml) {
            return literal;
        }
    } else if (tree->is_toml) { // a bare value must be a number, a date or a boolean
        text = snl_past_any(snl_trim(snl_before(text, "#")), "+");
        const char *marks = snl_has_at(text, 4, "-") ? SNL_DIGITS "+-.: TZ" : SNL_DIGITS "+-._eEx";
        const bool is_valid =
            snl_has_only(text, marks) || snl_is_one_of(text, " true false inf nan ");
        return is_valid ? snl_read_bare(tree, text, line) : NULL;
    }
    const snl_string whole = snl_between(text.bytes, take_continuation(reader, !text.size));
    snl_node *value = snl_read_indented(tree, whole, line, false);
    const snl_string uncommented = snl_before(whole, " ;");
    if (value && tree->is_certain && uncommented.size < whole.size) {
        // In `120 ; squares` the semicolon begins a comment. In `16,6 ; 47,26` it may instead
        // divide two jumps, so that value is kept as text, which is refused as a jump.
        snl_node *first = snl_read_bare(tree, uncommented, line);
        const bool is_unclear = first && first->first && value->first;
        return is_unclear ? snl_new_node(tree, SNL_FORM_TEXT, whole, line) : first;
    }
    // A text with no section may be a program. A value that looks like code may have data inside
    // it, so this grammar gives up and leaves the text to the others.
    const uint8_t *mark = snl_find_any(whole, " ([{=`");
    const bool may_be_code =
        !tree->is_certain && value && value->form == SNL_FORM_TEXT &&
        (snl_has_at(whole, 0, "&%@<") ||
         ((tree->is_program || snl_has_at(whole, 0, SNL_DIGITS)) && snl_find(whole, "=")) ||
         snl_begins(whole, "new ") || (mark && *mark != ' '));
    return may_be_code ? NULL : value;
}

static bool read_setting(settings_reader *reader) {
    snl_tree *tree = reader->tree;
    const snl_string line = reader->lines.text;
    const uint32_t number = reader->lines.number;
    const bool is_ini = tree->is_certain && !tree->is_toml;
    const snl_string before_sign = before_unquoted(line, tree->is_toml ? "=" : "=:");
    if (before_sign.size == line.size) {
        if (is_ini && !snl_find_any(line, SNL_DIGITS "([{;")) {
            snl_note_prose(tree, number);
            return true;
        }
        snl_node *row = is_ini ? snl_read_bare(tree, line, number) : NULL;
        return snl_adopt(reader->section, row && row->first ? row : NULL);
    }
    snl_string key = snl_trim(before_sign);
    const snl_string text = snl_trim(snl_after(line, before_sign.size + 1));
    const bool is_key =
        key.size && before_unquoted(key, is_ini ? "([{<,/" : "([{<,/: +|*;!").size == key.size;
    const bool may_be_code = snl_has_at(key, 0, SNL_DIGITS) ||
                             (snl_has_at(line, before_sign.size, ":") && snl_find(text, "="));
    // Capitals and a space before the sign, as in `SIZE = 101`, mark a program's constant. Files of
    // settings that use capitals write `SIZE=101`.
    tree->is_program |= key.size < before_sign.size && snl_has_only(key, SNL_CAPITALS "_");
    snl_node *value =
        is_key && (tree->is_certain || !may_be_code) ? read_setting_value(reader, text) : NULL;
    snl_node *parent = value ? enter_sections(reader, &key, value) : NULL;
    return parent && snl_adopt(parent, snl_set_key(tree, value, key, number));
}

bool snl_read_settings(snl_tree *tree) {
    settings_reader reader = {tree, {.rest = tree->text, .next = tree->line}, tree->root, 0};
    while (snl_take_line(&reader.lines) && snl_spend(tree->call, SNL_STEPS_PER_NODE)) {
        const snl_string line = reader.lines.text;
        const snl_string name = section_name(line);
        const bool is_comment = !line.size || snl_has_at(line, 0, tree->is_toml ? "#" : "#;!");
        if (snl_begins(line, "#define") ||
            !(is_comment || (name.size ? open_section(&reader, name) : read_setting(&reader)))) {
            return false;
        }
    }
    tree->is_program &= !tree->is_certain;
    return !tree->has_conditions && !(tree->is_toml && tree->has_code);
}

bool snl_read_toml(snl_tree *tree) {
    tree->is_toml = true;
    return snl_read_settings(tree);
}
