// What every syntax is read into: a tree of values, each of which may have a key.
#ifndef SNL_IMPORT_TREE_H
#define SNL_IMPORT_TREE_H

#include "base/call.h"
#include "base/utf8.h"
#include "import/words.h"
#include "json/number.h"

typedef enum snl_form {
    SNL_FORM_GROUP, // in any brackets, or indented: a list, a map, or a mixture
    SNL_FORM_NUMBER,
    SNL_FORM_TEXT, // a string, or bare words such as `True`
    SNL_FORM_NULL,
    SNL_FORM_CODE, // an expression, whose value is not known
} snl_form;

// What the search for boards has made of a node.
typedef enum snl_role {
    SNL_ROLE_NONE,
    SNL_ROLE_JUMPS,   // some of the jumps of the board that its parent is
    SNL_ROLE_GRID,    // a board
    SNL_ROLE_LIST,    // a board that is nothing but jumps
    SNL_ROLE_BOARD,   // has a child with SNL_ROLE_JUMPS
    SNL_ROLE_WRAPPER, // has a board somewhere below it
} snl_role;

typedef struct snl_node {
    struct snl_node *parent, *first, *last, *next;
    snl_string key;  // its bytes are NULL if there is none
    snl_string text; // as written, less any quotes
    snl_words words; // of the key, or of the type in `new Snake(16, 6)`
    int32_t whole;   // see json/number.h
    uint32_t line, index, count;
    uint32_t numbers; // in it and below it, keys included
    uint8_t form, role;
    bool is_quoted, is_guessed; // the latter if nothing names it as jumps
} snl_node;

// Starts with only what is known of the text beforehand.
typedef struct snl_tree {
    snl_call *call;
    const char *path; // of the text's one value, if errors are to name paths and not lines
    bool is_one_line_of_many;
    snl_node *spare;
    size_t spare_count;
    snl_words mentioned; // by any key
    uint32_t code_line;  // the first line that was skipped as program code, or 0
    uint32_t prose_line; // the same for words among plain lines
} snl_tree;

// A node without a parent, or NULL.
snl_node *snl_new_node(snl_tree *tree, snl_form form, snl_string text, uint32_t line);

// snl_words_of, with its work counted.
snl_words snl_key_words(const snl_tree *tree, snl_string key);

void snl_set_key(snl_tree *tree, snl_node *node, snl_string key);

// Makes a finished node the last child of `parent`. False if `child` is NULL.
bool snl_adopt(snl_node *parent, snl_node *child);

static inline snl_string snl_string_between(const uint8_t *at, const uint8_t *end) {
    return (snl_string){.bytes = at, .size = (size_t)(end - at)};
}

static inline bool snl_same_string(snl_string a, snl_string b) {
    return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

static inline snl_excerpt snl_quote(snl_string text) {
    return snl_excerpt_of(text.bytes, text.bytes + text.size);
}

static inline bool snl_is_digit(uint8_t byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool snl_has_number_key(const snl_node *node) {
    return node->key.size && snl_is_digit(node->key.bytes[0]);
}

static inline bool snl_has_word_key(const snl_node *node) {
    return node->key.bytes && !snl_has_number_key(node);
}

// Refuses with "line 3: <message>" or "<path>: <message>".
bool snl_fail_at(const snl_tree *tree, const snl_node *node, const char *format, ...)
    SNL_PRINTF(3, 4);

#endif
