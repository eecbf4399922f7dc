// The grammars. Each reads the whole of `tree->text` into members of `tree->root`, by its own rules
// for comments and strings, or returns false.
#ifndef SNL_IMPORT_GRAMMAR_H
#define SNL_IMPORT_GRAMMAR_H

#include "import/facts.h"
#include "import/literal.h"

typedef enum snl_reading { SNL_READ_BOARDS, SNL_READ_FENCED, SNL_READ_REFUSED } snl_reading;

// Chooses the grammar and finds the boards, unless they must be sought inside Markdown's fences.
snl_reading snl_read_text(snl_tree *tree);

bool snl_read_yaml(snl_tree *tree); // one document, without aliases
bool snl_read_toml(snl_tree *tree);
bool snl_read_settings(snl_tree *tree); // or .properties

// Reads plain lines such as `16 6`, tables, and judges' inputs. A refusal names the line.
bool snl_read_lines(snl_tree *tree);

// Reads JSON and programs. Only this grammar skips whatever it does not understand, and it notes
// the first such line. It refuses only damaged syntax in what may be a board, and signs that the
// jumps are not all of one board.
bool snl_read_program(snl_tree *tree);

// --- parts.c: the wrappings and divisions of a text that come before any grammar ---

// Whether the text has a board to a line. Lines that each have one jump are a single board.
bool snl_is_json_lines(const snl_tree *tree);

// Takes the next document off a YAML stream, and sets `line` to its first. False if none is left.
bool snl_take_document(snl_lines *stream, snl_string *document, uint32_t *line);

// Whether the text is several documents, each of which is YAML.
bool snl_is_yaml_stream(const snl_tree *tree);

// A copy of the text in which all that is outside Markdown's fences is blanked. Line ends are kept,
// and each fence becomes a line of `#`. A blanked line that may give a size, such as
// `My board has 120 squares`, is added to the facts.
snl_string snl_keep_fenced(snl_tree *tree, snl_facts *facts);

// --- Parts of snl_read_lines ---

typedef struct snl_table_head {
    snl_node *names; // a group with a key for each column; NULL until there is a header
    uint8_t delimiter;
    bool is_side_by_side;  // snakes and ladders have columns of their own
    bool has_unsure_sides; // two jumps to a row, of unstated kinds, as in `from,to,from,to`
    bool is_markdown;      // so a quote is ordinary text, and encloses no cell
    bool holds_boards;     // a row has a whole board, and not a jump
} snl_table_head;

// If the current line is a table's header, takes it, fills in `head` and returns true. A header has
// several cells, one of which names an end of a jump; or it has a column of whole boards.
bool snl_read_header(snl_tree *tree, snl_lines *lines, snl_table_head *head);

typedef enum snl_record { SNL_RECORD_READ, SNL_RECORD_NONE, SNL_RECORD_REFUSED } snl_record;

// Adds the table's record that starts on the current line to `rows`, as an object for each jump in
// it. With `only_if_sure`, a line that lacks numbers for both ends is left for other readings.
snl_record snl_read_record(snl_tree *tree, snl_lines *lines, const snl_table_head *head,
                           snl_words kind, bool only_if_sure, snl_node *rows);

// Moves rows of numbers, some of which may be counts, into boards under the root. `has_players`
// says that players' names followed the rows, as in some judges' inputs.
bool snl_arrange_rows(snl_tree *tree, snl_node *rows, bool has_players);

#endif
