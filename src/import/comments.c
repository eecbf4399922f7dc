// The comments and long strings of many languages. A text's language is not known, so a mark that
// is an operator in another language opens a comment only where an operator cannot stand.
#include "import/lexer.h"

// Where an opener must stand to count: anywhere, after a space, after a mark such as `,` or `=`, or
// first on its line. An opener that counts in one of these places counts in the later ones too.
typedef enum opens_where { ANYWHERE, AFTER_SPACE, AFTER_MARK, FIRST } opens_where;

typedef struct enclosure {
    const char *opener, *closer; // `closer` is NULL if the line's end closes it
    opens_where where;
} enclosure;

// Where one opener begins another, the longer comes first.
static const enclosure comments[] = {
    {"/*", "*/", ANYWHERE},     {"//", NULL, ANYWHERE},    {"#=\n", "=#", FIRST},
    {"#", NULL, ANYWHERE},      {"<#", "#>", FIRST},       {"<!--", "-->", ANYWHERE},
    {"--[[", "]]", ANYWHERE},   {"--[", NULL, ANYWHERE},   {"--", NULL, AFTER_MARK},
    {"-- ", NULL, AFTER_SPACE}, {"%{\n", "%}", FIRST},     {"% ", NULL, AFTER_MARK},
    {"%", NULL, FIRST},         {";", NULL, FIRST},        {"!", NULL, FIRST},
    {"(* ", "*)", AFTER_MARK},  {"{- ", "-}", FIRST},      {"{-\n", "-}", FIRST},
    {"REM ", NULL, FIRST},      {"=pod", "\n=cut", FIRST}, {"=begin", "\n=end", FIRST},
};

// The backtick must stay last: it is left out for prose, where it begins no string.
static const enclosure long_strings[] = {
    {"\"\"\"", "\"\"\"", ANYWHERE}, {"'''", "'''", ANYWHERE}, {"R\"(", ")\"", ANYWHERE},
    {"r#\"", "\"#", ANYWHERE},      {"@\"", "\"", ANYWHERE},  {"`", "`", ANYWHERE},
};

// Returns the position just past the first `closer`, or NULL if the text has none. A NULL `closer`
// stands for a line end, which may be one of Unicode's, as in a stored board.
static const uint8_t *past_closer(snl_string text, const char *closer) {
    const uint8_t *at = closer ? snl_find(text, closer) : text.bytes;
    for (uint32_t code = 0;
         !closer && at < snl_end_of(text) && code != '\n' && !snl_is_unicode_line_end(code);) {
        code = snl_utf8_next(&at, snl_end_of(text));
    }
    return at && closer ? at + strlen(closer) : at;
}

static const uint8_t *past_enclosure(snl_string rest, opens_where where, const enclosure *rule,
                                     size_t count) {
    for (; count--; rule++) {
        if (*rest.bytes == (uint8_t)*rule->opener && snl_begins(rest, rule->opener) &&
            rule->where <= where) {
            return past_closer(snl_after(rest, strlen(rule->opener)), rule->closer);
        }
    }
    return rest.bytes;
}

// `84 // 2`, or `84 // half` in a text with `half = 2` or `def`, may be Python's division.
static bool may_divide(const snl_tree *tree, snl_string line, uint8_t previous) {
    enum { TEXT_SEARCHED = 2000 };
    const snl_string divisor = snl_trim(snl_before_any(snl_after(line, 2), ",)]}#+*/"));
    if (strchr("\n,;:=([{}])\"'", previous) || !divisor.size || snl_find_any(divisor, " :->")) {
        return false;
    }
    const snl_string top = snl_first_bytes(tree->text, TEXT_SEARCHED);
    const uint8_t *name = past_closer(top, snl_message_of("%s = ", snl_quote(divisor).text).text);
    return snl_has_only(divisor, SNL_DIGITS) || snl_find(top, "def ") ||
           (name && snl_has_at(snl_between(name, snl_end_of(top)), 0, SNL_DIGITS));
}

// Whether this `#` begins something other than a comment: a directive such as `#define`, a private
// member as in `this.#snakes`, or a spreadsheet's error such as `#N/A` in place of a number.
static bool is_other_hash(const snl_tree *tree, snl_string line, uint8_t previous) {
    const bool is_macro = snl_is_directive(line, "define") &&
                          (snl_has_at(line, 1, "d") || snl_ends_in(line, SNL_DIGITS));
    const bool is_condition =
        tree->has_conditions && (snl_is_directive(line, "if") || snl_is_directive(line, "el") ||
                                 snl_is_directive(line, "endif"));
    return is_macro || (previous == '\n' ? is_condition : line.bytes[-1] == '.') ||
           snl_is_one_of(snl_before_any(line, " \t,;|)]}"),
                         " #N/A #REF! #DIV/0! #VALUE! #NAME? #NUM! #NULL! ");
}

const uint8_t *snl_past_comment(const snl_tree *tree, snl_string rest, uint8_t previous) {
    if (!snl_has_at(rest, 0, "/#<-%;!({=R") ||
        (*rest.bytes == '#' && is_other_hash(tree, snl_glimpse(rest), previous)) ||
        (snl_begins(rest, "//") && !tree->is_prose &&
         may_divide(tree, snl_glimpse(rest), previous))) {
        return rest.bytes;
    }
    const opens_where where = previous == '\n'               ? FIRST
                              : strchr(",;:=([{}", previous) ? AFTER_MARK
                              : rest.bytes[-1] != previous   ? AFTER_SPACE
                                                             : ANYWHERE;
    return past_enclosure(rest, where, comments, SNL_COUNT(comments));
}

const uint8_t *snl_past_long_string(const snl_tree *tree, snl_string rest) {
    if (snl_begins(rest, "<<") && snl_has_at(rest, 2, "<~-") &&
        snl_has_at(rest, 3, SNL_CAPITALS)) { // as in <<~TEXT, up to TEXT
        return past_closer(snl_after(rest, 4), snl_quote(snl_glimpse(snl_after(rest, 3))).text);
    }
    return past_enclosure(rest, ANYWHERE, long_strings, SNL_COUNT(long_strings) - tree->is_prose);
}
