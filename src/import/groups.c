// Rows of jumps that belong to several boards. Only a column or key that says so divides them.
#include "import/board.h"

#include <stdlib.h>

// Ignores letter case and a last full stop, so that `Garden` and `garden` sort together and can be
// refused as a likely slip.
static int compare_names(const snl_found_jump *a, const snl_found_jump *b) {
    int order = !b->names[0] - !a->names[0];
    for (size_t i = 0; i < SNL_COUNT(a->names) && !order && a->names[i]; i++) {
        const snl_string x = a->names[i]->text;
        const snl_string y = b->names[i]->text;
        const size_t size = x.size - snl_ends_in(x, ".");
        order = (int)size - (int)(y.size - snl_ends_in(y, "."));
        for (size_t at = 0; !order && at < size; at++) {
            order = snl_small_letter(x.bytes[at]) - snl_small_letter(y.bytes[at]);
        }
    }
    return order;
}

static int compare_jumps(const void *first, const void *second) {
    const snl_found_jump *a = first;
    const snl_found_jump *b = second;
    const int order = compare_names(a, b);
    return order ? order : a->position < b->position ? -1 : 1;
}

static int compare_groups(const void *first, const void *second) {
    const snl_group *a = first;
    const snl_group *b = second;
    return a->jumps->position < b->jumps->position ? -1 : 1;
}

static bool is_board_column(const snl_node *cell) {
    const snl_words which = SNL_WORD_ID | SNL_WORD_NAME | SNL_WORD_COUNT;
    return snl_has_just(cell->words, SNL_WORDS_WHOSE, which) ||
           snl_spells_one_of(cell->key, " map mapid mapname layout layoutid layoutname puzzle "
                                        "puzzleid variant edition ");
}

// Sorts the jumps by their cells in `column`. If `column` is NULL, sorts by the cells that name a
// board. In a table an empty cell repeats the one above, as when a spreadsheet merges cells.
static void sort_jumps(const snl_tree *tree, snl_found_jump *jumps, size_t count,
                       const snl_node *column) {
    for (size_t i = 0; i < count; i++) {
        const snl_node **names = jumps[i].names;
        names[0] = names[1] = NULL;
        jumps[i].position = i;
        for (snl_node *cell = jumps[i].node->first; cell; cell = cell->next) {
            if (!cell->use && snl_is_label(cell) &&
                (column ? snl_same_string(cell->key, column->key) : is_board_column(cell))) {
                cell->use = column ? SNL_UNUSED : SNL_USED;
                names[0] = names[0] ? names[0] : cell;
                names[1] = cell;
            }
        }
        if (i > 0 && !names[0] && tree->is_table) {
            memcpy(names, jumps[i - 1].names, sizeof jumps->names);
        }
    }
    qsort(jumps, count, sizeof *jumps, compare_jumps);
}

// How many of the sorted jumps have the same names as the first, itself included.
static size_t count_alike(const snl_found_jump *jumps, size_t count) {
    size_t alike = 1;
    while (alike < count && !compare_names(jumps, &jumps[alike])) {
        alike++;
    }
    return alike;
}

bool snl_divide_jumps(const snl_tree *tree, snl_found_jump *jumps, snl_group whole,
                      snl_buffer *groups) {
    sort_jumps(tree, jumps, whole.count, NULL);
    for (const snl_found_jump *jump = jumps; jump + 1 < jumps + whole.count; jump++) {
        for (size_t i = 0; i < SNL_COUNT(jump->names) && jump[1].names[i]; i++) {
            const snl_node *own = jump->names[i];
            const snl_string next = jump[1].names[i]->text;
            if (!own || (!compare_names(jump, jump + 1) && !snl_same_string(own->text, next))) {
                return snl_refuse_at(tree->call, jump->node,
                                     "this jump may be on the board \"%s\" or on another; give it "
                                     "that name, or a clearly different one",
                                     snl_quote(next).text);
            }
        }
    }
    snl_group group = whole;
    for (size_t first = 0; first < whole.count; first += group.count) {
        group.jumps = jumps + first;
        group.count = count_alike(group.jumps, whole.count - first);
        snl_buffer_add(groups, &group, sizeof group);
    }
    if (!tree->call->halt) {
        qsort(groups->data, groups->size / sizeof group, sizeof group, compare_groups);
    }
    return !tree->call->halt;
}

// Whether the cell's column could divide the jumps among boards. A column of kinds, colours,
// pictures, lengths or notes only describes each jump.
static bool may_group(const snl_node *cell) {
    const snl_words of_one_jump = SNL_WORD_TYPE | SNL_WORD_LOOKS | SNL_WORD_LENGTH;
    return (!(cell->words & of_one_jump) || snl_spells_one_of(cell->key, " theme player ")) &&
           !snl_spells_one_of(cell->key, " note notes comment comments description remarks hint ");
}

// Whether the jump's cell merely describes the jump, as "long snake", "up" and "red" do.
static bool is_described(const snl_found_jump *jump) {
    const char *plain = " s l up down red green blue yellow orange purple pink brown black white ";
    const snl_string text = jump->names[0]->text;
    return snl_kind_of(snl_words_of(text), 0) == snl_way(jump->from, jump->to) ||
           snl_spells_one_of(text, plain);
}

// Whether the column sorts the jumps into groups: two of its values must each have two rows.
// Numbers repeat by chance, so in a column of numbers every value must repeat. Ids such as 1, 2, 1,
// 2 make no groups, since snakes and ladders may each be numbered from 1.
static bool has_groups(const snl_tree *tree, snl_found_jump *jumps, size_t count,
                       const snl_node *column) {
    sort_jumps(tree, jumps, count, column);
    uint32_t groups = 0;
    bool says_more = false;
    for (size_t alike = 0; count; jumps += alike, count -= alike) {
        alike = count_alike(jumps, count);
        const snl_node *cell = jumps->names[0];
        // A snake and a ladder side by side are one row.
        const bool is_group = cell && alike > 1 &&
                              !(tree->is_table && jumps->node->line == jumps[alike - 1].node->line);
        if (cell && cell->form == SNL_FORM_NUMBER &&
            (!is_group || (snl_only_words(cell->words, SNL_WORD_ID | SNL_WORD_COUNT) &&
                           jumps[1].position > jumps->position + 1))) {
            return false;
        }
        groups += is_group;
        for (size_t i = 0; is_group && i < alike; i++) {
            says_more |= !is_described(&jumps[i]);
        }
    }
    return groups > 1 && says_more;
}

bool snl_check_one_board(const snl_tree *tree, const snl_group *group) {
    enum { MOST_COLUMNS = 64 };
    const size_t count = group->count;
    snl_found_jump *jumps = count ? snl_take(tree->call, count, sizeof *jumps) : NULL;
    const snl_node *cell = jumps ? group->jumps->node->first : NULL;
    for (; cell && cell->index < MOST_COLUMNS; cell = cell->next) {
        if (!cell->use && may_group(cell) && snl_spend(tree->call, count * SNL_STEPS_PER_NODE) &&
            has_groups(tree, memcpy(jumps, group->jumps, count * sizeof *jumps), count, cell)) {
            return snl_refuse_at(
                tree->call, cell,
                "\"%s\" sorts the jumps into groups, which may be several boards or "
                "one; rename it \"board\" if they are several, or \"note\" if not",
                snl_quote(cell->key).text);
        }
    }
    return !tree->call->halt;
}
