#include "import/lexer.h"

#include "json/text.h"

// The size of the white space character at `at`, or 0.
static size_t space_size(const uint8_t *at, const uint8_t *end) {
    if (*at < 0x80) {
        return *at == ' ' || (*at >= '\t' && *at <= '\r');
    }
    const uint8_t *after = at;
    snl_utf8_next(&after, end);
    return snl_text_skip_any_space(at, after) == after ? (size_t)(after - at) : 0;
}

// Letters are all that is not ASCII, apart from spaces and the arrows and dashes from U+2000 on.
static bool is_in_word(const uint8_t *at, const uint8_t *end) {
    return *at >= 0x80 ? *at != 0xE2 && !space_size(at, end)
                       : snl_is_digit(*at) || (uint8_t)((*at | 0x20) - 'a') < 26 || *at == '_' ||
                             *at == '$';
}

// A string that is not closed ends with its line, so that a stray quote does little harm.
static const uint8_t *past_string(snl_lexer *lexer, const uint8_t *at) {
    const uint8_t quote = *at;
    for (at++; at < lexer->end && *at != quote && *at != '\n'; at++) {
        at += *at == '\\' && lexer->end - at > 1;
    }
    const bool is_closed = at < lexer->end && *at == quote;
    lexer->kind = is_closed ? SNL_LEX_STRING : SNL_LEX_UNCLOSED;
    return at + is_closed;
}

static void count_lines(snl_lexer *lexer, const uint8_t *at, const uint8_t *until) {
    for (; at < until; at++) {
        if (*at == '\n') {
            lexer->line++;
            lexer->starts_line = true;
        }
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
    const uint8_t *past =
        snl_is_digit(*at) || *at == ',' || is_fence ? at : snl_past_long_string(lexer, at);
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
        next = at + space_size(at, lexer->end);
        if (next == at && ((next = snl_past_comment(lexer, at)) == at || !next)) {
            break;
        }
        count_lines(lexer, at, next);
    }
    lexer->at = lexer->after = at;
    lexer->kind = SNL_LEX_END;
    if (!snl_spend(lexer->tree->call, STEPS_PER_TOKEN + (size_t)(at - lexer->before)) ||
        at == lexer->end) {
        return;
    }
    if (next) {
        read_token(lexer, at == lexer->before && !lexer->starts_line ? at[-1] : 0);
    } else {
        lexer->kind = SNL_LEX_UNCLOSED;
        lexer->after = lexer->end;
    }
}

snl_lexer snl_lex(snl_tree *tree, snl_string text, uint32_t line) {
    const uint8_t *end =
        text.bytes + (text.size < SNL_MAX_BOARD_TEXT ? text.size : SNL_MAX_BOARD_TEXT);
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
    if (lexer->kind != SNL_LEX_STRING) {
        return snl_between(at, end);
    }
    const ptrdiff_t quotes = end - at >= 6 && at[1] == *at && at[2] == *at ? 3 : 1;
    snl_string text = snl_between(at += quotes, end -= quotes);
    // A string with an escape that JSON5 lacks is taken as it stands.
    for (size_t size = 1; size && (at = memchr(at, '\\', (size_t)(end - at))); at += size) {
        size = snl_escape_size(at, end, true);
        text.has_escapes = size > 0;
    }
    return text;
}

// 010 is eight in C, Java and Go, and ten in C# and Rust, so in such a program it has no value.
static int32_t token_whole(const snl_lexer *lexer) {
    const uint8_t *at = lexer->at;
    while (lexer->after - at > 1 && *at == '0' && snl_is_digit(at[1])) {
        at++;
    }
    const snl_string digits = snl_between(at, lexer->after);
    if (lexer->may_have_octal && at > lexer->at && snl_has_at(digits, 1, SNL_DIGITS) &&
        !snl_find_any(digits, "89")) {
        return SNL_NOT_WHOLE;
    }
    int32_t whole = 0;
    const bool is_read = snl_read_json5_number(&at, lexer->after, &whole);
    return is_read && (at == lexer->after || snl_is_one_of(snl_between(at, lexer->after),
                                                           " L u u8 u16 u32 u64 usize i32 i64 "))
               ? whole
               : SNL_NOT_WHOLE;
}

snl_node *snl_take_token(snl_lexer *lexer, snl_form form) {
    snl_node *node = snl_new_node(lexer->tree, form, snl_token_text(lexer), lexer->line);
    if (node) {
        node->whole = form == SNL_FORM_NUMBER ? token_whole(lexer) : SNL_NOT_WHOLE;
        node->condition_line = lexer->doubt_line;
    }
    snl_advance(lexer);
    return node;
}
