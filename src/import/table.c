// Tables with a header: CSV as in RFC 4180, with any usual delimiter, and Markdown.
#include "import/grammar.h"

// Takes a cell off `rest`. In double quotes it may hold delimiters and line ends.
static snl_node *take_cell(snl_tree *tree, snl_string *rest, const snl_table_head *head,
                           uint32_t line) {
    const char ends[] = {(char)head->delimiter, '\n', head->delimiter == ' ' ? '\t' : '\0', '\0'};
    size_t size = rest->size - snl_past_any(*rest, head->delimiter == '\t' ? " " : " \t").size;
    const bool is_quoted = !head->is_markdown && snl_has_at(*rest, size, "\"");
    bool in_quotes = false;
    for (; size < rest->size && (in_quotes || !snl_has_at(*rest, size, ends)); size++) {
        in_quotes ^= is_quoted && rest->bytes[size] == '"';
        size += head->is_markdown && snl_begins(snl_after(*rest, size), "\\|");
    }
    snl_string text = snl_trim(snl_first_bytes(*rest, size));
    *rest = snl_after(*rest, size);
    // A quoted cell may run over several lines, but its two quotes may also be unrelated marks. The
    // cell is refused if text follows the second quote, or if each quote is alone between
    // delimiters, as the ditto marks are in `16,6,"` above `4,14,"`.
    const bool are_dittos = snl_has_at(text, 1, ends) && snl_has_at(text, text.size - 2, ends);
    if (in_quotes || (snl_find(text, "\n") && (are_dittos || !snl_ends_in(text, "\"")))) {
        snl_refuse(tree->call,
                   "line %u: this \" may open a cell of several lines, or be a stray mark; %s",
                   line, "remove such marks, or close each cell");
        return NULL;
    }
    if (is_quoted ? snl_ends_in(text, "\"")
                  : snl_begins(text, "'") && text.size > 2 && snl_has_only(text, "'" SNL_DIGITS)) {
        text = snl_spell_out(
            tree->call, snl_between(text.bytes + 1, snl_end_of(text) - snl_ends_in(text, "\"'")),
            "\"", false);
    }
    text.size *= !(head->is_markdown && snl_is_one_of(text, " \" ")); // a ditto mark
    return snl_read_quoted(tree, text, line); // a cell `None` is text, not null
}

// Splits the line into a group of cells. A quoted cell may take up to `more` bytes of later lines.
static snl_node *split_cells(snl_tree *tree, const snl_lines *lines, size_t more,
                             const snl_table_head *head) {
    const uint8_t *start = lines->text.bytes - lines->indent;
    snl_node *row = snl_new_node(tree, SNL_FORM_GROUP, lines->text, lines->number);
    for (snl_string rest = snl_between(start, snl_end_of(snl_first_bytes(lines->rest, more)));
         row && snl_adopt(row, take_cell(tree, &rest, head, lines->number));
         rest = snl_after(rest, 1)) {
        if (!rest.size || *rest.bytes == '\n') {
            row->text = snl_trim(snl_between(start, rest.bytes));
            return row;
        }
    }
    return NULL;
}

static bool names_an_end(const snl_node *name) {
    return (name->words & SNL_WORDS_ENDS) && !(name->words & SNL_WORD_UNKNOWN);
}

// Adjusts the words of the `count` columns that name an end of a jump. If there are just two, their
// unknown words are dropped, so `end_sq,start_sq` is read as `end,start`. Four such columns with no
// kind may be two jumps to a row: `head,tail,bottom,top` is marked as a snake and then a ladder.
// `from,to,from,to` is marked so too, but only to keep its two jumps apart.
static void interpret_ends(snl_node *const ends[], size_t count, snl_table_head *head) {
    const snl_words first = count == 4 ? ends[0]->words | ends[1]->words : 0;
    const snl_words second = count == 4 ? ends[2]->words | ends[3]->words : 0;
    const bool has_sides = first && !((first | second) & SNL_WORDS_KINDS);
    head->has_unsure_sides = has_sides && first == second;
    for (size_t i = 0; i < count && count <= 4; i++) {
        if (has_sides && !((first ^ second) & ~SNL_WORD_HEAD)) {
            ends[i]->words |=
                (i < 2) == !(second & SNL_WORD_HEAD) ? SNL_WORD_SNAKE : SNL_WORD_LADDER;
        }
        ends[i]->words &= count == 2 && head->delimiter != ' ' ? ~SNL_WORD_UNKNOWN : ~UINT64_C(0);
    }
}

// Whether the line is a header when split at `head->delimiter`. Names of coordinates and lengths
// count, as in `x,y`, so that the rows below are refused and not misread as squares.
static bool try_delimiter(snl_tree *tree, const snl_lines *lines, snl_table_head *head) {
    enum { LOOK_AHEAD = 400 }; // for the rest of a header, or the first of a table's boards
    head->names = split_cells(tree, lines, LOOK_AHEAD, head);
    snl_node *ends[4];
    size_t count = 0;
    for (snl_node *name = head->names ? head->names->first : NULL; name; name = name->next) {
        if (name->numbers || snl_find_any(name->text, "={[")) {
            return false;
        }
        snl_set_key(tree, name, name->text, name->line);
        head->holds_boards |= name->words == SNL_WORD_BOARD;
        if (name->words & SNL_WORDS_ENDS) {
            ends[count++ % SNL_COUNT(ends)] = name;
        }
    }
    interpret_ends(ends, count, head);
    const snl_words measures = SNL_WORD_ROW | SNL_WORD_COLUMN | SNL_WORD_LENGTH;
    uint32_t filled = 0;
    uint32_t known = 0;
    snl_words kinds = 0;
    for (const snl_node *name = head->names ? head->names->first : NULL; name; name = name->next) {
        filled += name->text.size > 0;
        kinds |= names_an_end(name) ? snl_kind_of(name->words, 0) : 0;
        known +=
            names_an_end(name) || snl_is_one_of(name->text, " x X y Y ") ||
            snl_has_just(name->words, measures, SNL_WORDS_KINDS | SNL_WORD_SIZE | SNL_WORD_COUNT);
    }
    const snl_string below = snl_first_bytes(lines->rest, LOOK_AHEAD);
    head->holds_boards &= head->delimiter != ' ' && count < 2 && snl_find_any(below, "{[");
    head->is_side_by_side = kinds == SNL_WORDS_BOTH_KINDS;
    return head->holds_boards || (filled > 1 && known > (head->delimiter == ' ' && filled > 2));
}

bool snl_read_header(snl_tree *tree, snl_lines *lines, snl_table_head *head) {
    const snl_string below = snl_glimpse(lines->rest);
    const bool is_markdown = snl_has_only(below, "|-: ") && snl_find(below, "|");
    // A header's first line may show no delimiter: it may end inside a quoted name, or be the
    // single column `board`. Then every delimiter is tried.
    const bool tries_all = snl_begins(lines->text, "\"") || snl_is_one_of(lines->text, " board ");
    const char *choice = tries_all || snl_find_any(lines->text, "\t;,|") ? "\t;,|" : " ";
    const snl_mark before = snl_mark_now(tree->call);
    for (choice = is_markdown ? "|" : choice; *choice; choice++) {
        snl_table_head found = {.delimiter = (uint8_t)*choice, .is_markdown = is_markdown};
        if ((tries_all || snl_find_any(lines->text, (char[]){*choice, '\0'})) &&
            try_delimiter(tree, lines, &found)) {
            snl_take_lines_to(lines, snl_end_of(found.names->text) - 1);
            *head = found;
            return true;
        }
        snl_rewind(tree->call, before);
    }
    return false;
}

// Adds a row's cells to `rows` as one object, keyed by the header. If snakes and ladders have
// columns of their own, it adds an object for each of the two that has an end filled in.
static bool add_cells(snl_tree *tree, const snl_table_head *head, const snl_node *cells,
                      snl_words kind, snl_node *rows) {
    for (uint32_t side = 0; side <= head->is_side_by_side && !tree->call->halt; side++) {
        const snl_words other = head->is_side_by_side ? SNL_WORD_LADDER >> side : 0;
        snl_node *row = snl_new_node(tree, SNL_FORM_GROUP, cells->text, cells->line);
        bool has_end = false;
        const snl_node *name = head->names->first;
        for (const snl_node *cell = cells->first; row && cell && name;
             cell = cell->next, name = name->next) {
            if (cell->text.size && !(snl_kind_of(name->words, 0) & other) &&
                snl_adopt(row, snl_copy_under(tree, cell, name))) {
                row->last->words &= ~(head->has_unsure_sides * SNL_WORDS_BOTH_KINDS);
                row->words = other ? 0 : kind;
                has_end |= !other || names_an_end(name);
            }
        }
        snl_adopt(rows, has_end ? row : NULL);
    }
    return !tree->call->halt;
}

typedef struct row_survey {
    // `filled` counts the cells that have text, apart from ruling such as `---`. `ends` counts the
    // ends of a jump that have a number. A cell that holds a whole board counts as both ends.
    uint32_t filled, ends;
    bool is_total, is_too_long;
} row_survey;

static row_survey survey_row(const snl_node *name, const snl_node *cell) {
    row_survey row = {.filled = 0};
    for (; cell; cell = cell->next, name = name ? name->next : NULL) {
        row.filled += cell->text.size && !snl_has_at(cell->text, 0, "-:");
        row.ends += name && names_an_end(name) && cell->numbers;
        row.ends += name && snl_holds_board(name->words, cell) ? 2 : 0;
        row.is_total |=
            snl_spells_one_of(cell->text, " total total: totals grandtotal sum average ");
        row.is_too_long |= !name && cell->text.size;
    }
    return row;
}

snl_record snl_read_record(snl_tree *tree, snl_lines *lines, const snl_table_head *head,
                           snl_words kind, bool only_if_sure, snl_node *rows) {
    const bool is_comment = snl_begins(lines->text, "# ") || snl_begins(lines->text, "//");
    const snl_node *cells = split_cells(tree, lines, is_comment ? 0 : SIZE_MAX, head);
    if (!cells) {
        return is_comment ? SNL_RECORD_NONE : SNL_RECORD_REFUSED;
    }
    const row_survey row = survey_row(head->names->first, cells->first);
    // People put `#` or `//` before a row to take it out, so `#16,6` is a comment. But under
    // `id,from,to`, the row `#1,16,6` is a whole jump with the label "#1".
    const bool is_marked = is_comment || snl_begins(lines->text, "#");
    const bool is_full = cells->count == head->names->count;
    const bool has_label = !(head->names->first->words & (SNL_WORDS_ENDS | SNL_WORD_TYPE));
    const bool is_words = !cells->numbers && !row.ends && (row.filled < 2 || !is_full);
    const bool is_other = is_marked ? row.ends < 2 || !is_full || !has_label
                                    : !row.is_total && (is_words || (only_if_sure && row.ends < 2));
    if (is_other && !snl_find(cells->text, "\n")) {
        return SNL_RECORD_NONE;
    }
    snl_take_lines_to(lines, snl_end_of(cells->text) - 1);
    const bool is_numbered = snl_has_at(rows->last ? rows->last->text : lines->rest, 0, SNL_DIGITS);
    const bool is_unclear = (row.is_total && !head->holds_boards) || (is_marked && is_numbered);
    const char *problem = is_unclear
                              ? "may be a jump, a total or a comment; remove its label, or it"
                              : "has more cells than the header; name every column";
    const bool is_read =
        is_words || (row.is_total && row.ends < 2) ||
        (is_unclear || row.is_too_long ? snl_refuse_at(tree->call, cells, "this row %s", problem)
                                       : add_cells(tree, head, cells, kind, rows));
    return is_read ? SNL_RECORD_READ : SNL_RECORD_REFUSED;
}
