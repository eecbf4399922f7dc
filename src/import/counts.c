#include "import/counts.h"

#include "format/size.h"
#include "import/jumps.h"

typedef struct count_reader {
    snl_tree *tree;
    snl_node *row; // the next
} count_reader;

static bool is_count(const snl_node *row) {
    return row && row->count == 1 && !row->first->key.bytes;
}

static snl_node *new_member(snl_tree *tree, const snl_node *like, const char *key) {
    snl_node *member = snl_new_node(tree, SNL_FORM_GROUP, like->text, like->line);
    if (member && key) {
        snl_set_key(tree, member, (snl_string){.bytes = (const uint8_t *)key, .size = strlen(key)});
    }
    return member;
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
        snl_fail_at(reader->tree, header,
                    "the count is %d, but %u pairs follow; correct it, or the lines below", count,
                    list->count);
        return NULL;
    }
    return list;
}

// SNL_WORD_SNAKE or SNL_WORD_LADDER, by where most of the jumps lead; 0 if there are none.
static snl_words main_kind(const snl_node *list) {
    const snl_survey survey = snl_survey_list(list);
    return !survey.jumps ? 0 : survey.downs > survey.ups ? SNL_WORD_SNAKE : SNL_WORD_LADDER;
}

// Of two lists, one is the ladders and the other the snakes, and the strict reader holds them to
// it.
static bool add_case(snl_tree *tree, snl_node *first, snl_node *second, snl_node *root) {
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
    return snl_adopt(root, board);
}

// Reads groups to the end of the rows, as members of a new group. If `in_twos`, their counts come
// two to a line.
static snl_node *read_groups(count_reader *reader, bool in_twos) {
    snl_node *groups = new_member(reader->tree, reader->row, NULL);
    while (groups && reader->row) {
        const snl_node *header = reader->row;
        if (header->count != (in_twos ? 2 : 1)) {
            snl_fail_at(reader->tree, header,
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

// Whether a row `N M` is followed by N jumps one way and M the other, give or take `slack` jumps.
static bool counts_both_kinds(const snl_node *header, int64_t slack) {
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
    return (!errors[0] && errors[1] * errors[1] <= slack * slack) ||
           (!errors[1] && errors[0] * errors[0] <= slack * slack);
}

static bool state_size(const snl_node *row, snl_node *root) {
    row->first->key = row->text;
    row->first->words = SNL_WORD_SQUARE | SNL_WORD_PLURAL;
    return snl_adopt(root, row->first);
}

// A first number that cannot be the number of cases is the size, if it fits the jumps closely.
static bool take_as_size(snl_tree *tree, snl_node *row, const snl_node *lists, bool may_be_side,
                         snl_node *root) {
    int64_t highest = 0;
    for (const snl_node *list = lists->first; list; list = list->next) {
        const int32_t in_list = snl_survey_list(list).highest;
        highest = in_list > highest ? in_list : highest;
    }
    const int64_t number = row->first->whole;
    const int64_t squares = number < highest && may_be_side ? number * number : number;
    if (lists->count > 2 || highest > squares || highest * 2 <= squares) {
        return snl_fail_at(tree, row,
                           "the count is %d, but %u groups follow; each case needs one, or its "
                           "ladders and its snakes",
                           row->first->whole, lists->count);
    }
    return state_size(row, root);
}

static bool is_one_way(const snl_node *list) {
    const snl_survey survey = snl_survey_list(list);
    return !survey.ups != !survey.downs;
}

static bool arrange_counted(snl_tree *tree, snl_node *first, bool has_players, snl_node *root) {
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
    const bool is_one_split = groups->count == 2 && is_one_way(groups->first) &&
                              is_one_way(groups->last) &&
                              main_kind(groups->first) != main_kind(groups->last);
    if ((groups->count != cases || is_one_split) && groups->count != 2 * cases) {
        if (!has_cases) {
            return snl_fail_at(tree, first,
                               "%u groups follow, which is more than a board's ladders and snakes; "
                               "put the number of cases first",
                               groups->count);
        }
        if (!take_as_size(tree, first, groups, has_players, root)) {
            return false;
        }
        cases = 1;
    }
    for (snl_node *list = groups->first; list;) {
        snl_node *other = groups->count == cases ? NULL : list->next;
        snl_node *after = other ? other->next : list->next;
        if (!add_case(tree, list, other, root)) {
            return false;
        }
        list = after;
    }
    return true;
}

// Whether the first of some pairs is rather `100 8`: a round size, and how many jumps follow. As a
// jump it would be a snake from the highest square.
static bool is_size_and_count(const snl_node *rows) {
    const snl_node *first = rows->first;
    return first->last->whole == (int32_t)rows->count - 1 && first->first->whole % 10 == 0 &&
           first->first->whole == snl_survey_list(rows).highest;
}

// No row is a single number.
static bool arrange_pairs(snl_tree *tree, snl_node *rows, snl_node *root) {
    snl_node *first = rows->first;
    const snl_node *odd_row = first; // the first that is not one jump
    while (odd_row && (odd_row->count == 2 || odd_row->first->key.bytes)) {
        odd_row = odd_row->next;
    }
    count_reader reader = {.tree = tree, .row = first};
    if (odd_row == first && rows->count == 1 && first->count % 2 == 0) {
        return add_case(tree, read_counted(&reader, first, (int32_t)first->count / 2), NULL, root);
    }
    if (odd_row) {
        return snl_fail_at(tree, odd_row,
                           "this line has %u numbers, and a jump has two; name the columns in a "
                           "header, such as id,from,to",
                           odd_row->count);
    }
    const bool may_be_counts = !first->words && !first->first->key.bytes;
    if (may_be_counts && rows->count > 2 &&
        (counts_both_kinds(first, 2) ||
         (int64_t)first->first->whole + first->last->whole == rows->count - 1)) {
        const snl_node *groups = read_groups(&reader, true);
        return groups && add_case(tree, groups->first, groups->last, root);
    }
    if (may_be_counts && is_size_and_count(rows)) {
        reader.row = first->next;
        snl_node *list = read_counted(&reader, first, first->last->whole);
        first->first->next = NULL;
        return state_size(first, root) && add_case(tree, list, NULL, root);
    }
    snl_set_key(tree, rows,
                (snl_string){.bytes = (const uint8_t *)"jumps", .size = strlen("jumps")});
    return add_case(tree, rows, NULL, root);
}

bool snl_arrange_rows(snl_tree *tree, snl_node *rows, bool has_players, snl_node *root) {
    snl_node *first = rows->first;
    rows->line = first->line;
    uint32_t counts = 0;
    bool has_plain_cell = false;
    for (const snl_node *row = first; row; row = row->next) {
        counts += is_count(row);
        has_plain_cell |= row->first->whole == -1 || row->last->whole == -1;
    }
    if (has_plain_cell &&
        rows->last->count == rows->count - is_count(first)) { // a grid, perhaps after its side
        snl_node *grid = new_member(tree, first, "grid");
        for (snl_node *row = is_count(first) ? first->next : first; grid && row; row = row->next) {
            snl_adopt(grid, row);
        }
        return snl_adopt(root, grid);
    }
    // One number that is too large to count the pairs after it is the size.
    if (counts == 1 && is_count(first) && first->first->whole >= SNL_USUAL_SQUARES &&
        first->first->whole > 2 * (int64_t)rows->numbers) {
        state_size(first, root);
        rows->first = first->next;
        rows->count--;
        return snl_arrange_rows(tree, rows, has_players, root);
    }
    return counts ? arrange_counted(tree, first, has_players, root)
                  : arrange_pairs(tree, rows, root);
}
