// What every grammar reads a text into: a tree of values, each of which may have a key. A node's
// children are called its *members* or *items*. In the importer, a refusal's `place` is a node.
#ifndef SNL_IMPORT_TREE_H
#define SNL_IMPORT_TREE_H

#include "core/format/warnings.h"
#include "core/json/number.h"
#include "import/text.h"
#include "import/words.h"

// A tree takes some 40 bytes for each byte of its text, so one board's text has a limit.
enum { SNL_MAX_BOARD_TEXT = 4 << 20 };

// For snl_spend: about the work of one pass over a node or a line.
enum { SNL_STEPS_PER_NODE = 300 };

typedef enum snl_form {
    SNL_FORM_GROUP, // in any brackets, or indented: a list, a map, or a mixture
    SNL_FORM_NUMBER,
    SNL_FORM_TEXT, // a string, or bare words such as `True`
    SNL_FORM_NULL,
    SNL_FORM_CODE,     // an expression, whose value is not known
    SNL_FORM_DEFERRED, // the rest of a long list of boards, left as text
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

// How much of a node has gone into a board. The rest must be accounted for.
typedef enum snl_use { SNL_UNUSED, SNL_PARTLY_USED, SNL_USED } snl_use;

typedef struct snl_node {
    struct snl_node *parent, *first, *last, *next;
    // Where the node's jumps come from, or NULL: the title above them, or in a program the list
    // that they are put into. Jumps from different sources may be of different boards. Two sources
    // are the same if their `text` and `whole` are.
    const struct snl_node *source;
    snl_string key;  // its bytes are NULL if there is none
    snl_string text; // as written, less any quotes
    snl_words words; // of the key, or of the type in `new Snake(16, 6)`
    int32_t whole;   // a number's value, or SNL_NOT_WHOLE; see core/json/number.h
    uint32_t line, index, count;
    uint32_t numbers;        // how many numbers are in it and below it, keys included
    uint32_t condition_line; // of the `if` or `#if` that a program's statement stands under, or 0
    uint8_t form, role, use;
    bool is_quoted, names_board; // `names_board` marks a title such as "Level 2"
    bool is_guessed;             // taken for jumps or a size, though no key says so
    // These are for programs. `is_in_enum` marks one of an enum's values. `is_local` marks a `size`
    // that is indented or is an argument. `is_indexed` marks a value given as `name[2] = 21`.
    bool is_in_enum, is_local, is_indexed;
} snl_node;

typedef struct snl_tree {
    // What is known before a grammar is tried.
    snl_call *call;
    snl_string text;
    uint32_t line;       // the line of the user's whole text on which `text` starts
    bool is_prose;       // so that a backtick begins no string
    bool is_toml;        // so that '' has no escapes
    bool has_conditions; // such as #ifdef
    bool is_json, is_one_of_many;
    bool is_in_stream; // the text is one document of a YAML stream

    snl_node *root; // its members are the text's settings and bare values
    size_t deferred_size;
    snl_words mentioned;            // the words of all the keys
    uint32_t code_line, prose_line; // the first line skipped as code, and as words; or 0
    uint32_t unclear_line;          // of a comment that not all languages end there, or 0
    bool is_certain;                // the grammar has met syntax that no other has
    bool is_program;                // the text is in no data format, even if no code was skipped
    bool is_table;                  // the text has rows under a header
    bool has_code;                  // some value is an expression, or may be one
    bool skips_numbers, skips_rows; // the skipped code has a number; has one first on a line
    bool begins_at_jumps;           // a board's line is that of its jumps, not its settings
    const snl_node *branch;         // code such as `if (at == 4) at = 14`, or NULL
    const snl_node *mention;        // the first name that speaks of jumps, or NULL
} snl_tree;

// A node without a parent, or NULL.
snl_node *snl_new_node(snl_tree *tree, snl_form form, snl_string text, uint32_t line);

// Gives the node, which may be NULL, its key and the key's line. Returns it.
snl_node *snl_set_key(snl_tree *tree, snl_node *node, snl_string key, uint32_t line);

// The words of a key, less those that would mislead: `SnakesAndLadders.size` has only "size".
snl_words snl_key_words(const snl_tree *tree, snl_string key);

// A copy of a cell, with no parent and with the key of `name`; or NULL.
snl_node *snl_copy_under(snl_tree *tree, const snl_node *cell, const snl_node *name);

// Makes a node the last child of `parent`. False if `child` is NULL.
bool snl_adopt(snl_node *parent, snl_node *child);

// Marks a node, and those above it as partly used.
void snl_mark_used(snl_node *node, snl_use use);

// The refusal as a message. It names the place by its line, or by its path if the input was JSONB,
// which has no lines.
snl_message snl_word_refusal(const snl_refusal *refusal, bool is_jsonb);

// As snl_is_one_of, but ignores letter case and separators, so that "Map_ID" matches "mapid".
static inline bool snl_spells_one_of(snl_string text, const char *list) {
    const snl_letters word = snl_letters_of(text);
    return snl_is_one_of(snl_string_of(word.head), list);
}

// What a message calls a node.
static inline snl_excerpt snl_name_of(const snl_node *node) {
    return snl_quote(node->key.size ? node->key : node->text);
}

// Notes that words were skipped on the line, unless an earlier line is noted. Line 0 notes nothing.
static inline void snl_note_prose(snl_tree *tree, uint32_t line) {
    tree->prose_line = tree->prose_line ? tree->prose_line : line;
}

// Whether the value is words or numbers, such as `1-2`, and no list or map.
static inline bool snl_is_label(const snl_node *node) {
    return node->form == SNL_FORM_GROUP ? snl_has_at(node->text, 0, SNL_DIGITS)
                                        : node->form != SNL_FORM_NULL;
}

// Whether the value is a text that holds a board, as in a table of boards.
static inline bool snl_holds_board(snl_words words, const snl_node *value) {
    return words == SNL_WORD_BOARD && value->form == SNL_FORM_TEXT &&
           snl_has_at(value->text, 0, "[{");
}

static inline bool snl_has_number_key(const snl_node *node) {
    return node->key.bytes && snl_has_at(node->key, 0, SNL_DIGITS);
}

static inline bool snl_has_word_key(const snl_node *node) {
    return node->key.bytes && !snl_has_number_key(node);
}

#endif
