// The tokens of JSON and of programs. Space and comments are passed over.
#ifndef SNL_IMPORT_LEXER_H
#define SNL_IMPORT_LEXER_H

#include "import/tree.h"

typedef enum snl_lexeme {
    SNL_LEX_END, // of the text, or the call has halted
    SNL_LEX_NUMBER,
    SNL_LEX_STRING,
    SNL_LEX_UNCLOSED, // a string to the end of its line, or a comment to the end of the text
    SNL_LEX_WORD,
    SNL_LEX_MARK, // one character, or one of => -> := :: == += and the like
} snl_lexeme;

// A position in the text, with the token that is there. To look ahead or go back, copy it.
typedef struct snl_lexer {
    snl_tree *tree;
    const uint8_t *at, *after; // the token
    const uint8_t *before;     // where the last token ended
    const uint8_t *end;
    uint32_t line;
    snl_lexeme kind;
    bool starts_line, may_have_octal;
} snl_lexer;

// Reads no more than SNL_MAX_BOARD_TEXT.
snl_lexer snl_lex(snl_tree *tree, snl_string text, uint32_t line);

void snl_advance(snl_lexer *lexer);

static inline snl_lexer snl_peek(const snl_lexer *lexer) {
    snl_lexer next = *lexer;
    snl_advance(&next);
    return next;
}

// The token as written; of a string, what is between the quotes.
snl_string snl_token_text(const snl_lexer *lexer);

// The same with its escapes spelled out.
snl_string snl_token_meaning(const snl_lexer *lexer);

// Makes a node of the token, and steps over it.
snl_node *snl_take_token(snl_lexer *lexer, snl_form form);

// Whether the token is one of the marks or words in a list such as " : = to ".
static inline bool snl_is_at(const snl_lexer *lexer, const char *list) {
    return lexer->kind >= SNL_LEX_WORD && strchr(list, *lexer->at) &&
           snl_is_one_of(snl_between(lexer->at, lexer->after), list);
}

// The same, stepping over the token if it is.
static inline bool snl_accept(snl_lexer *lexer, const char *list) {
    const bool found = snl_is_at(lexer, list);
    if (found) {
        snl_advance(lexer);
    }
    return found;
}

// Whether the last token was the last of its line.
static inline bool snl_line_is_over(const snl_lexer *lexer) {
    return lexer->starts_line || lexer->kind == SNL_LEX_END;
}

// --- comments.c ---

// Returns the position just past the comment at the start of `rest`. If no comment starts there,
// returns the start of `rest`; if the comment is never closed, NULL. `previous` is the last byte of
// the last token, or '\n' if the line has had no token.
const uint8_t *snl_past_comment(const snl_tree *tree, snl_string rest, uint8_t previous);

// The same for a string that may run over several lines.
const uint8_t *snl_past_long_string(const snl_tree *tree, snl_string rest);

// Whether the line is a directive of C's preprocessor whose name begins with `name`, so that "if"
// matches `#ifdef` and `# if`.
static inline bool snl_is_directive(snl_string line, const char *name) {
    return snl_begins(line, "#") && snl_begins(snl_trim(snl_after(line, 1)), name);
}

#endif
