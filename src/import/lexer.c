#include "import/lexer.h"

#include "core/json/text.h"

// The size of the white space character at `at`, or 0.
static size_t space_size(const uint8_t *at, const uint8_t *end) {
    if (*at < 0x80) {
        return *at == ' ' || (*at >= '\t' && *at <= '\r');
    }
    const uint8_t *after = at;
    snl_utf8_next(&after, end);
    return snl_text_skip_any_space(at, after) == after ? (size_t)(after - at) : 0;
}

// Every character outside ASCII counts as a letter, apart from spaces and U+2000 to U+2FFF, where
// the arrows and dashes are.
static bool is_in_word(const uint8_t *at, const uint8_t *end) {
    const bool is_ascii = snl_is_digit(*at) || (uint8_t)((*at | 0x20) - 'a') < 26 || *at == '_';
    return is_ascii || *at == '$' || (*at >= 0x80 && *at != 0xE2 && !space_size(at, end));
}

static bool has_escapes(const snl_lexer *lexer) {
    return *lexer->at == '"' || (*lexer->at == '\'' && !lexer->tree->is_toml);
}

// A string that is not closed ends with its line, so that a stray quote does little harm.
static const uint8_t *past_string(snl_lexer *lexer, const uint8_t *at) {
    const uint8_t quote = *at;
    for (at++; at < lexer->end && *at != quote && *at != '\n'; at++) {
        at += *at == '\\' && lexer->end - at > 1 && has_escapes(lexer);
    }
    const bool is_closed = at < lexer->end && *at == quote;
    lexer->kind = is_closed ? SNL_LEX_STRING : SNL_LEX_UNCLOSED;
    return at + is_closed;
}

static void count_lines(snl_lexer *lexer, const uint8_t *at, const uint8_t *until) {
    for (; at < until; at++) {
        lexer->line += *at == '\n';
        lexer->starts_line |= *at == '\n';
    }
}

// Whether a number goes on through the mark at `at`, as in 12.0 and 1e+2.
static bool is_point_or_exponent(const uint8_t *at, const uint8_t *end) {
    return (*at == '.' || ((*at == '+' || *at == '-') && (at[-1] | 0x20) == 'e')) && end - at > 1 &&
           snl_is_digit(at[1]);
}

// A word, or a number with any letters that follow it.
static const uint8_t *past_word(const uint8_t *at, const uint8_t *end, bool is_number) {
    do {
        snl_utf8_next(&at, end);
    } while (at < end && (is_in_word(at, end) || (is_number && is_point_or_exponent(at, end))));
    return at;
}

static const uint8_t *past_mark(const uint8_t *at, const uint8_t *end) {
    if (end - at > 1 && strchr("=>:", at[1]) &&
        snl_is_one_of(snl_between(at, at + 2), " == != <= := += -= *= /= |= => -> :: ")) {
        return at + 2;
    }
    snl_utf8_next(&at, end);
    return at;
}

// `follows` is the character just before the token, if that ends another token.
static void read_token(snl_lexer *lexer, uint8_t follows) {
    const uint8_t *at = lexer->at;
    const uint8_t *end = lexer->end;
    const uint8_t second = end - at > 1 ? at[1] : 0;
    const bool is_lifetime = *at == '\'' && (follows == '&' || follows == '<'); // Rust's &'static
    const bool is_fence = lexer->starts_line && snl_is_fence(snl_between(at, end));
    const bool is_plain = snl_is_digit(*at) || *at == ',' || is_fence;
    const uint8_t *past = is_plain ? at : snl_past_long_string(lexer->tree, snl_between(at, end));
    if (past != at) {
        lexer->kind = past ? SNL_LEX_STRING : SNL_LEX_UNCLOSED;
        at = past ? past : end;
    } else if ((*at == '"' || *at == '\'') && !is_lifetime) {
        at = past_string(lexer, at);
    } else if (is_in_word(at, end) ||
               (*at == '-' && snl_is_digit(second) && !snl_is_digit(follows))) {
        const bool is_number = *at == '-' || snl_is_digit(*at);
        lexer->kind = is_number ? SNL_LEX_NUMBER : SNL_LEX_WORD;
        at = past_word(at, end, is_number);
    } else {
        lexer->kind = SNL_LEX_MARK;
        at = is_fence ? at + 3 : past_mark(at, end);
    }
    lexer->after = at;
}

static void find_token(snl_lexer *lexer) {
    enum { STEPS_PER_TOKEN = 50 };
    const uint8_t *at = lexer->before;
    const uint8_t *next = at;
    for (; at < lexer->end; at = next) {
        const size_t space = space_size(at, lexer->end);
        next = space ? at + space
                     : snl_past_comment(lexer->tree, snl_between(at, lexer->end),
                                        lexer->starts_line ? '\n' : lexer->before[-1]);
        if (next == at || !next) {
            break;
        }
        if (*at == '/' && next[-2] == '\\' &&
            snl_find_any(snl_before(snl_glimpse(snl_between(next, lexer->end)), "//"),
                         SNL_DIGITS)) {
            lexer->tree->unclear_line = lexer->line; // in C, the backslash hides the next line too
        }
        count_lines(lexer, at, next);
    }
    lexer->at = lexer->after = at;
    lexer->kind = SNL_LEX_END;
    if (!snl_spend(lexer->tree->call, STEPS_PER_TOKEN + (size_t)(at - lexer->before)) ||
        at == lexer->end) {
        return;
    }
    lexer->kind = SNL_LEX_UNCLOSED;
    lexer->after = lexer->end;
    if (next) {
        read_token(lexer, at == lexer->before && !lexer->starts_line ? at[-1] : 0);
    }
}

snl_lexer snl_lex(snl_tree *tree, snl_string text, uint32_t line) {
    const uint8_t *end = snl_end_of(snl_first_bytes(text, SNL_MAX_BOARD_TEXT));
    snl_lexer lexer = {
        .tree = tree, .before = text.bytes, .end = end, .line = line, .starts_line = true};
    find_token(&lexer);
    return lexer;
}

void snl_advance(snl_lexer *lexer) {
    count_lines(lexer, lexer->at, lexer->after);
    lexer->starts_line = false;
    lexer->before = lexer->after;
    find_token(lexer);
}

snl_string snl_token_text(const snl_lexer *lexer) {
    const uint8_t *at = lexer->at;
    const uint8_t *end = lexer->after;
    const bool is_string = lexer->kind == SNL_LEX_STRING;
    const ptrdiff_t quotes =
        is_string && end - at >= 6 && at[1] == *at && at[2] == *at ? 3 : is_string;
    return snl_between(at + quotes + (quotes > 1 && at[quotes] == '\n'), end - quotes);
}

snl_string snl_token_meaning(const snl_lexer *lexer) {
    const char *marks = has_escapes(lexer) ? "\\" : "";
    return snl_spell_out(lexer->tree->call, snl_token_text(lexer), marks, false);
}

// 010 is eight in C, Java and Go, and ten in C# and Rust, so in a program it has no value.
static int32_t token_whole(const snl_lexer *lexer) {
    uint8_t plain[64]; // without leading zeros, and the `_` of 1_000
    size_t size = 0;
    for (const uint8_t *at = lexer->at; at < lexer->after && size < sizeof plain; at++) {
        plain[size] = *at;
        size +=
            *at != '_' && (size || *at != '0' || at + 1 == lexer->after || !snl_is_digit(at[1]));
    }
    const snl_string digits = {.bytes = plain, .size = size};
    const bool is_octal =
        lexer->may_have_octal && *lexer->at == '0' && size > 1 && snl_has_only(digits, "01234567");
    const uint8_t *at = plain;
    int32_t whole = 0;
    const bool is_read = size < sizeof plain && snl_read_json5_number(&at, plain + size, &whole) &&
                         snl_is_one_of(snl_between(at, plain + size),
                                       "  L u u8 u16 u32 u64 usize i32 i64 "); // or no suffix
    return is_read && !is_octal ? whole : SNL_NOT_WHOLE;
}

snl_node *snl_take_token(snl_lexer *lexer, snl_form form) {
    snl_node *node = snl_new_node(lexer->tree, form, snl_token_text(lexer), lexer->line);
    if (node && form == SNL_FORM_NUMBER) {
        node->whole = token_whole(lexer);
    }
    snl_advance(lexer);
    return node;
}
