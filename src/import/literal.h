// One value, as JSON, JavaScript, Python, Java, C, Rust and their kin write it.
#ifndef SNL_IMPORT_LITERAL_H
#define SNL_IMPORT_LITERAL_H

#include "core/json/cursor.h"
#include "import/lexer.h"

// Reads the value at the lexer, which is inside `depth` groups. Within a group, an item that is not
// a literal becomes SNL_FORM_CODE. If the value itself is not a literal, returns NULL and leaves
// the lexer somewhere in it. If bad syntax is the cause, also sets `is_damaged` and words a
// refusal.
snl_node *snl_read_literal(snl_lexer *lexer, uint32_t depth, bool *is_damaged);

static inline bool snl_refuse_depth(snl_call *call, uint32_t line) {
    return snl_refuse(call, "line %u: the text is nested too deeply; the limit is %d levels", line,
                      SNL_MAX_NESTING);
}

// Steps over any `key:`, `key =`, `key =>`, `key to`, `.key =`, `:key =>` or `[key] =`.
snl_string snl_read_item_key(snl_lexer *lexer);

// Steps to the next of `stops` that is outside brackets, or to the end. Returns what it passed.
snl_string snl_skip_to(snl_lexer *lexer, const char *stops);

// Reads the number at the lexer; or, as a group, it and the others that follow with only separators
// between, as in `16,6` or `16 -> 6; 47 -> 26`. Unless `over_lines`, it stops at the line's end.
snl_node *snl_read_numbers(snl_lexer *lexer, bool over_lines);

// Reads a value that has no quotes, as in a setting or a cell. `16` gives a number, `16-6` a group
// of numbers, `None` or an empty text a null, and anything else text.
snl_node *snl_read_bare(snl_tree *tree, snl_string text, uint32_t line);

// The same for one that may go on over indented lines. `joins_lines` is as for snl_spell_out.
snl_node *snl_read_indented(snl_tree *tree, snl_string text, uint32_t line, bool joins_lines);

// Reads what stood between quotes. A string of only numbers, such as "16" or "16-6", is read as
// numbers. Any other is text, even "None".
snl_node *snl_read_quoted(snl_tree *tree, snl_string text, uint32_t line);

// What may stand between two numbers, as a list for snl_is_at.
#define SNL_SEPARATORS " , ; : = - > -> => | to and \xE2\x86\x92 \xE2\x80\x93 \xE2\x80\x94 "

#define SNL_NULLS " null None nil NULL undefined NaN nan "

#endif
