#include "import/grammar.h"

#include "import/facts.h"

// What one line has in it.
typedef struct plain_line {
    snl_node *numbers; // a group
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
    snl_words heading;           // a kind of jump
    snl_words commented_heading; // as in `## Snakes`, which counts only for a table below it
    bool has_title, had_title_comment, has_players;
    bool is_markdown;      // so that `#` begins a title, and no comment
    bool has_empty_column; // so that `;` begins a row, and no comment
    // A title or a header among the jumps may begin another board.
    const snl_node *divider;
    snl_words ways_before, ways_after; // in which the jumps on either side of it lead
    snl_words ways_that_tell;          // it is another board if both sides have all these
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

// Without a bullet or an ordinal before it, or a full stop after it.
static snl_string without_bullet(const line_reader *reader) {
    const snl_string text = reader->lines.text;
    size_t size = 0;
    while (size < 3 && snl_has_at(text, size, SNL_DIGITS)) {
        size++;
    }
    const bool is_list =
        snl_has_at(text, size, size ? ".)" : "-*+") && snl_has_at(text, size + 1, " ");
    const bool is_row = reader->has_empty_column && snl_has_at(text, 0, ";") &&
                        snl_has_at(text, 1, SNL_DIGITS) && snl_find(snl_after(text, 1), ";");
    size = is_list ? size + 1 : snl_begins(text, "\xE2\x80\xA2") ? 3 : is_row;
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

// --- Titles and headings ---

static void divide_rows(line_reader *reader, const snl_node *divider, snl_words ways_that_tell) {
    if (reader->ways_after || (reader->divider && ways_that_tell < reader->ways_that_tell)) {
        reader->ways_before |= reader->ways_after;
        reader->ways_after = 0;
        reader->divider = divider;
        reader->ways_that_tell = ways_that_tell;
    }
    reader->has_title = true;
}

// "Board 2" divides any jumps, a heading, header or second one-word title those that lead the same
// way, and another title or a ruled line two sets that each lead both ways.
enum { BY_BOARD_TITLE = 0, BY_HEADER = 1, BY_OTHER_TITLE = SNL_WORDS_BOTH_KINDS };

static bool check_one_board(line_reader *reader, const snl_node *row) {
    snl_found_jump jump;
    if (row->count > 1 && snl_kind_of(row->words, 0)) {
        reader->ways_after |= snl_kind_of(row->words, 0);
    } else if (snl_read_found_jump(row, SNL_WORD_JUMP, &jump)) {
        reader->ways_after |= snl_way(jump.from, jump.to);
    } else if (snl_is_flat(row) && snl_is_paired(row)) {
        for (const snl_node *end = row->first; end && end->next; end = end->next->next) {
            reader->ways_after |= snl_way(end->whole, end->next->whole);
        }
    }
    const snl_words shared = reader->ways_before & reader->ways_after;
    const bool is_second = reader->ways_that_tell == BY_OTHER_TITLE ? shared == SNL_WORDS_BOTH_KINDS
                           : reader->ways_that_tell == BY_HEADER    ? shared != 0
                                                                    : reader->ways_after != 0;
    return !reader->divider || !is_second || snl_refuse_second_board(reader->tree, reader->divider);
}

static void set_heading(line_reader *reader, const plain_line *line) {
    reader->heading = snl_kind_of(line->words, 0);
    divide_rows(reader, line->numbers, reader->heading ? BY_HEADER : BY_OTHER_TITLE);
}

static bool is_heading(const plain_line *line) {
    const snl_words ends = snl_kind_of(line->words, 0) ? SNL_WORDS_OF_ENDS : 0;
    return snl_has_just(line->words, SNL_WORDS_KINDS, SNL_WORDS_WHERE | SNL_WORDS_HOW_MANY | ends);
}

static void note_title(line_reader *reader, const plain_line *line, bool follows_title) {
    enum { MOST_WORDS = 3 }; // in a title that names a board
    const bool names_a_board =
        line->word_count <= MOST_WORDS && !snl_kind_of(line->words, 0) &&
        (((line->words & SNL_WORDS_WHOSE) && !(line->words & SNL_WORDS_ENDS)) ||
         snl_spells_one_of(snl_before(line->numbers->text, " "), " easy medium hard expert "));
    const bool is_next = follows_title && line->word_count == 1 && !(line->words & SNL_WORDS_KINDS);
    divide_rows(reader, line->numbers,
                names_a_board ? BY_BOARD_TITLE
                : is_next     ? BY_HEADER
                              : BY_OTHER_TITLE);
}

static bool try_header(line_reader *reader, const plain_line *line) {
    if (!snl_read_header(reader->tree, &reader->lines, &reader->head)) {
        return false;
    }
    reader->heading = reader->commented_heading ? reader->commented_heading : reader->heading;
    reader->commented_heading = 0;
    divide_rows(reader, line->numbers, BY_HEADER);
    return true;
}

static bool read_words_line(line_reader *reader, const plain_line *line) {
    if ((line->words & SNL_WORDS_KINDS) && (line->words & SNL_WORD_LENGTH)) {
        return snl_refuse_lengths(reader->tree, line->numbers);
    }
    reader->heading = line->words & SNL_WORDS_KINDS ? 0 : reader->heading;
    note_title(reader, line, reader->tree->prose_line != 0);
    snl_skip_prose(reader->tree, reader->lines.number);
    return true;
}

// --- Settings ---

// Such as "size 120", "120 squares" or "a 12x12 board". A title such as "Board 2" is none.
static bool is_setting(const line_reader *reader, const plain_line *line) {
    const snl_words measures = SNL_WORD_SIZE | SNL_WORD_SQUARE | SNL_WORD_ROW | SNL_WORD_COLUMN |
                               SNL_WORD_WIDTH | SNL_WORD_HEIGHT | SNL_WORD_GOAL | SNL_WORD_START |
                               SNL_WORD_DICE;
    int32_t side = 0;
    return line->numbers->count == 1 && line->digit_tokens == 1 && line->word_count &&
           ((line->words & measures) || snl_read_dimensions(line->numbers->first, &side, &side) ||
            (line->words == SNL_WORD_BOARD && line->numbers->first->whole > 9)) &&
           !(reader->rows->first &&
             (line->words & (SNL_WORD_UNKNOWN | SNL_WORDS_KINDS | SNL_WORD_LOOKS)));
}

static bool add_setting(line_reader *reader, const plain_line *line) {
    snl_node *setting = line->numbers->first;
    setting->key = line->numbers->text;
    setting->words = setting->whole == SNL_NOT_WHOLE && !(line->words & SNL_WORD_DICE)
                         ? SNL_WORD_SIZE
                         : line->words;
    return snl_adopt(reader->tree->root, setting);
}

// `Snakes: 98-78, 16-6`, `Snake 1: 98 78`, or a known key such as `overshoot = win`. Else NULL.
static snl_node *read_keyed_line(line_reader *reader, const plain_line *line) {
    const snl_string text = line->numbers->text;
    const uint8_t *sign = snl_find_any(text, ":=");
    if (!sign || line->starts_with_digit) {
        return NULL;
    }
    const snl_string key = snl_trim(snl_between(text.bytes, sign));
    sign += snl_begins(snl_between(sign, snl_end_of(text)), ":**") ? strlen("**") : 0; // bold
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
    return is_jumps || is_other ? snl_set_key(reader->tree, value, key, reader->lines.number)
                                : NULL;
}

// A comment is harmless, but Markdown's titles and headings look like comments.
static bool read_comment(line_reader *reader) {
    snl_string text = reader->lines.text;
    const bool is_rule = text.size > 2 && memcmp(text.bytes, text.bytes + 1, text.size - 1) == 0;
    while (snl_has_at(text, 0, "#/;!% ")) {
        text = snl_after(text, 1);
    }
    plain_line line;
    if (!scan_line(reader->tree, text, reader->lines.number, &line)) {
        return false;
    }
    if (reader->is_markdown && is_setting(reader, &line)) {
        return add_setting(reader, &line);
    }
    if (is_rule && !reader->head.names) {
        line.numbers->text = reader->lines.text;
        divide_rows(reader, line.numbers, BY_OTHER_TITLE);
    } else if (is_heading(&line)) {
        reader->commented_heading = snl_kind_of(line.words, 0);
        if (reader->ways_after == SNL_WORDS_BOTH_KINDS && (line.words & SNL_WORD_PLURAL)) {
            divide_rows(reader, line.numbers, BY_OTHER_TITLE);
        }
    } else if (line.word_count && line.digit_tokens < 2 && !snl_kind_of(line.words, 0) &&
               (reader->has_title || !reader->ways_after || (line.words & SNL_WORDS_WHOSE))) {
        note_title(reader, &line,
                   reader->had_title_comment && !line.digit_tokens && *text.bytes <= 'Z');
        reader->had_title_comment |= line.word_count == 1;
    }
    return true;
}

// --- Rows ---

// Whether the rest of the text is the names of `count` players, on one line or on one each.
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
    // `Snake (1,2) (5,3)` is one snake, and so has coordinates.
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
            divide_rows(reader, row, BY_HEADER); // there may be a board to a line
        }
        return snl_adopt(reader->rows, row) && check_one_board(reader, row);
    }
    // A title may have digits, but must not be mistaken for a damaged jump.
    const bool is_like_jump =
        ((line->words & SNL_WORDS_KINDS) &&
         (line->words & SNL_WORDS_KINDS) != SNL_WORDS_BOTH_KINDS && line->digit_tokens > 1) ||
        snl_begins(row->text, "#") ||
        (line->word_count < 2 && (line->starts_with_digit || line->digit_tokens == 2));
    const bool names_a_board =
        snl_has_just(line->words, SNL_WORDS_WHOSE, 0) && line->digit_tokens == 1;
    if (is_like_jump || (reader->rows->first && !names_a_board)) {
        return snl_fail_at(reader->tree->call, row,
                           "'%s' is not understood; write a jump as two whole numbers, as in 16 6",
                           snl_quote(row->text).text);
    }
    return read_words_line(reader, line);
}

// Passes over a fenced block, or a comment or a docstring of several lines, if one starts here.
static bool skip_passage(line_reader *reader) {
    snl_lines *lines = &reader->lines;
    for (snl_lines ahead = *lines; snl_is_fence(lines->text) && snl_take_line(&ahead);) {
        if (snl_is_fence(ahead.text)) {
            snl_skip_prose(reader->tree, reader->lines.number);
            *lines = ahead;
            return true;
        }
    }
    if (!snl_begins(lines->text, "/*") && !snl_begins(lines->text, "<!--")) {
        return false;
    }
    snl_lexer lexer = {
        .tree = reader->tree, .end = snl_end_of(reader->tree->text), .starts_line = true};
    const uint8_t *past = snl_past_comment(&lexer, lines->text.bytes);
    snl_take_lines_to(lines, past ? past - 1 : lexer.end);
    lines->text = past ? snl_trim(snl_between(past, snl_end_of(lines->text))) : lines->text;
    lines->indent = 0;
    snl_skip_prose(reader->tree, past ? 0 : lines->number);
    return !past;
}

static snl_record read_record(line_reader *reader, bool only_if_sure) {
    if (!reader->head.names || !reader->lines.text.size) {
        return SNL_RECORD_NONE;
    }
    const snl_node *last = reader->rows->last;
    snl_record record = snl_read_record(reader->tree, &reader->lines, &reader->head,
                                        reader->heading, only_if_sure, reader->rows);
    reader->tree->is_certain |= record != SNL_RECORD_NONE;
    for (const snl_node *row = last ? last->next : reader->rows->first; row; row = row->next) {
        record = check_one_board(reader, row) ? record : SNL_RECORD_REFUSED;
    }
    return record;
}

// `Snake,From,To` is a heading and a header, where `Snakes (from, to)` is only the first.
// `#,from,to`, `| # | from | to |` and `;from;to` look like comments.
static bool may_be_header(snl_lines lines, bool is_titled, bool is_comment) {
    const snl_string text = lines.text;
    if (is_titled) {
        return snl_take_line(&lines) && snl_find_any(lines.text, ",;|\t") &&
               snl_find_any(text, ",;|\t") && !snl_find_any(text, "(:");
    }
    return !is_comment || snl_has_at(text, 1, ",;\t") || snl_begins(text, "|") ||
           (snl_begins(text, ";") && !snl_has_at(text, 1, " "));
}

// What is in a table's cells means nothing to the other kinds of line, so its rows come first.
static bool read_plain_line(line_reader *reader) {
    snl_tree *tree = reader->tree;
    snl_record record = read_record(reader, true);
    plain_line line;
    if (record != SNL_RECORD_NONE || skip_passage(reader) ||
        !scan_line(tree, without_bullet(reader), reader->lines.number, &line)) {
        return record != SNL_RECORD_REFUSED && !tree->call->halt;
    }
    const bool is_comment = !line.word_count && !line.digit_tokens;
    const bool is_titled =
        is_heading(&line) &&
        !(reader->head.names ? snl_find_any(reader->lines.text, SNL_DIGITS) != NULL
                             : line.digit_tokens > 0);
    if (is_titled) {
        set_heading(reader, &line);
    }
    if ((may_be_header(reader->lines, is_titled, is_comment) && try_header(reader, &line)) ||
        is_titled) {
        return true;
    }
    if (is_setting(reader, &line)) {
        return add_setting(reader, &line);
    }
    if ((record = read_record(reader, false)) != SNL_RECORD_NONE) {
        return record == SNL_RECORD_READ;
    }
    if (is_comment) {
        return read_comment(reader);
    }
    if (snl_adopt(tree->root, read_keyed_line(reader, &line))) {
        return check_one_board(reader, tree->root->last);
    }
    return line.digit_tokens ? read_numbers_line(reader, &line) : read_words_line(reader, &line);
}

static bool has_line_of_digits(snl_string text) {
    bool found = false;
    for (snl_lines lines = {.rest = text}; !found && snl_take_line(&lines);) {
        found = snl_has_at(lines.text, 0, SNL_DIGITS);
    }
    return found;
}

bool snl_read_lines(snl_tree *tree) {
    line_reader reader = {.tree = tree,
                          .lines = {.rest = tree->text, .next = tree->line},
                          .is_markdown =
                              snl_find(tree->text, "--|") || snl_find(tree->text, "-- |"),
                          .has_empty_column = !has_line_of_digits(tree->text),
                          .rows = snl_new_node(tree, SNL_FORM_GROUP, tree->text, tree->line)};
    const snl_language language = tree->language;
    tree->language = SNL_LIKE_PROSE;
    tree->begins_at_jumps = true;
    bool is_read = reader.rows != NULL;
    while (is_read && !reader.has_players && snl_take_line(&reader.lines)) {
        is_read = read_plain_line(&reader);
    }
    tree->language = language;
    const bool has_pairs =
        is_read &&
        (tree->is_certain ? reader.rows->first != NULL : reader.rows->numbers > reader.rows->count);
    return is_read && (!has_pairs || snl_arrange_rows(tree, reader.rows, reader.has_players));
}
