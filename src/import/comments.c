#include "import/lexer.h"

enum { ALL = 31, NOT_C = ALL & ~SNL_LIKE_C, NOT_PYTHON = ALL & ~SNL_LIKE_PYTHON };

// Many of these marks are operators too, but an operator needs something on its left.
typedef enum opens_where { ANYWHERE, AFTER_SPACE, NOT_AFTER_VALUE, AT_LINE_START } opens_where;

typedef struct enclosure {
    const char *opener, *closer; // the latter is NULL for the end of the line
    uint32_t languages;
    opens_where where;
} enclosure;

static const enclosure comments[] = {
    {"/*", "*/", NOT_PYTHON, ANYWHERE},
    {"//", NULL, SNL_LIKE_ANY | SNL_LIKE_C | SNL_LIKE_PROSE, ANYWHERE},
    {"//", NULL, ALL, NOT_AFTER_VALUE},
    {"#=\n", "=#", SNL_LIKE_ANY, AT_LINE_START},
    {"#", NULL, ALL, ANYWHERE},
    {"<#", "#>", ALL, AT_LINE_START},
    {"<!--", "-->", ALL, ANYWHERE},
    {"--[[", "]]", NOT_C, ANYWHERE},
    {"--", NULL, SNL_LIKE_LUA, ANYWHERE},
    {"--", NULL, NOT_C, NOT_AFTER_VALUE},
    {"-- ", NULL, ALL, AFTER_SPACE},
    {"%{\n", "%}", ALL, AT_LINE_START},
    {"% ", NULL, ALL, NOT_AFTER_VALUE},
    {"%", NULL, ALL, AT_LINE_START},
    {";", NULL, NOT_C, AT_LINE_START},
    {"!", NULL, NOT_C, AT_LINE_START},
    {"(* ", "*)", ALL, NOT_AFTER_VALUE},
    {"{- ", "-}", ALL, AT_LINE_START},
    {"{-\n", "-}", ALL, AT_LINE_START},
    {"REM ", NULL, NOT_C, AT_LINE_START},
    {"=pod", "\n=cut", ALL, AT_LINE_START},
    {"=begin", "\n=end", ALL, AT_LINE_START},
};

static const enclosure long_strings[] = {
    {"\"\"\"", "\"\"\"", ALL, ANYWHERE},
    {"'''", "'''", ALL, ANYWHERE},
    {"`", "`", SNL_LIKE_ANY | SNL_LIKE_C, ANYWHERE},
    {"R\"(", ")\"", SNL_LIKE_C, ANYWHERE},
    {"r#\"", "\"#", SNL_LIKE_C, ANYWHERE},
    {"@\"", "\"", SNL_LIKE_C, ANYWHERE},
};

// Whether the line is one for C's preprocessor that begins so. Space may follow its `#`.
static bool is_directive(snl_string line, const char *name) {
    return snl_begins(line, "#") && snl_begins(snl_trim(snl_after(line, 1)), name);
}

void snl_choose_language(snl_tree *tree) {
    int32_t votes = 0; // for C, less those for Python
    bool is_lua = false;
    for (snl_lines lines = {.rest = tree->text, .next = tree->line};
         snl_take_line(&lines) && snl_spend(tree->call, 200);) {
        const snl_string word = snl_before(lines.text, " ");
        const bool is_like_c =
            snl_is_one_of(word, " const let var val package fn func #include // ") ||
            (snl_ends_in(lines.text, ";") && snl_find_any(lines.text, "=("));
        votes += is_like_c;
        votes -= !is_like_c && !snl_find_any(lines.text, "'\"{") &&
                 snl_is_one_of(word, " def elif import ");
        is_lua |= snl_is_one_of(word, " local ");
        tree->is_like_rust |= snl_begins(lines.text, "let mut ") ||
                              (snl_is_one_of(word, " fn fun pub ") && snl_ends_in(lines.text, "{"));
        tree->has_conditions |= is_directive(lines.text, "endif");
        if (snl_ends_in(lines.text, "\\") && snl_find(lines.text, "//") &&
            snl_find_any(snl_before(snl_before(lines.rest, "\n"), "//"), SNL_DIGITS)) {
            tree->spliced_line = lines.number;
        }
    }
    tree->has_conditions &= votes >= 0;
    tree->language = is_lua && votes <= 0 ? SNL_LIKE_LUA
                     : votes > 0          ? SNL_LIKE_C
                     : votes < 0          ? SNL_LIKE_PYTHON
                                          : SNL_LIKE_ANY;
}

// NULL if there is none. With no closer the line ends it: as in a stored board, Unicode's too.
static const uint8_t *past_closer(const uint8_t *at, const uint8_t *end, const char *closer) {
    if (closer) {
        at = snl_find(snl_between(at, end), closer);
        return at ? at + strlen(closer) : NULL;
    }
    uint32_t code = 0;
    while (at < end && code != '\n' && !snl_is_unicode_line_end(code)) {
        code = snl_utf8_next(&at, end);
    }
    return at;
}

// `at` is at a `/*`. NULL if it is never closed.
static const uint8_t *past_nested_comment(const uint8_t *at, const uint8_t *end) {
    size_t open = 0;
    while (at < end) {
        const bool opens = snl_starts_with(at, end, "/*");
        const bool closes = snl_starts_with(at, end, "*/");
        at += opens || closes ? 2 : 1;
        open += opens;
        if (closes && !--open) {
            return at;
        }
    }
    return NULL;
}

static snl_string glimpse_line(const snl_lexer *lexer, const uint8_t *at) {
    return snl_trim(snl_before(snl_glimpse(lexer, at), "\n"));
}

static bool follows_value(const snl_lexer *lexer) {
    return !lexer->starts_line && !strchr(",;:=([{}", lexer->before[-1]);
}

static const uint8_t *past_enclosure(const snl_lexer *lexer, const uint8_t *at,
                                     const enclosure *rule, size_t count) {
    const bool fits[] = {true, lexer->starts_line || at > lexer->before, !follows_value(lexer),
                         lexer->starts_line};
    for (; count--; rule++) {
        if (*at == (uint8_t)*rule->opener && snl_starts_with(at, lexer->end, rule->opener) &&
            (rule->languages & lexer->tree->language) && fits[rule->where]) {
            return past_closer(at + strlen(rule->opener), lexer->end, rule->closer);
        }
    }
    return at;
}

// `84 // 2` may be Python. If it is not clear, the slashes stay in the text, and so are refused.
static bool may_divide(const snl_lexer *lexer, const uint8_t *at) {
    enum { TEXT_SEARCHED = 2000 };
    const snl_string rest = glimpse_line(lexer, at + strlen("//"));
    const uint8_t *stop = snl_find_any(rest, ",)]}#+*/");
    const snl_string divisor = snl_trim(stop ? snl_between(rest.bytes, stop) : rest);
    if (!divisor.size || snl_find_any(divisor, " :->")) {
        return false;
    }
    snl_string top = lexer->tree->text;
    top.size = top.size < TEXT_SEARCHED ? top.size : TEXT_SEARCHED;
    const snl_message assigned = snl_message_of("%s = ", snl_quote(divisor).text);
    const uint8_t *name = snl_find(top, assigned.text);
    return snl_is_digit(*divisor.bytes) || (name && snl_has_at(snl_between(name, snl_end_of(top)),
                                                               strlen(assigned.text), SNL_DIGITS));
}

// From `#if 0` to the directive that ends it, which has yet to be followed unless it is `#else`.
static const uint8_t *past_dead_code(snl_lines lines) {
    for (uint32_t open = 1; snl_take_line(&lines);) {
        open += is_directive(lines.text, "if");
        open -= is_directive(lines.text, "endif") || (open == 1 && is_directive(lines.text, "el"));
        if (!open) {
            return is_directive(lines.text, "else") ? snl_end_of(lines.text) : lines.text.bytes;
        }
    }
    return lines.rest.bytes;
}

// Follows #if and #endif. What stands under `#if 0` is a comment, and a header's guard is no
// condition. Under any other, the lexer doubts what it reads.
static const uint8_t *past_directive(snl_lexer *lexer, const uint8_t *at) {
    snl_lines lines = {.rest = snl_between(at, lexer->end)};
    snl_take_line(&lines);
    if (is_directive(lines.text, "endif") && lexer->conditions) {
        lexer->doubt_line = lexer->conditions-- == lexer->doubt_depth ? 0 : lexer->doubt_line;
    }
    lexer->conditions += is_directive(lines.text, "if");
    if (snl_same_string(snl_trim(snl_before(lines.text, "/")), snl_string_of("#if 0"))) {
        return past_dead_code(lines);
    }
    const bool is_guard = is_directive(lines.text, "ifndef") &&
                          is_directive(glimpse_line(lexer, lines.rest.bytes), "define");
    if (!lexer->doubt_line && !is_guard &&
        (is_directive(lines.text, "if") || is_directive(lines.text, "el"))) {
        lexer->doubt_line = lexer->line;
        lexer->doubt_depth = lexer->conditions;
    }
    return snl_end_of(lines.text);
}

// Neither a macro, a private member nor a spreadsheet's error in place of a number is a comment.
static bool is_other_hash(const snl_lexer *lexer, snl_string rest) {
    const snl_language language = lexer->tree->language;
    const bool is_macro = language == SNL_LIKE_C
                              ? is_directive(rest, "define")
                              : language != SNL_LIKE_PYTHON && snl_begins(rest, "#define");
    const uint8_t *stop = snl_find_any(rest, " \t\n,;|)]}");
    return is_macro || (!lexer->starts_line && rest.bytes[-1] == '.') ||
           snl_is_one_of(stop ? snl_between(rest.bytes, stop) : rest,
                         " #N/A #REF! #DIV/0! #VALUE! #NAME? #NUM! #NULL! ");
}

const uint8_t *snl_past_comment(snl_lexer *lexer, const uint8_t *at) {
    if (!strchr("/#<-%;!({=R", *at)) {
        return at;
    }
    const snl_string rest = snl_between(at, lexer->end);
    if ((*at == '#' && is_other_hash(lexer, glimpse_line(lexer, at))) ||
        (snl_begins(rest, "//") && lexer->tree->language == SNL_LIKE_ANY && follows_value(lexer) &&
         may_divide(lexer, at))) {
        return at;
    }
    if (lexer->tree->is_like_rust && snl_begins(rest, "/*")) {
        return past_nested_comment(at, lexer->end);
    }
    return *at == '#' && lexer->starts_line && lexer->tree->has_conditions
               ? past_directive(lexer, at)
               : past_enclosure(lexer, at, comments, SNL_COUNT(comments));
}

const uint8_t *snl_past_long_string(const snl_lexer *lexer, const uint8_t *at) {
    const snl_string rest = snl_between(at, lexer->end);
    if (snl_begins(rest, "<<") && snl_has_at(rest, 2, "<~-") &&
        snl_has_at(rest, 3, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")) { // as in <<~TEXT, up to TEXT
        return past_closer(at + 4, lexer->end, snl_quote(glimpse_line(lexer, at + 3)).text);
    }
    return past_enclosure(lexer, at, long_strings, SNL_COUNT(long_strings));
}
