// Tables with a header: CSV as in RFC 4180, with any usual delimiter, and Markdown.
#include "import/grammar.h"

// Takes a cell and its delimiter off `rest`. In double quotes it may hold delimiters and line ends.
static snl_node *take_cell(snl_tree *tree, snl_string *rest, uint8_t delimiter, uint32_t line) {
    size_t size = 0;
    while (snl_has_at(*rest, size, delimiter == '\t' ? " " : " \t")) {
        size++;
    }
    const bool is_quoted = snl_has_at(*rest, size, "\"");
    bool in_quotes = false;
    for (; size < rest->size; size++) {
        const uint8_t byte = rest->bytes[size];
        if (!in_quotes &&
            (byte == delimiter || byte == '\n' || (delimiter == ' ' && byte == '\t'))) {
            break;
        }
        in_quotes ^= is_quoted && byte == '"';
        size += delimiter == '|' && *rest->bytes == ' ' && byte == '\\' &&
                snl_has_at(*rest, size + 1, "|");
    }
    snl_string text = snl_trim(snl_between(rest->bytes, rest->bytes + size));
    *rest = snl_between(rest->bytes + size, snl_end_of(*rest));
    if (in_quotes) {
        snl_fail(tree->call, "line %u: this cell's quotes are never closed; end it with \"", line);
        return NULL;
    }
    if (text.size > 1 && snl_has_at(text, 0, "\"'") && text.bytes[text.size - 1] == *text.bytes) {
        text = snl_between(text.bytes + 1, snl_end_of(text) - 1);
    }
    return snl_read_bare(tree, text, line);
}

// A group of the cells from the start of the line, which `rest` follows.
static snl_node *split_cells(snl_tree *tree, const snl_lines *lines, const uint8_t *end,
                             uint8_t delimiter) {
    const uint8_t *start = lines->text.bytes - lines->indent;
    snl_node *row = snl_new_node(tree, SNL_FORM_GROUP, lines->text, lines->number);
    for (snl_string rest = snl_between(start, end);
         row && snl_adopt(row, take_cell(tree, &rest, delimiter, lines->number));) {
        if (!rest.size || *rest.bytes == '\n') {
            row->text = snl_trim(snl_between(start, rest.bytes));
            return row;
        }
        rest = snl_between(rest.bytes + 1, end);
    }
    return NULL;
}

static bool names_an_end(const snl_node *name) {
    return (name->words & SNL_WORDS_ENDS) && !(name->words & SNL_WORD_UNKNOWN);
}

// `head,tail,bottom,top` and `from,to,from,to` have two jumps to a row too. Names their kinds.
static bool name_sides(const snl_node *names, snl_table_head *head) {
    snl_node *ends[4];
    size_t count = 0;
    for (snl_node *name = names->first; name; name = name->next) {
        if (snl_has_just(name->words, SNL_WORDS_ENDS, SNL_WORDS_OF_ENDS)) {
            ends[count++ % SNL_COUNT(ends)] = name;
        }
    }
    if (count != SNL_COUNT(ends)) {
        return false;
    }
    const snl_words sides[] = {ends[0]->words | ends[1]->words, ends[2]->words | ends[3]->words};
    head->has_unsure_sides = sides[0] == sides[1];
    if (!head->has_unsure_sides && (sides[0] ^ sides[1]) != SNL_WORD_HEAD) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        ends[i]->words |= (i < 2) == !(sides[1] & SNL_WORD_HEAD) ? SNL_WORD_SNAKE : SNL_WORD_LADDER;
    }
    return true;
}

// Coordinates and lengths make a header too, so that its rows are refused and not read as squares.
static bool try_delimiter(snl_tree *tree, const snl_lines *lines, snl_table_head *head) {
    snl_node *names = split_cells(tree, lines, snl_end_of(lines->text), head->delimiter);
    uint32_t count = 0;
    uint32_t ends = 0;
    snl_words kinds = 0;
    for (snl_node *name = names ? names->first : NULL; name; name = name->next) {
        if (name->numbers || snl_find_any(name->text, "={[")) {
            return false;
        }
        snl_set_key(tree, name, name->text, name->line);
        count += name->text.size > 0;
        kinds |= names_an_end(name) ? snl_kind_of(name->words, 0) : 0;
        ends += names_an_end(name) || snl_is_one_of(name->text, " x X y Y ") ||
                snl_has_just(name->words, SNL_WORD_ROW | SNL_WORD_COLUMN | SNL_WORD_LENGTH,
                             SNL_WORDS_KINDS | SNL_WORD_SIZE | SNL_WORD_COUNT);
    }
    head->names = names;
    head->is_side_by_side =
        kinds ? kinds == SNL_WORDS_BOTH_KINDS : names && name_sides(names, head);
    return count >= 2 && ends >= (head->delimiter == ' ' && count > 2 ? 2U : 1U);
}

bool snl_read_header(snl_tree *tree, const snl_lines *lines, snl_table_head *head) {
    const bool has_delimiter = snl_find_any(lines->text, "\t;,|");
    for (const char *choice = has_delimiter ? "\t;,|" : " "; *choice; choice++) {
        snl_table_head found = {.delimiter = (uint8_t)*choice};
        if (memchr(lines->text.bytes, *choice, lines->text.size) &&
            try_delimiter(tree, lines, &found)) {
            *head = found;
            return true;
        }
    }
    return false;
}

// CSV has no comments, but people put a mark before a row to take it out. It is that, and not the
// start of a label such as "#1", if the row is no jump, or its first column holds kinds or numbers.
static bool is_taken_out(const snl_table_head *head, const snl_lines *lines, const snl_node *row,
                         uint32_t numbers) {
    SNL_ASSERT(head->names->first && row->first);
    const snl_words column = head->names->first->words;
    const bool holds_numbers =
        (head->has_numbered_rows || snl_has_at(lines->rest, 0, SNL_DIGITS)) &&
        snl_only_words(column, SNL_WORD_ID | SNL_WORDS_HOW_MANY | SNL_WORDS_WHOSE | SNL_WORD_SIZE |
                                   SNL_WORD_SQUARE);
    return (snl_begins(lines->text, "#") || snl_begins(lines->text, "//")) &&
           (numbers < 2 || row->count != head->names->count ||
            (column & (SNL_WORDS_ENDS | SNL_WORD_TYPE)) || (holds_numbers && column));
}

// Adds the cells to `rows` as one object, without those of `other_kind`, unless its ends are empty.
static bool add_row_object(snl_tree *tree, const snl_table_head *head, const snl_node *cells,
                           snl_words kind, snl_node *rows) {
    const snl_words other_kind = head->is_side_by_side ? SNL_WORDS_BOTH_KINDS & ~kind : 0;
    snl_node *row = snl_new_node(tree, SNL_FORM_GROUP, cells->text, cells->line);
    bool has_end = !head->is_side_by_side;
    const snl_node *name = head->names->first;
    for (const snl_node *cell = cells->first; row && cell && name;
         cell = cell->next, name = name->next) {
        if (cell->text.size && !(snl_kind_of(name->words, 0) & other_kind)) {
            snl_node *copy = snl_new_node(tree, SNL_FORM_NULL, cell->text, cell->line);
            if (copy) {
                *copy = *cell;
                copy->next = NULL;
                copy->key = name->key;
                copy->words = head->has_unsure_sides ? name->words & ~kind : name->words;
            }
            has_end |= names_an_end(name);
            row = snl_adopt(row, copy) ? row : NULL;
        }
    }
    if (row) {
        row->words = head->has_unsure_sides ? 0 : kind;
    }
    return row && (!has_end || !row->first || snl_adopt(rows, row));
}

typedef struct row_survey {
    uint32_t filled;     // cells, apart from Markdown's dashes
    uint32_t numbers;    // under the names of ends
    const char *problem; // or NULL
} row_survey;

static row_survey survey_row(const snl_table_head *head, const snl_node *cells) {
    row_survey row = {.problem = NULL};
    const snl_node *name = head->names->first;
    for (const snl_node *cell = cells->first; cell;
         cell = cell->next, name = name ? name->next : NULL) {
        row.filled += cell->text.size && !snl_has_at(cell->text, 0, "-:");
        row.numbers += name && names_an_end(name) && cell->numbers;
        if (!name && cell->text.size) {
            row.problem = "this row has more cells than the header; name every column";
        } else if (snl_is_one_of(cell->text,
                                 " Total total TOTAL Totals Sum sum SUM Average Mean ")) {
            row.problem = "this row sums up the others; remove it";
        }
    }
    return row;
}

snl_record snl_read_record(snl_tree *tree, snl_lines *lines, snl_table_head *head, snl_words kind,
                           bool only_if_sure, snl_node *rows) {
    const snl_node *cells = split_cells(tree, lines, snl_end_of(tree->text), head->delimiter);
    if (!cells) {
        return only_if_sure || snl_begins(lines->text, "#") ? SNL_RECORD_NONE : SNL_RECORD_REFUSED;
    }
    SNL_ASSERT(cells->first);
    const row_survey row = survey_row(head, cells);
    const bool is_words = !cells->numbers && (row.filled < 2 || cells->count != head->names->count);
    if (is_taken_out(head, lines, cells, row.numbers)) {
        if (row.numbers >= 2 && !names_an_end(head->names->first) &&
            !snl_has_at(lines->text, 1, " /")) {
            snl_skip_prose(tree, lines->number); // `#2` may be a label after all
        }
        return SNL_RECORD_NONE;
    }
    if (is_words || (only_if_sure && row.numbers < 2)) {
        return SNL_RECORD_NONE;
    }
    head->has_numbered_rows = cells->first->form == SNL_FORM_NUMBER;
    snl_take_lines_to(lines, snl_end_of(cells->text) - 1);
    const bool is_read = row.problem ? snl_fail_at(tree->call, cells, "%s", row.problem)
                         : head->is_side_by_side
                             ? add_row_object(tree, head, cells, SNL_WORD_SNAKE, rows) &&
                                   add_row_object(tree, head, cells, SNL_WORD_LADDER, rows)
                             : add_row_object(tree, head, cells, kind, rows);
    return is_read ? SNL_RECORD_READ : SNL_RECORD_REFUSED;
}
