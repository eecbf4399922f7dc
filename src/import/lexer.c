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

// Just past the first `closer` from `at` on, or `end`.
static const uint8_t *past(const uint8_t *at, const uint8_t *end, const char *closer) {
    while (at < end && !snl_starts_with(at, end, closer)) {
        at++;
    }
    return at < end ? at + strlen(closer) : end;
}

// Neither a macro nor a spreadsheet's error in place of a number is a comment.
static bool is_hash_comment(const uint8_t *at, const uint8_t *end) {
    static const char *const others[] = {"#define ", "#N/A",   "#REF!", "#DIV/0!",
                                         "#VALUE!",  "#NAME?", "#NUM!", "#NULL!"};
    bool is_comment = *at == '#';
    for (size_t i = 0; is_comment && i < SNL_COUNT(others); i++) {
        is_comment = !snl_starts_with(at, end, others[i]);
    }
    return is_comment;
}

// Past the comment at `at`, or `at` if none starts there.
static const uint8_t *past_comment(const uint8_t *at, const uint8_t *end, bool starts_line) {
    if (snl_starts_with(at, end, "/*") || snl_starts_with(at, end, "<!--")) {
        return past(at + 2, end, *at == '/' ? "*/" : "-->");
    }
    if (is_hash_comment(at, end) || snl_starts_with(at, end, "//") ||
        snl_starts_with(at, end, "-- ") || (starts_line && snl_starts_with(at, end, "; "))) {
        // As in a stored board, Unicode's line ends count too.
        for (const uint8_t *next = at; at < end; at = next) {
            const uint32_t code = snl_utf8_next(&next, end);
            if (code == '\n' || code == 0x85 || code == 0x2028 || code == 0x2029) {
                break;
            }
        }
    }
    return at;
}

static bool has_three_quotes(const uint8_t *at, const uint8_t *end) {
    return end - at >= 3 && at[1] == *at && at[2] == *at;
}

// A string that is not closed ends with its line, so that a stray quote does little harm.
static const uint8_t *past_string(const uint8_t *at, const uint8_t *end) {
    const uint8_t quote = *at;
    if (has_three_quotes(at, end)) {
        return past(at + 3, end, (const char[]){(char)quote, (char)quote, (char)quote, '\0'});
    }
    for (at++; at < end && *at != quote && (*at != '\n' || quote == '`'); at++) {
        at += *at == '\\' && end - at > 1;
    }
    return at + (at < end && *at == quote);
}

static void count_lines(snl_lexer *lexer, const uint8_t *at, const uint8_t *until) {
    for (; at < until; at++) {
        if (*at == '\n') {
            lexer->line++;
            lexer->line_start = at + 1;
            lexer->starts_line = true;
        }
    }
}

// Whether a number goes on through the mark at `at`, as in 12.0 and 1e+2.
static bool is_point_or_exponent(const uint8_t *at, const uint8_t *end) {
    return (*at == '.' || ((*at == '+' || *at == '-') && (at[-1] | 0x20) == 'e')) && end - at > 1 &&
           snl_is_digit(at[1]);
}

// `follows` is the character just before the token, if that ends another token.
static void read_token(snl_lexer *lexer, uint8_t follows) {
    const uint8_t *at = lexer->at;
    const uint8_t *end = lexer->end;
    const uint8_t second = end - at > 1 ? at[1] : 0;
    const bool is_lifetime = *at == '\'' && (follows == '&' || follows == '<'); // Rust's &'static
    if ((*at == '"' || *at == '\'' || *at == '`') && !is_lifetime) {
        lexer->kind = SNL_LEX_STRING;
        at = past_string(at, end);
    } else if (is_in_word(at, end) ||
               (*at == '-' && snl_is_digit(second) && !snl_is_digit(follows))) {
        const bool is_number = *at == '-' || snl_is_digit(*at);
        lexer->kind = is_number ? SNL_LEX_NUMBER : SNL_LEX_WORD;
        do {
            snl_utf8_next(&at, end);
        } while (at < end && (is_in_word(at, end) || (is_number && is_point_or_exponent(at, end))));
    } else {
        lexer->kind = SNL_LEX_MARK;
        const bool is_pair = (second == '=' && *at && strchr("=!<:+-*/|", *at)) ||
                             (second == '>' && (*at == '=' || *at == '-')) ||
                             (second == ':' && *at == ':');
        snl_utf8_next(&at, end);
        at += is_pair;
    }
    lexer->after = at;
}

static void find_token(snl_lexer *lexer) {
    enum { STEPS_PER_TOKEN = 50 };
    const uint8_t *at = lexer->before;
    for (const uint8_t *next = NULL; at < lexer->end; at = next) {
        next = at + space_size(at, lexer->end);
        if (next == at && (next = past_comment(at, lexer->end, lexer->starts_line)) == at) {
            break;
        }
        count_lines(lexer, at, next);
    }
    lexer->at = lexer->after = at;
    lexer->kind = SNL_LEX_END;
    if (snl_spend(lexer->tree->call, STEPS_PER_TOKEN + (size_t)(at - lexer->before)) &&
        at < lexer->end) {
        read_token(lexer, at == lexer->before && at > lexer->line_start ? at[-1] : 0);
    }
}

snl_lexer snl_lex(snl_tree *tree, snl_string text, uint32_t line) {
    snl_lexer lexer = {.tree = tree,
                       .before = text.bytes,
                       .line_start = text.bytes,
                       .end = text.bytes + text.size,
                       .line = line,
                       .starts_line = true};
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
        return snl_string_between(at, end);
    }
    end -= end - at > 1 && end[-1] == *at;
    snl_string text = snl_string_between(++at, end);
    // A string with an escape that JSON5 lacks is taken as it stands.
    for (size_t size = 0; (at = memchr(at, '\\', (size_t)(end - at))); at += size) {
        size = snl_escape_size(at, end, true);
        text.has_escapes = size > 0;
        if (!size) {
            break;
        }
    }
    return text;
}

int32_t snl_token_whole(const snl_lexer *lexer) {
    const uint8_t *at = lexer->at;
    while (lexer->after - at > 1 && *at == '0' && snl_is_digit(at[1])) {
        at++;
    }
    int32_t whole = 0;
    const bool is_read = snl_read_json5_number(&at, lexer->after, &whole);
    return is_read && (at == lexer->after || snl_is_one_of(snl_string_between(at, lexer->after),
                                                           " L u u8 u16 u32 u64 usize i32 i64 "))
               ? whole
               : SNL_NOT_WHOLE;
}
