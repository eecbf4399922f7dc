// Reads plain lines: jumps such as `16 6` or `Snake 16 -> 6`, among settings, comments and words.
// Tables are handed to table.c, and the finished rows of numbers to counts.c.
//
// A *heading*, such as `Snakes`, gives the kind of the jumps below it. A *header*, such as
// `from,to`, names a table's columns. Any other line of words, such as `Garden`, is a *title*.
#include "import/grammar.h"

enum { TITLE_WORDS = 3 }; // the most words in a short title, such as `Level 2`

// What one line has in it.
typedef struct plain_line {
    snl_node *numbers; // a group with the line's text, and a child for each number
    snl_words words;
    uint32_t word_count;   // apart from separators such as "to"
    uint32_t digit_tokens; // numbers, and words with a digit in them
    bool is_odd;           // has a call, a mark that is no separator, or a fraction
    bool starts_with_digit;
} plain_line;

typedef struct line_reader {
    snl_tree *tree;
    snl_lines lines;
    snl_node *rows;
    snl_table_head head;
    snl_words heading;           // the kind of jump that the last heading named, or 0
    snl_words commented_heading; // the same for `## Snakes`, which only a table below obeys
    bool has_title, has_players;
    bool has_markdown_table; // the text has a Markdown table, so `# Size 120` is a setting
    const snl_node *divider; // see divide_rows
} line_reader;

static void scan_tokens(snl_tree *tree, snl_string text, bool in_quotes, plain_line *line) {
    const bool assigns = snl_find(text, "=");
    for (snl_lexer lexer = snl_lex(tree, text, line->numbers->line); lexer.kind != SNL_LEX_END;) {
        const snl_string token = snl_token_text(&lexer);
        if (lexer.kind == SNL_LEX_NUMBER || snl_is_at(&lexer, " NaN nan ")) {
            const bool is_plain_cell = lexer.kind == SNL_LEX_WORD;
            if (snl_adopt(line->numbers, snl_take_token(&lexer, SNL_FORM_NUMBER))) {
                line->numbers->last->whole = is_plain_cell ? -1 : line->numbers->last->whole;
                line->is_odd |= line->numbers->last->whole == SNL_NOT_WHOLE;
                line->starts_with_digit |= !line->digit_tokens++ && !line->word_count;
            }
            continue;
        }
        if (lexer.kind == SNL_LEX_STRING && !in_quotes) {
            scan_tokens(tree, token, true, line);
        } else if (lexer.kind == SNL_LEX_MARK) {
            line->is_odd |= !snl_is_at(&lexer, SNL_SEPARATORS "( ) [ ] { } ");
        } else if (!snl_is_at(&lexer, SNL_SEPARATORS)) {
            line->is_odd |= lexer.after < lexer.end && *lexer.after == '(' && assigns; // a call
            line->digit_tokens += snl_find_any(token, SNL_DIGITS) != NULL;
            line->word_count++;
            line->words |= snl_is_one_of(token, " S s ")   ? SNL_WORD_SNAKE
                           : snl_is_one_of(token, " L l ") ? SNL_WORD_LADDER
                                                           : snl_words_of(token);
        }
        snl_advance(&lexer);
    }
}

// Strips a bullet or an ordinal from the start of a line, and a full stop from its end, so that
// `- 16 6` and `2) 16 6.` both become `16 6`. If the whole text begins like `;16;6`, its first
// column is empty. A leading `;` is then stripped too, or the line would pass for a comment.
static snl_string without_bullet(const snl_tree *tree, snl_string text) {
    const bool has_empty_column = snl_begins(tree->text, ";") &&
                                  snl_has_at(tree->text, 1, SNL_DIGITS) &&
                                  snl_find(snl_after(snl_glimpse(tree->text), 1), ";");
    text = snl_after(text, has_empty_column && snl_begins(text, ";"));
    size_t size = text.size - snl_past_any(text, SNL_DIGITS).size;
    const bool is_list =
        snl_has_at(text, size, size ? ".)" : "-*+") && snl_has_at(text, size + 1, " ");
    size = is_list ? size + 1 : snl_begins(text, "\xE2\x80\xA2") ? 3 : 0;
    const bool has_stop = text.size > size && snl_ends_in(text, ".");
    return snl_trim(snl_between(text.bytes + size, snl_end_of(text) - has_stop));
}

static bool scan_line(snl_tree *tree, snl_string text, uint32_t number, plain_line *line) {
    *line = (plain_line){.numbers = snl_new_node(tree, SNL_FORM_GROUP, text, number)};
    if (line->numbers) {
        scan_tokens(tree, text, false, line);
    }
    return !tree->call->halt;
}

// Makes the line the *divider*, which is the `source` of the rows below it. A title, a heading or a
// header may begin another board, so collect.c refuses two snakes, or two ladders, with different
// dividers. The lines `4 14`, `Jungle`, `28 84` are refused, but `4 14`, `Jungle`, `16 6` are one
// board. A divider that `names_board`, such as `Level 2`, is refused between any two jumps.
static void divide_rows(line_reader *reader, const snl_node *line, bool names_board) {
    // If no jump has come since the last divider, that divider is kept. Only a line that names a
    // board replaces it, so that `Jungle` just above `Level 2` does not hide the stricter title.
    const snl_node *last = reader->rows->last ? reader->rows->last : reader->tree->root->last;
    const bool is_new = last && last->source && (names_board || last->source == reader->divider);
    snl_node *divider = is_new ? snl_copy_under(reader->tree, line, line) : NULL;
    if (divider) {
        divider->whole = (int32_t)divider->line;
        divider->names_board = names_board;
        reader->divider = divider;
    }
}

static void set_heading(line_reader *reader, const plain_line *line) {
    reader->heading = snl_kind_of(line->words, 0);
    divide_rows(reader, line->numbers, false);
}

static bool is_heading(const plain_line *line) {
    const snl_words ends = snl_kind_of(line->words, 0) ? SNL_WORDS_OF_ENDS : 0;
    return snl_has_just(line->words, SNL_WORDS_KINDS, SNL_WORDS_WHERE | SNL_WORDS_HOW_MANY | ends);
}

static bool names_a_board(const plain_line *line) {
    return line->word_count <= TITLE_WORDS && !(line->words & (SNL_WORDS_KINDS | SNL_WORDS_ENDS)) &&
           ((line->words & SNL_WORDS_WHOSE) ||
            snl_spells_one_of(snl_before(line->numbers->text, " "), " easy medium hard expert "));
}

static bool read_words_line(line_reader *reader, const plain_line *line) {
    if ((line->words & SNL_WORDS_KINDS) && (line->words & SNL_WORD_LENGTH)) {
        return snl_refuse_value(reader->tree->call, line->numbers,
                                "are no squares; give both ends, as in 16 6");
    }
    reader->heading = line->words & SNL_WORDS_KINDS ? 0 : reader->heading;
    reader->has_title = true;
    divide_rows(reader, line->numbers, names_a_board(line));
    snl_note_prose(reader->tree, reader->lines.number);
    return true;
}

// Whether the line states a size or a rule with one number, as `size 120`, `120 squares` and
// `a 12x12 board` do. `Board 40` is a size too, but `Board 2` is a title.
static bool is_setting(const line_reader *reader, const plain_line *line) {
    const snl_words measures = SNL_WORD_SIZE | SNL_WORD_SQUARE | SNL_WORD_ROW | SNL_WORD_COLUMN |
                               SNL_WORD_WIDTH | SNL_WORD_HEIGHT | SNL_WORD_GOAL | SNL_WORD_START |
                               SNL_WORD_DICE;
    const snl_words others = SNL_WORD_UNKNOWN | SNL_WORDS_KINDS | SNL_WORD_LOOKS;
    const snl_node *number = line->digit_tokens == 1 ? line->numbers->first : NULL;
    return number && line->word_count && !(reader->rows->first && (line->words & others)) &&
           ((line->words & measures) || snl_read_dimensions(number, (int32_t[2]){0}) ||
            (line->words == SNL_WORD_BOARD && number->whole >= SNL_USUAL_COLUMNS));
}

static bool add_setting(line_reader *reader, const plain_line *line) {
    snl_node *setting = line->numbers->first;
    setting->key = line->numbers->text;
    const bool has_sides = setting->whole == SNL_NOT_WHOLE && !(line->words & SNL_WORD_DICE);
    setting->words = has_sides ? SNL_WORD_SIZE : line->words;
    return snl_adopt(reader->tree->root, setting);
}

// Reads a line that has a key and a value. The value may be jumps: `Snakes: 98-78, 16-6` gives two
// snakes, and `Snake 1: 98 78` gives one. Or the key may be a rule, as in `overshoot = win`, or
// harmless. Returns NULL for any other line.
static snl_node *read_keyed_line(line_reader *reader, const plain_line *line) {
    const snl_string text = line->numbers->text;
    const uint8_t *sign = snl_find_any(text, ":=");
    if (!sign || line->starts_with_digit) {
        return NULL;
    }
    const snl_string key = snl_trim(snl_between(text.bytes, sign));
    // The key may be in Markdown's bold, as in `**Snakes:** 98-78, 16-6`.
    sign += snl_begins(snl_between(sign, snl_end_of(text)), ":**") ? strlen("**") : 0;
    snl_node *value =
        snl_read_bare(reader->tree, snl_between(sign + 1, snl_end_of(text)), reader->lines.number);
    const snl_words words = snl_words_of(key);
    const bool is_jumps =
        snl_has_just(words, SNL_WORDS_KINDS, SNL_WORDS_WHERE) && value && value->first &&
        (value->count > 2 || (words & SNL_WORD_PLURAL) || snl_find_any(key, SNL_DIGITS));
    const bool is_other = !(line->words & SNL_WORDS_KINDS) && value &&
                          value->form != SNL_FORM_NULL && !value->first &&
                          (snl_key_may_be_rule(key) || snl_key_is_harmless(key)) &&
                          !reader->head.names;
    return snl_set_key(reader->tree, is_jumps || is_other ? value : NULL, key, line->numbers->line);
}

// Reads a line that has only a comment or marks. Most such lines mean nothing, but Markdown's
// titles and headings look like comments. So `# Level 2`, `# Ladders` and a ruled line such as
// `-----` divide the rows. A short comment such as `# Jungle` does so only in a text that has had a
// title already, such as `# Garden` above the first jumps.
static bool read_comment(line_reader *reader) {
    const snl_string text = reader->lines.text;
    const bool is_ruled_line =
        text.size > 2 && memcmp(text.bytes, text.bytes + 1, text.size - 1) == 0;
    plain_line line;
    if (!scan_line(reader->tree, is_ruled_line ? text : snl_past_any(text, "#/;!% "),
                   reader->lines.number, &line)) {
        return false;
    }
    if (reader->has_markdown_table && is_setting(reader, &line)) {
        return add_setting(reader, &line);
    }
    const bool is_heading_line = is_heading(&line);
    const bool is_short = line.word_count && line.word_count <= TITLE_WORDS;
    const bool is_title = line.digit_tokens < 2 &&
                          !snl_kind_of(line.words, line.words & SNL_WORDS_ENDS) &&
                          ((line.words & SNL_WORDS_WHOSE) ||
                           (is_short && (reader->has_title || !reader->rows->first)));
    if (is_title || (is_ruled_line && !reader->head.names && !snl_has_at(text, 0, ",;\t")) ||
        (is_heading_line && (line.words & SNL_WORD_PLURAL))) {
        divide_rows(reader, line.numbers, names_a_board(&line));
    }
    reader->has_title |= is_title;
    reader->commented_heading =
        is_heading_line ? snl_kind_of(line.words, 0) : reader->commented_heading;
    return true;
}

// Whether the rest of the text is the names of `count` players, as at the end of a judge's input.
// The names may share one line, as in `Ann Bob`, or have a line each.
static bool names_follow(const line_reader *reader, int32_t count) {
    int64_t lines = 0;
    int64_t words = 0;
    plain_line line;
    for (snl_lines next = reader->lines; snl_take_line(&next) && lines <= count;) {
        if (!scan_line(reader->tree, next.text, 0, &line) ||
            (line.numbers->count && !(line.words & SNL_WORD_LOOKS))) {
            return false;
        }
        lines += line.word_count > 0;
        words += line.word_count;
    }
    return count > 0 && (lines == count || (lines == 1 && words == count));
}

static bool is_row_of_numbers(const line_reader *reader, const plain_line *line) {
    const bool has_kind = snl_kind_of(line->words, 0) ||
                          snl_has_just(line->words, SNL_WORD_JUMP, 0) ||
                          (reader->heading && (line->words & SNL_WORDS_ENDS));
    const snl_words allowed =
        SNL_WORDS_KINDS | (line->numbers->count == 1 ? SNL_WORDS_HOW_MANY : SNL_WORDS_OF_ENDS);
    // `Snake (1,2) (5,3)` names only one snake, so its four numbers are coordinates, not two jumps.
    const bool has_too_many = line->numbers->count > 2 && (line->words & SNL_WORDS_KINDS) &&
                              !(line->words & SNL_WORD_PLURAL);
    return !line->is_odd && !has_too_many && line->numbers->count == line->digit_tokens &&
           !reader->head.names &&
           (!line->word_count || (has_kind && snl_only_words(line->words, allowed)));
}

static bool read_numbers_line(line_reader *reader, const plain_line *line) {
    snl_node *row = line->numbers;
    if (is_row_of_numbers(reader, line)) {
        if (row->count == 1 && reader->rows->numbers > reader->rows->count && !line->word_count &&
            names_follow(reader, row->first->whole)) {
            reader->has_players = true;
            return true;
        }
        const snl_words kind = line->words & SNL_WORDS_BOTH_KINDS;
        row->words = kind ? kind : reader->heading;
        const snl_node *above = reader->rows->last;
        if (row->count == 1 && kind) {
            set_heading(reader, line);
        } else if (!row->words && row->count > 2 && above && above->count > 2 &&
                   !snl_ends_in(above->text, ",")) {
            divide_rows(reader, row, false); // each line of several pairs may be a whole board
        }
        row->source = reader->divider;
        return snl_adopt(reader->rows, row);
    }
    // A title above the jumps may have digits, as `Edition of 1994` has, and is skipped. A line
    // that may be a damaged jump, such as `16 6x`, is refused instead. Below the first jump, a
    // title with digits is refused too, unless it names a board, as `Level 2` does.
    const snl_words kinds = line->words & SNL_WORDS_KINDS;
    const bool is_like_jump =
        (kinds && kinds != SNL_WORDS_BOTH_KINDS && line->digit_tokens > 1) ||
        snl_begins(row->text, "#") ||
        (line->word_count < 2 && (line->starts_with_digit || line->digit_tokens == 2));
    if (is_like_jump ||
        (reader->rows->first && !(names_a_board(line) && line->digit_tokens == 1))) {
        return snl_refuse_at(reader->tree->call, row,
                             "'%s' is no jump; write two squares, as in 16 6",
                             snl_quote(row->text).text);
    }
    return read_words_line(reader, line);
}

// Passes over a fenced block, or a `/* */` or `<!-- -->` comment, if one starts on this line.
// Returns true if nothing is left to read on the line. After a closed comment, it returns false and
// leaves the rest of the comment's last line as the current line.
static bool skip_passage(line_reader *reader) {
    snl_lines *lines = &reader->lines;
    for (snl_lines ahead = *lines; snl_is_fence(lines->text) && snl_take_line(&ahead);) {
        if (snl_is_fence(ahead.text)) {
            snl_note_prose(reader->tree, reader->lines.number);
            *lines = ahead;
            return true;
        }
    }
    if (!snl_begins(lines->text, "/*") && !snl_begins(lines->text, "<!--")) {
        return false;
    }
    const uint8_t *end = snl_end_of(reader->tree->text);
    const uint8_t *past = snl_past_comment(reader->tree, snl_between(lines->text.bytes, end), '\n');
    snl_take_lines_to(lines, past ? past - 1 : end);
    lines->text = past ? snl_trim(snl_between(past, snl_end_of(lines->text))) : lines->text;
    lines->indent = 0;
    snl_note_prose(reader->tree, past ? 0 : lines->number);
    return !past;
}

static snl_record read_record(line_reader *reader, bool only_if_sure) {
    if (!reader->head.names || !reader->lines.text.size) {
        return SNL_RECORD_NONE;
    }
    const snl_node *last = reader->rows->last;
    const snl_record record = snl_read_record(reader->tree, &reader->lines, &reader->head,
                                              reader->heading, only_if_sure, reader->rows);
    reader->tree->is_table |= record != SNL_RECORD_NONE;
    for (snl_node *row = last ? last->next : reader->rows->first; row; row = row->next) {
        row->source = reader->divider;
    }
    return record;
}

// Whether to try the line as a table's header. `is_heading_line` means that the line is a heading,
// which may be a header as well: `Snake,From,To` is both, but `Snakes (from, to)` is only a
// heading. The headers `#,from,to`, `| # | from | to |` and `;from;to` are tried though they look
// like comments.
static bool may_be_header(snl_lines lines, bool is_heading_line, bool is_comment) {
    const snl_string text = lines.text;
    if (is_heading_line) {
        return snl_take_line(&lines) && snl_find_any(lines.text, ",;|\t") &&
               snl_find_any(text, ",;|\t") && !snl_find_any(text, "(:");
    }
    return !is_comment || snl_has_at(text, 1, ",;\t") || snl_begins(text, "|") ||
           (snl_begins(text, ";") && !snl_has_at(text, 1, " "));
}

// A line is first tried as a row of the current table, because a cell may hold any words. Under
// `from,to,note`, the row `4,14,size 120` is a jump and sets no size.
static bool read_plain_line(line_reader *reader) {
    snl_tree *tree = reader->tree;
    snl_record record = read_record(reader, true);
    plain_line line;
    if (record != SNL_RECORD_NONE || skip_passage(reader) ||
        !scan_line(tree, without_bullet(tree, reader->lines.text), reader->lines.number, &line)) {
        return record != SNL_RECORD_REFUSED && !tree->call->halt;
    }
    const bool is_comment = !line.word_count && !line.digit_tokens;
    const bool has_digit = snl_find_any(reader->lines.text, SNL_DIGITS);
    const bool is_heading_line =
        is_heading(&line) && !(reader->head.names ? has_digit : line.digit_tokens);
    if (is_heading_line) {
        set_heading(reader, &line);
    }
    const bool is_header = may_be_header(reader->lines, is_heading_line, is_comment) &&
                           snl_read_header(tree, &reader->lines, &reader->head);
    if (is_header) {
        reader->heading = reader->commented_heading ? reader->commented_heading : reader->heading;
        reader->commented_heading = 0;
        divide_rows(reader, line.numbers, false);
    }
    if (is_header || is_heading_line || is_setting(reader, &line)) {
        return is_header || is_heading_line || add_setting(reader, &line);
    }
    if ((record = read_record(reader, false)) != SNL_RECORD_NONE) {
        return record == SNL_RECORD_READ;
    }
    if (is_comment) {
        return read_comment(reader);
    }
    if (snl_adopt(tree->root, read_keyed_line(reader, &line))) {
        tree->root->last->source = reader->divider;
        return true;
    }
    return line.digit_tokens ? read_numbers_line(reader, &line) : read_words_line(reader, &line);
}

bool snl_read_lines(snl_tree *tree) {
    line_reader reader = {.tree = tree, .lines = {.rest = tree->text, .next = tree->line}};
    reader.has_markdown_table = snl_find(tree->text, "--|") || snl_find(tree->text, "-- |");
    reader.divider = reader.rows = snl_new_node(tree, SNL_FORM_GROUP, tree->text, tree->line);
    tree->is_prose = tree->begins_at_jumps = true;
    bool is_read = reader.rows != NULL;
    while (is_read && !reader.has_players && snl_take_line(&reader.lines)) {
        is_read = read_plain_line(&reader);
    }
    snl_node *rows = reader.rows;
    if (!is_read || !rows->first || (!tree->is_table && rows->numbers <= rows->count)) {
        return is_read;
    }
    return reader.head.holds_boards ? snl_adopt(tree->root, rows)
                                    : snl_arrange_rows(tree, rows, reader.has_players);
}
