// Arranges rows of numbers into boards. A row may be a jump, a row of a grid, a size, or a count of
// the pairs below it. Online judges' inputs have such counts, and call each board a *case*.
#include "import/grammar.h"

#include <stdlib.h>

static bool is_count(const snl_node *row) {
    return row && row->count == 1 && !row->first->key.bytes;
}

static snl_node *new_member(snl_tree *tree, const snl_node *like, const char *key) {
    snl_node *member = snl_new_node(tree, SNL_FORM_GROUP, like->text, like->line);
    if (member && !key) {
        member->words = like->words;
        member->source = like->source;
    }
    return key ? snl_set_key(tree, member, snl_string_of(key), like->line) : member;
}

// Moves a row's pairs into `list`.
static bool move_pairs(snl_tree *tree, const snl_node *row, snl_node *list) {
    for (snl_node *from = row->first, *after = NULL; from; from = after) {
        if (!snl_adopt(list, new_member(tree, row, NULL))) {
            return false;
        }
        after = from->next->next;
        from->next->next = NULL;
        snl_adopt(list->last, from);
        snl_adopt(list->last, from->next);
    }
    return true;
}

// Adds a board of one list, or of two. Of two lists, one is marked as the ladders and the other as
// the snakes, so that a jump that leads the wrong way for its list will be refused.
static bool add_case(snl_tree *tree, snl_node *first, snl_node *second) {
    if (second) {
        const bool snakes_first = snl_survey_list(first).ways == SNL_WORD_SNAKE ||
                                  snl_survey_list(second).ways == SNL_WORD_LADDER;
        first->words = snakes_first ? SNL_WORD_SNAKE : SNL_WORD_LADDER;
        second->words = SNL_WORDS_BOTH_KINDS ^ first->words;
    }
    (second ? second : first)->next = NULL;
    if (!snl_adopt(tree->root, snl_new_node(tree, SNL_FORM_GROUP, first->text, first->line))) {
        return false;
    }
    snl_adopt(tree->root->last, first);
    return !second || snl_adopt(tree->root->last, second);
}

// Reads the rows from `header` on into `lists`. A header is a row of `width` counts. For each count
// in turn, that many pairs must follow, and they make one list. Then comes the next header.
static bool read_lists(snl_tree *tree, snl_node *header, uint32_t width, snl_node *lists) {
    for (snl_node *row = header; header; header = row) {
        if (header->count != width) {
            return snl_refuse_value(tree->call, header, "is beyond the count above; correct that");
        }
        row = header->next;
        for (const snl_node *count = header->first; count; count = count->next) {
            snl_node *list = new_member(tree, header, "jumps");
            for (; list && (int32_t)list->count < count->whole && row && row->count % 2 == 0 &&
                   move_pairs(tree, row, list);
                 row = row->next) {
            }
            if (!list || !snl_adopt(lists, list) || (int32_t)list->count != count->whole) {
                return list &&
                       snl_refuse_value(tree->call, count,
                                        "is a count, but %u pairs follow; correct it, or them",
                                        list->count);
            }
        }
    }
    return true;
}

static void add_size_line(const snl_tree *tree, const snl_node *row) {
    row->first->key = row->text;
    row->first->is_guessed = true;
    row->first->words = SNL_WORD_SIZE;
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

static bool arrange_counted(snl_tree *tree, snl_node *first, uint32_t width, bool has_players) {
    // The first row is the number of cases if counts follow it. The next row is then one count, or
    // two counts `N M` with a long line of pairs for each.
    snl_node *second = first->next;
    const bool in_twos = second && second->count == 2 && second->next && second->next->count > 2;
    const bool has_cases =
        is_count(first) && first->first->whole > 0 && (is_count(second) || in_twos);
    snl_node lists = {.count = 0};
    if (!read_lists(tree, has_cases ? second : first, in_twos ? 2 : width, &lists)) {
        return false;
    }
    int64_t cases = has_cases ? first->first->whole : 1;
    const snl_words way = snl_kind_of(snl_survey_list(lists.first).ways, 0);
    const bool is_one_split =
        lists.count == 2 && way && (way ^ snl_survey_list(lists.last).ways) == SNL_WORDS_BOTH_KINDS;
    if ((lists.count != cases || is_one_split) && lists.count != 2 * cases) {
        // A first number that is not that of the cases is the size, if it fits the jumps closely.
        const int64_t highest = highest_from(lists.first);
        if (lists.count > 2 ||
            !snl_fits_closely(highest, cases < highest && has_players ? cases * cases : cases)) {
            return snl_refuse_at(tree->call, first,
                                 "%u lists follow, but each case has one, or its ladders and its "
                                 "snakes; put the number of cases first",
                                 lists.count);
        }
        add_size_line(tree, first);
        cases = 1;
    }
    for (snl_node *list = lists.first, *after = NULL; list; list = after) {
        snl_node *other = lists.count == cases ? NULL : list->next;
        after = other ? other->next : list->next;
        if (!add_case(tree, list, other)) {
            return false;
        }
    }
    return true;
}

// Decides whether a first line `N M` is a jump or two counts. It is counts if the lines below are N
// jumps that lead one way and then M that lead the other. It is refused as unclear if N equals M,
// or if the counts are nearly right (`3 1` above three ladders and two snakes). It is also refused
// if it would be a low snake above sorted ladders and snakes (`8 3`), or if it may be a size and a
// count (`100 8`).
static bool check_first_pair(const snl_tree *tree, const snl_node *rows, bool *is_counts) {
    enum { MOST_LIKELY_COUNT = 20 };
    const snl_node *first = rows->first;
    const int32_t n = first->first->whole;
    const int32_t m = first->last->whole;
    const snl_words way =
        first->next ? snl_way(first->next->first->whole, first->next->last->whole) : 0;
    int64_t runs[2] = {0, 0};
    bool is_sorted = rows->count > 2;
    for (const snl_node *row = first->next; row; row = row->next) {
        const bool is_other = snl_way(row->first->whole, row->last->whole) != way;
        is_sorted &= is_other || !runs[1];
        runs[is_other]++;
    }
    *is_counts = is_sorted && runs[0] == (n ? n : m) && runs[1] == (n ? m : 0);
    const bool is_near = (runs[0] == n || runs[1] == m) && llabs(runs[0] + runs[1] - n - m) <= 2;
    const bool is_apart =
        way == SNL_WORD_LADDER && runs[0] > 1 && runs[1] && m < n && n <= MOST_LIKELY_COUNT;
    const bool is_like_size =
        n % 10 == 0 && n == highest_from(first) && m < 2 * (int64_t)rows->count;
    return *is_counts || !(n == m || is_like_size || (is_sorted && (is_near || is_apart))) ||
           snl_refuse_value(tree->call, first, "may be a jump or counts; write %d->%d, or drop it",
                            n, m);
}

// Whether a row of several pairs is surely all jumps, as `98-78, 16-6` is. Among lines of one pair
// each, `4 14 ; 50 5` is not sure, since the `;` may begin a comment.
static bool has_plain_pairs(const snl_node *row, const snl_node *rows) {
    const bool others_have_one = rows->first->count == 2 || rows->last->count == 2;
    return snl_is_paired(row) && !(others_have_one && snl_find(row->text, " ;"));
}

// Arranges rows of which none is a single number. Only the first can then be counts, as `N M`.
static bool arrange_pairs(snl_tree *tree, snl_node *rows) {
    snl_node *first = rows->first;
    SNL_ASSERT(first);
    const bool may_be_counts = !tree->is_table && first->count == 2 && !first->words &&
                               !first->first->key.bytes && !snl_is_paired(first) &&
                               snl_survey_list(rows).jumps;
    bool is_counts = false;
    if (may_be_counts && !check_first_pair(tree, rows, &is_counts)) {
        return false;
    }
    if (is_counts) {
        return arrange_counted(tree, first, 2, false);
    }
    snl_node *list = new_member(tree, first, "jumps");
    for (snl_node *row = rows->first, *next = NULL; list && row; row = next) {
        next = row->next;
        row->next = NULL;
        if (row->count == 2 || row->first->key.bytes) {
            snl_adopt(list, row);
        } else if (row->count % 2 || (rows->count > 1 && !has_plain_pairs(row, rows))) {
            return snl_refuse_value(
                tree->call, row,
                "is not one jump; put one to a line, or add a header such as id,from,to");
        } else if (!move_pairs(tree, row, list)) {
            return false;
        }
    }
    return snl_adopt(tree->root, list);
}

// Whether a first line of one number is the board's size, as `40` is above `4 14` and `38 9`. A
// number that equals the count of the pairs below is taken for that count.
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
    for (const snl_node *row = first; row && !tree->is_table; row = row->next) {
        counts += is_count(row);
        has_plain_cell |= row->first->whole == -1 || row->last->whole == -1;
    }
    // The rows are a grid if they make a square with a -1 in it. A line above may give its side.
    if (has_plain_cell && rows->last->count == rows->count - is_count(first)) {
        snl_node *grid = new_member(tree, first, "grid");
        for (snl_node *row = is_count(first) ? first->next : first; grid && row; row = row->next) {
            snl_adopt(grid, row);
        }
        return snl_adopt(tree->root, grid);
    }
    if (counts == 1 && is_count(first) && is_size_line(rows)) {
        rows->first = first->next;
        rows->count--;
        add_size_line(tree, first);
        return arrange_pairs(tree, rows);
    }
    return counts ? arrange_counted(tree, first, 1, has_players) : arrange_pairs(tree, rows);
}
