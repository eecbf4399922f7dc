// Jumps that are given column by column, turned into rows:
//
//   snakeHeads = [16, 47, 98]; snakeTails = [6, 26, 22]
//   {"from": [16, 47], "to": [6, 26]}, or {"from": {"0": 16, "1": 47}, "to": {"0": 6, "1": 26}}
//   {"columns": ["from", "to"], "data": [[16, 6], [47, 26]]}
#include "import/board.h"

// Whether the member is a column of that `kind` which matches the column `model`. It must have as
// many cells, under the same keys if there are any, and no cell may be a group.
static bool lines_up(const snl_node *member, const snl_node *model, snl_words kind) {
    const snl_node *own = member->count == model->count ? member->first : NULL;
    const snl_node *item = model->first;
    for (; own && item && !own->first && !snl_has_word_key(own) &&
           snl_same_string(own->key, item->key);
         own = own->next) {
        item = item->next;
    }
    return !item && snl_has_word_key(member) && snl_kind_of(member->words, 0) == kind;
}

// Whether the member lists one end of each of several jumps. Columns of two, as in
// `snake: {from: [1, 2], to: [5, 3]}`, may be one jump's coordinates. They count only if a name is
// plural, or if the text has nothing else.
static bool is_column_of_ends(const snl_tree *tree, const snl_node *member, snl_words kind) {
    const snl_node *object = member->parent;
    const bool is_of_jumps = kind || (object->words & SNL_WORDS_KINDS) ||
                             !(tree->is_program || (tree->mentioned & SNL_WORDS_KINDS));
    const bool are_several = member->count > 2 ||
                             ((member->words | object->words) & SNL_WORD_PLURAL) ||
                             (!kind && object->parent == tree->root && !object->key.bytes);
    return snl_has_just(member->words, SNL_WORDS_ENDS, SNL_WORDS_OF_ENDS | SNL_WORDS_KINDS) &&
           is_of_jumps && member->first && are_several && lines_up(member, member, kind);
}

// Replaces the columns that line up with `model` by one list of rows.
static void zip_columns(snl_tree *tree, snl_node *object, const snl_node model, snl_words kind) {
    snl_node *rows = snl_new_node(tree, SNL_FORM_GROUP, model.text, model.line);
    snl_node *member = object->first;
    for (const snl_node *item = model.first; rows && item; item = item->next) {
        snl_adopt(rows, snl_new_node(tree, SNL_FORM_GROUP, item->text, item->line));
    }
    object->first = object->last = NULL;
    object->count = 0;
    for (snl_node *next = NULL; rows && member; member = next) {
        next = member->next;
        member->next = NULL;
        if (!lines_up(member, &model, kind)) {
            snl_adopt(object, member);
            continue;
        }
        // Beside `snakeEnds`, a column named just `snakes` holds the squares where they start.
        member->words |= snl_has_just(member->words, kind, 0) ? SNL_WORD_PLACE : 0;
        const snl_node *cell = member->first;
        for (snl_node *row = rows->first; row; row = row->next, cell = cell->next) {
            snl_adopt(row, snl_copy_under(tree, cell, member));
        }
    }
    if (rows && snl_adopt(object, rows)) {
        rows->key = model.key;
        rows->condition_line = model.condition_line;
        rows->words = object->words & SNL_WORDS_KINDS ? 0 : kind ? kind : SNL_WORD_JUMP;
    }
}

// Gives each cell of "data" its key from "columns".
static void name_cells(snl_tree *tree, snl_node *names, snl_node *data) {
    for (snl_node *name = names->first; name; name = name->next) {
        snl_set_key(tree, name, name->text, name->line);
    }
    for (const snl_node *row = data->first; row; row = row->next) {
        const snl_node *name = names->first;
        for (snl_node *cell = row->first; cell && name; cell = cell->next, name = name->next) {
            cell->key = name->key;
            cell->words = name->words;
        }
    }
    data->words = SNL_WORD_JUMP;
    names->use = SNL_USED;
}

void snl_turn_columns(snl_tree *tree, snl_node *node) {
    static const snl_words kinds[] = {SNL_WORD_SNAKE, SNL_WORD_LADDER, 0};
    for (snl_node *member = node->first; member; member = member->next) {
        snl_turn_columns(tree, member);
    }
    if (node->first && node->first->first && snl_is_one_of(node->first->key, " columns ") &&
        snl_is_one_of(node->last->key, " data ") && node->first->first->is_quoted) {
        name_cells(tree, node->first, node->last);
    }
    for (size_t i = 0; i < SNL_COUNT(kinds); i++) {
        const snl_node *model = node->first;
        while (model && !is_column_of_ends(tree, model, kinds[i])) {
            model = model->next;
        }
        const snl_node *other = model ? node->first : NULL;
        while (other && (other == model || !lines_up(other, model, kinds[i]))) {
            other = other->next;
        }
        if (other) {
            zip_columns(tree, node, *model, kinds[i]);
        }
    }
}
