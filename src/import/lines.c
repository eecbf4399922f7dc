#include "import/lines.h"

#include "import/counts.h"
#include "import/facts.h"
#include "import/literal.h"

// What one line has in it.
typedef struct plain_line {
    snl_node *numbers; // a group
    snl_words words;
    uint32_t word_count;   // apart from "to"
    uint32_t digit_tokens; // numbers, and words with a digit in them
    bool is_odd;           // has a call, a mark that is no separator, or a fraction
    bool starts_with_digit;
} plain_line;

typedef struct line_reader {
    snl_tree *tree;
    snl_node *root, *rows;
    snl_string rest; // the lines still to come
    uint32_t line;
    const snl_node *header; // a group with a key for each column
    const char *delimiters;
    snl_words heading, past_headings; // kinds of jump
    bool has_jumps, has_players;
    const snl_node *board_cell; // the first in a column that says whose jump a row is
} line_reader;

static bool take_line(snl_string *rest, snl_string *line) {
    const uint8_t *end = rest->bytes + rest->size;
    const uint8_t *line_end = snl_end_of_line(rest->bytes, end);
    const bool was_there = rest->size > 0;
    *line = snl_string_between(rest->bytes, line_end);
    *rest = snl_string_between(line_end + (line_end < end), end);
    return was_there;
}

static bool has_any_digit(snl_string text) {
    size_t i = 0;
    while (i < text.size && !snl_is_digit(text.bytes[i])) {
        i++;
    }
    return i < text.size;
}

static void scan_word(snl_string word, plain_line *line) {
    line->digit_tokens += has_any_digit(word);
    line->word_count++;
    line->words |= snl_is_one_of(word, " S s ")   ? SNL_WORD_SNAKE
                   : snl_is_one_of(word, " L l ") ? SNL_WORD_LADDER
                                                  : snl_words_of(word);
}

// As in `snakes = make_snakes(50, 10)`, whose numbers are no jump.
static bool assigns_a_call(const snl_lexer *lexer) {
    if (!snl_is_at(lexer, " = ")) {
        return false;
    }
    const snl_lexer name = snl_peek(lexer);
    const snl_lexer after = snl_peek(&name);
    return name.kind == SNL_LEX_WORD && snl_is_at(&after, " ( ");
}

static void scan_tokens(snl_tree *tree, snl_string text, bool in_quotes, plain_line *line) {
    for (snl_lexer lexer = snl_lex(tree, text, line->numbers->line); lexer.kind != SNL_LEX_END;
         snl_advance(&lexer)) {
        const snl_string token = snl_token_text(&lexer);
        if (lexer.kind == SNL_LEX_NUMBER &&
            snl_adopt(line->numbers, snl_new_node(tree, SNL_FORM_NUMBER, token, lexer.line))) {
            line->numbers->last->whole = snl_token_whole(&lexer);
            line->is_odd |= line->numbers->last->whole == SNL_NOT_WHOLE;
            line->starts_with_digit |= !line->digit_tokens++ && !line->word_count;
        } else if (lexer.kind == SNL_LEX_STRING && !in_quotes) {
            scan_tokens(tree, token, true, line);
        } else if (snl_is_at(&lexer, SNL_SEPARATORS)) {
            line->is_odd |= assigns_a_call(&lexer);
        } else if (lexer.kind == SNL_LEX_MARK) {
            line->is_odd |=
                !snl_is_at(&lexer, " ( ) [ ] { } ") && !(lexer.starts_line && *lexer.at == '*');
        } else {
            scan_word(token, line);
        }
    }
}

static bool scan_line(snl_tree *tree, snl_string text, uint32_t number, plain_line *line) {
    *line = (plain_line){.numbers = snl_new_node(tree, SNL_FORM_GROUP, text, number)};
    if (line->numbers) {
        scan_tokens(tree, text, false, line);
    }
    return !tree->call->halt;
}

// --- Columns ---

static snl_node *read_cell_text(snl_tree *tree, snl_string text, uint32_t line) {
    snl_lexer lexer = snl_lex(tree, text, line);
    const snl_string first = snl_token_text(&lexer);
    bool is_damaged = false;
    snl_node *cell = lexer.kind == SNL_LEX_NUMBER || lexer.kind == SNL_LEX_STRING
                         ? snl_read_literal(&lexer, 0, &is_damaged)
                         : NULL;
    if (cell && lexer.kind == SNL_LEX_END) {
        return cell;
    }
    return snl_new_node(tree, SNL_FORM_TEXT,
                        snl_peek(&lexer).kind == SNL_LEX_END && !cell ? first : text, line);
}

// A group of the line's cells. A delimiter in double quotes is none, and a run of spaces is one.
static snl_node *split_cells(const line_reader *reader, snl_string text, const char *delimiters) {
    snl_node *row = snl_new_node(reader->tree, SNL_FORM_GROUP, text, reader->line);
    const uint8_t *end = text.bytes + text.size;
    const uint8_t *start = text.bytes;
    bool in_quotes = false;
    for (const uint8_t *at = start; row; at++) {
        in_quotes ^= at < end && *at == '"';
        if (at < end && (in_quotes || !*at || !strchr(delimiters, *at))) {
            continue;
        }
        if ((at > start || *delimiters != ' ') &&
            !snl_adopt(row,
                       read_cell_text(reader->tree, snl_string_between(start, at), reader->line))) {
            return NULL;
        }
        if (at == end) {
            break;
        }
        start = at + 1;
    }
    return row;
}

// A header has several cells, and one names an end of a jump or a coordinate.
static bool try_header(line_reader *reader, snl_string text) {
    static const char *const choices[] = {"\t", ";", ",", "|", " \t,;"};
    size_t choice = 0;
    while (choice < SNL_COUNT(choices) - 1 && !memchr(text.bytes, *choices[choice], text.size)) {
        choice++;
    }
    snl_node *header = split_cells(reader, text, choices[choice]);
    uint32_t names = 0;
    uint32_t ends = 0;
    for (snl_node *cell = header ? header->first : NULL; cell; cell = cell->next) {
        snl_set_key(reader->tree, cell, cell->text);
        names += cell->text.size > 0;
        ends += ((cell->words & (SNL_WORDS_ENDS | SNL_WORD_ROW | SNL_WORD_COLUMN)) &&
                 !(cell->words & SNL_WORD_UNKNOWN)) ||
                snl_is_one_of(cell->text, " x X y Y ");
    }
    if (names < 2 || ends < (*choices[choice] == ' ' && names > 2 ? 2 : 1)) {
        return false;
    }
    reader->header = header;
    reader->delimiters = choices[choice];
    return true;
}

static bool read_table_row(line_reader *reader, snl_string text) {
    snl_node *row = split_cells(reader, text, reader->delimiters);
    const snl_node *name = reader->header->first;
    for (snl_node *cell = row ? row->first : NULL; cell;
         cell = cell->next, name = name ? name->next : NULL) {
        if (!name && cell->text.size) {
            return snl_fail_at(reader->tree, row,
                               "this row has more cells than the header; name every column");
        }
        if (snl_is_one_of(cell->text, " Total total TOTAL Totals Sum sum SUM Average Mean ")) {
            return snl_fail_at(reader->tree, row, "this row sums up the others; remove it");
        }
        cell->key = name ? name->key : cell->text;
        cell->words = name ? name->words : 0;
        if (!(cell->words & SNL_WORDS_WHOSE) || (cell->words & SNL_WORDS_ENDS)) {
            continue;
        }
        const snl_node *first = reader->board_cell = reader->board_cell ? reader->board_cell : cell;
        if (first->index == cell->index && !snl_same_string(first->text, cell->text)) {
            return snl_fail_at(reader->tree, row,
                               "this row is of another board; import one board's rows at a time");
        }
    }
    if (row) {
        row->words = reader->heading;
    }
    reader->has_jumps = true;
    return snl_adopt(reader->rows, row);
}

// --- Lines ---

// Whether the rest of the text is `count` lines of players' names.
static bool names_follow(const line_reader *reader, int32_t count) {
    snl_string rest = reader->rest;
    plain_line line;
    for (snl_string text; take_line(&rest, &text) && count >= 0;) {
        if (!scan_line(reader->tree, text, 0, &line) || line.numbers->count) {
            return false;
        }
        count -= line.word_count > 0;
    }
    return count == 0;
}

static bool set_heading(line_reader *reader, const plain_line *line) {
    const snl_words kind = snl_kind_of(line->words);
    reader->heading = kind == SNL_WORD_JUMP ? 0 : kind;
    const bool is_new = !(reader->past_headings & reader->heading);
    reader->past_headings |= reader->heading;
    return is_new || snl_fail_at(reader->tree, line->numbers,
                                 "this heading is given twice; import one board at a time");
}

static bool read_words_line(line_reader *reader, const plain_line *line) {
    const snl_words ends = snl_kind_of(line->words) == SNL_WORD_JUMP ? 0 : SNL_WORDS_OF_ENDS;
    if (line->words & SNL_WORDS_KINDS) {
        if (snl_only_words(line->words,
                           SNL_WORDS_KINDS | SNL_WORDS_WHERE | SNL_WORD_COUNT | ends)) {
            return set_heading(reader, line);
        }
        reader->heading = 0;
    }
    if (try_header(reader, line->numbers->text)) {
        return true;
    }
    if (reader->has_jumps && (line->words & SNL_WORDS_WHOSE)) {
        return snl_fail_at(reader->tree, line->numbers,
                           "another board seems to begin here; import one board at a time");
    }
    reader->tree->prose_line = reader->tree->prose_line ? reader->tree->prose_line : reader->line;
    return true;
}

// Such as "size 120", "120 squares" or "a 12x12 board". A title such as "Board 2" is none.
static bool is_setting(const line_reader *reader, const plain_line *line) {
    const snl_words measures = SNL_WORD_SIZE | SNL_WORD_SQUARE | SNL_WORD_ROW | SNL_WORD_COLUMN |
                               SNL_WORD_WIDTH | SNL_WORD_HEIGHT | SNL_WORD_GOAL | SNL_WORD_START |
                               SNL_WORD_DICE;
    int32_t side = 0;
    return line->numbers->count == 1 && line->digit_tokens == 1 && line->word_count &&
           ((line->words & measures) || snl_read_dimensions(line->numbers->first, &side, &side) ||
            (line->words == SNL_WORD_BOARD && line->numbers->first->whole > 9)) &&
           !(reader->has_jumps &&
             (line->words & (SNL_WORD_UNKNOWN | SNL_WORDS_KINDS | SNL_WORD_LOOKS)));
}

static bool is_row_of_numbers(const line_reader *reader, const plain_line *line) {
    const bool has_kind = snl_kind_of(line->words) != SNL_WORD_JUMP ||
                          line->words == SNL_WORD_JUMP ||
                          (reader->heading && (line->words & SNL_WORDS_ENDS));
    return !line->is_odd && line->numbers->count == line->digit_tokens &&
           (!line->word_count ||
            (has_kind && snl_only_words(line->words, SNL_WORDS_KINDS | (line->numbers->count == 1
                                                                            ? SNL_WORD_COUNT
                                                                            : SNL_WORDS_OF_ENDS))));
}

static bool read_numbers_line(line_reader *reader, const plain_line *line) {
    snl_node *row = line->numbers;
    if (is_setting(reader, line)) {
        snl_node *setting = row->first;
        setting->key = row->text;
        setting->words = snl_is_digit(setting->text.bytes[0]) && setting->whole == SNL_NOT_WHOLE &&
                                 !(line->words & SNL_WORD_DICE)
                             ? SNL_WORD_SIZE
                             : line->words;
        return snl_adopt(reader->root, setting);
    }
    if (reader->header) {
        return read_table_row(reader, row->text);
    }
    if (is_row_of_numbers(reader, line)) {
        if (row->count == 1 && reader->has_jumps && !line->word_count && row->first->whole > 0 &&
            names_follow(reader, row->first->whole)) {
            reader->has_players = true;
            return true;
        }
        const snl_words kind = line->words & (SNL_WORD_SNAKE | SNL_WORD_LADDER);
        reader->has_jumps |= row->count > 1;
        const bool is_heading = row->count == 1 && kind;
        row->words = kind ? kind : reader->heading;
        return (!is_heading || set_heading(reader, line)) && snl_adopt(reader->rows, row);
    }
    // A title may have digits, but must not be mistaken for a damaged first jump.
    const snl_words kinds = line->words & SNL_WORDS_KINDS;
    const bool names_a_kind = kinds && kinds != (SNL_WORD_SNAKE | SNL_WORD_LADDER);
    const bool is_like_jump =
        (names_a_kind && line->digit_tokens > 1) || row->text.bytes[0] == '#' ||
        (line->word_count < 2 && (line->starts_with_digit || line->digit_tokens == 2));
    if (reader->rows->first || is_like_jump) {
        return snl_fail_at(reader->tree, row,
                           "'%s' is not understood; write a jump as two whole numbers, as in 16 6",
                           snl_quote(row->text).text);
    }
    if (!try_header(reader, row->text)) {
        reader->tree->prose_line =
            reader->tree->prose_line ? reader->tree->prose_line : reader->line;
    }
    return true;
}

static bool read_plain_line(line_reader *reader, const plain_line *line) {
    // Under a header, a cell such as `#ff0000` must not hide the cells after it.
    const bool has_hidden_cells =
        reader->header && line->word_count && has_any_digit(line->numbers->text);
    return line->digit_tokens || has_hidden_cells
               ? read_numbers_line(reader, line)
               : !line->word_count || read_words_line(reader, line);
}

snl_node *snl_read_lines(snl_tree *tree, snl_string text, uint32_t line) {
    line_reader reader = {.tree = tree,
                          .rest = text,
                          .line = line,
                          .root = snl_new_node(tree, SNL_FORM_GROUP, text, line),
                          .rows = snl_new_node(tree, SNL_FORM_GROUP, text, line)};
    for (snl_string one; !reader.has_players && take_line(&reader.rest, &one); reader.line++) {
        plain_line scanned;
        if (!scan_line(tree, one, reader.line, &scanned) || !read_plain_line(&reader, &scanned)) {
            return NULL;
        }
    }
    if (tree->call->halt) {
        return NULL;
    }
    return !reader.has_jumps || snl_arrange_rows(tree, reader.rows, reader.has_players, reader.root)
               ? reader.root
               : NULL;
}
