// Rows of numbers, where some may be counts, as in judges' inputs.
#include "import/grammar.h"

#include "import/facts.h"

typedef struct count_reader {
    snl_tree *tree;
    snl_node *row; // the next
} count_reader;

static bool is_count(const snl_node *row) {
    return row && row->count == 1 && !row->first->key.bytes;
}

static snl_node *new_member(snl_tree *tree, const snl_node *like, const char *key) {
    snl_node *member = snl_new_node(tree, SNL_FORM_GROUP, like->text, like->line);
    return key ? snl_set_key(tree, member, snl_string_of(key), like->line) : member;
}

// Moves a row's pairs into `list`.
static bool move_pairs(snl_tree *tree, const snl_node *row, snl_node *list) {
    for (snl_node *from = row->first; from;) {
        snl_node *to = from->next;
        snl_node *after = to->next;
        snl_node *pair = new_member(tree, row, NULL);
        if (!pair) {
            return false;
        }
        to->next = NULL;
        pair->words = row->words;
        snl_adopt(pair, from);
        snl_adopt(pair, to);
        snl_adopt(list, pair);
        from = after;
    }
    return true;
}

// Reads the `count` pairs that `header` promises.
static snl_node *read_counted(count_reader *reader, const snl_node *header, int32_t count) {
    snl_node *list = new_member(reader->tree, header, "jumps");
    for (; list && (int32_t)list->count < count && reader->row && reader->row->count % 2 == 0 &&
           !reader->row->first->key.bytes;
         reader->row = reader->row->next) {
        if (!move_pairs(reader->tree, reader->row, list)) {
            return NULL;
        }
    }
    if (list && (int32_t)list->count != count) {
        snl_fail_at(reader->tree->call, header,
                    "the count is %d, but %u pairs follow; correct it, or the lines below", count,
                    list->count);
        return NULL;
    }
    return list;
}

// SNL_WORD_SNAKE or SNL_WORD_LADDER, by where most of the jumps lead; 0 if there are none.
static snl_words main_kind(const snl_node *list) {
    const snl_survey survey = snl_survey_list(list);
    return !survey.jumps ? 0 : 2 * survey.downs > survey.jumps ? SNL_WORD_SNAKE : SNL_WORD_LADDER;
}

// Of two lists, one is the ladders and the other the snakes, and each is held to that.
static bool add_case(snl_tree *tree, snl_node *first, snl_node *second) {
    snl_node *board = first ? new_member(tree, first, NULL) : NULL;
    if (!board) {
        return false;
    }
    first->next = NULL;
    if (second) {
        const bool snakes_first = main_kind(first) == SNL_WORD_SNAKE ||
                                  (!first->first && main_kind(second) == SNL_WORD_LADDER);
        first->words = snakes_first ? SNL_WORD_SNAKE : SNL_WORD_LADDER;
        second->words = snakes_first ? SNL_WORD_LADDER : SNL_WORD_SNAKE;
        second->next = NULL;
    }
    snl_adopt(board, first);
    snl_adopt(board, second);
    return snl_adopt(tree->root, board);
}

// Reads groups to the end of the rows, as members of a new group. If `in_twos`, their counts come
// two to a line.
static snl_node *read_groups(count_reader *reader, bool in_twos) {
    snl_node *groups = new_member(reader->tree, reader->row, NULL);
    while (groups && reader->row) {
        const snl_node *header = reader->row;
        if (header->count != (in_twos ? 2 : 1)) {
            snl_fail_at(reader->tree->call, header,
                        "this line is not among those counted above; correct the count, or remove "
                        "the line");
            return NULL;
        }
        reader->row = header->next;
        for (const snl_node *count = header->first; count; count = count->next) {
            if (!snl_adopt(groups, read_counted(reader, header, count->whole))) {
                return NULL;
            }
        }
    }
    return groups;
}

// Whether a row `N M` is followed by N jumps one way and M the other, give or take two of one kind.
static bool counts_both_kinds(const snl_node *header) {
    int64_t runs[2] = {0, 0};
    bool first_climbs = false;
    for (const snl_node *row = header->next; row; row = row->next) {
        const bool climbs = row->last->whole > row->first->whole;
        first_climbs = runs[0] ? first_climbs : climbs;
        if (runs[1] && climbs == first_climbs) {
            return false;
        }
        runs[climbs != first_climbs]++;
    }
    const int64_t errors[] = {runs[0] - header->first->whole, runs[1] - header->last->whole};
    return (!errors[0] || !errors[1]) && errors[0] + errors[1] >= -2 && errors[0] + errors[1] <= 2;
}

static void state_size(const snl_tree *tree, const snl_node *row) {
    row->first->key = row->text;
    row->first->is_guessed = true;
    row->first->words = SNL_WORD_SQUARE | SNL_WORD_PLURAL;
    snl_adopt(tree->root, row->first);
}

// The highest number in a node and those that follow it.
static int64_t highest_from(const snl_node *node) {
    int64_t highest = 0;
    for (; node; node = node->next) {
        const int64_t own = node->first ? highest_from(node->first) : node->whole;
        highest = own > highest ? own : highest;
    }
    return highest;
}

// A first number that cannot be the number of cases is the size, if it fits the jumps closely.
static bool take_as_size(snl_tree *tree, snl_node *row, const snl_node *lists, bool may_be_side) {
    const int64_t highest = highest_from(lists->first);
    const int64_t number = row->first->whole;
    const int64_t squares = number < highest && may_be_side ? number * number : number;
    if (lists->count > 2 || !snl_fits_closely(highest, squares)) {
        return snl_fail_at(tree->call, row,
                           "the count is %d, but %u groups follow; each case needs one, or its "
                           "ladders and its snakes",
                           row->first->whole, lists->count);
    }
    state_size(tree, row);
    return true;
}

static bool arrange_counted(snl_tree *tree, snl_node *first, bool has_players) {
    // After the number of cases comes a count, or a line `N M` with a line for each kind below it.
    const snl_node *second = first->next;
    const bool in_twos = second && second->count == 2 && second->next && second->next->count > 2;
    const bool has_cases =
        is_count(first) && first->first->whole > 0 && (is_count(second) || in_twos);
    count_reader reader = {.tree = tree, .row = has_cases ? first->next : first};
    const snl_node *groups = read_groups(&reader, in_twos);
    if (!groups) {
        return false;
    }
    int64_t cases = has_cases ? first->first->whole : 1;
    const snl_words way = snl_kind_of(snl_survey_list(groups->first).ways, 0);
    const bool is_one_split = groups->count == 2 && way &&
                              (way ^ snl_survey_list(groups->last).ways) == SNL_WORDS_BOTH_KINDS;
    if ((groups->count != cases || is_one_split) && groups->count != 2 * cases) {
        if (!has_cases) {
            return snl_fail_at(tree->call, first,
                               "%u groups follow, which is more than a board's ladders and snakes; "
                               "put the number of cases first",
                               groups->count);
        }
        if (!take_as_size(tree, first, groups, has_players)) {
            return false;
        }
        cases = 1;
    }
    for (snl_node *list = groups->first; list;) {
        snl_node *other = groups->count == cases ? NULL : list->next;
        snl_node *after = other ? other->next : list->next;
        if (!add_case(tree, list, other)) {
            return false;
        }
        list = after;
    }
    return true;
}

// As the first of some pairs, `100 8` may be a round size and a count. As a jump it would be a
// snake from the highest square.
static bool may_be_size_and_count(const snl_node *rows) {
    const int32_t size = rows->first->first->whole;
    return size % 10 == 0 && size == highest_from(rows->first);
}

// `8 3` above some ladders, or `10 10`, may be counts that are wrong.
static bool may_be_wrong_counts(const snl_node *first) {
    enum { MOST_LIKELY_COUNT = 20 };
    const int32_t from = first->first->whole;
    const int32_t to = first->last->whole;
    return from <= MOST_LIKELY_COUNT &&
           (from == to ||
            (from > to && first->next && first->next->first->whole < first->next->last->whole));
}

// Among lines of one pair each, `4 14 ; 50 5` may be a pair and a comment.
static bool has_plain_pairs(const snl_node *row, const snl_node *rows) {
    const bool others_have_one = rows->first->count == 2 || rows->last->count == 2;
    return snl_is_paired(row) && !(others_have_one && snl_find(row->text, " ;"));
}

// No row is a single number.
static bool arrange_pairs(snl_tree *tree, snl_node *rows) {
    snl_node *first = rows->first;
    SNL_ASSERT(first);
    const bool may_be_counts = !tree->is_certain && first->count == 2 && !first->words &&
                               !first->first->key.bytes && !snl_is_paired(first) &&
                               snl_survey_list(rows).jumps;
    count_reader reader = {.tree = tree, .row = first};
    if (may_be_counts && rows->count > 2 &&
        (counts_both_kinds(first) ||
         (int64_t)first->first->whole + first->last->whole == rows->count - 1)) {
        const snl_node *groups = read_groups(&reader, true);
        return groups && add_case(tree, groups->first, groups->last);
    }
    const bool may_be_size = may_be_counts && may_be_size_and_count(rows);
    if (may_be_size && first->last->whole == (int32_t)rows->count - 1) {
        reader.row = first->next;
        snl_node *list = read_counted(&reader, first, first->last->whole);
        first->first->next = NULL;
        state_size(tree, first);
        return add_case(tree, list, NULL);
    }
    first->is_guessed =
        may_be_counts && ((may_be_size && first->last->whole < 2 * (int64_t)rows->count) ||
                          may_be_wrong_counts(first));
    snl_node *list = new_member(tree, first, "jumps");
    for (snl_node *row = first, *next = NULL; list && row; row = next) {
        next = row->next;
        row->next = NULL;
        if (row->count == 2 || row->first->key.bytes) {
            snl_adopt(list, row);
        } else if (row->count % 2 || (rows->count > 1 && !has_plain_pairs(row, rows))) {
            return snl_fail_at(
                tree->call, row,
                "this line has %u number%s, and a jump has two; name the columns in a "
                "header, such as id,from,to",
                row->count, row->count == 1 ? "" : "s");
        } else if (!move_pairs(tree, row, list)) {
            return false;
        }
    }
    return snl_adopt(tree->root, list);
}

// Whether the one single number, which is first, is no count of the pairs below but fits as their
// size.
static bool is_size_line(const snl_node *rows) {
    const int64_t number = rows->first->first->whole;
    const int64_t highest = highest_from(rows->first->next);
    return 2 * number != rows->numbers - 1 && number >= highest &&
           (number < 2 * highest || number >= SNL_USUAL_SQUARES);
}

bool snl_arrange_rows(snl_tree *tree, snl_node *rows, bool has_players) {
    snl_node *first = rows->first;
    uint32_t counts = 0;
    bool has_plain_cell = false;
    for (const snl_node *row = first; row && !tree->is_certain; row = row->next) {
        counts += is_count(row);
        has_plain_cell |= row->first->whole == -1 || row->last->whole == -1;
    }
    if (has_plain_cell &&
        rows->last->count == rows->count - is_count(first)) { // perhaps after its side
        snl_node *grid = new_member(tree, first, "grid");
        for (snl_node *row = is_count(first) ? first->next : first; grid && row; row = row->next) {
            snl_adopt(grid, row);
        }
        return snl_adopt(tree->root, grid);
    }
    if (counts == 1 && is_count(first) && is_size_line(rows)) {
        rows->first = first->next;
        rows->count--;
        state_size(tree, first);
        return arrange_pairs(tree, rows);
    }
    return counts ? arrange_counted(tree, first, has_players) : arrange_pairs(tree, rows);
}
