#include "import/board.h"

// Whether the node looks like a grid: rows of cells, of which at least one has no jump. Such a
// *plain* cell is null, or a number from -1 to `plain`. It tells a grid from a table of the
// squares' numbers. The other cells are checked as the board is built.
static bool is_like_grid(const snl_node *node, int32_t plain) {
    bool has_plain_cell = false;
    bool is_square = true;
    bool fits_as_pairs = node->count == 2; // a grid of 2 by 2 may have no plain cell
    for (const snl_node *row = node->first; row; row = row->next) {
        if (!row->first || row->key.bytes) {
            return false;
        }
        is_square &= row->count == node->count;
        for (const snl_node *cell = row->first; cell; cell = cell->next) {
            if (cell->first || cell->key.bytes) {
                return false;
            }
            has_plain_cell |=
                cell->form == SNL_FORM_NULL || (cell->whole >= -1 && cell->whole <= plain);
            fits_as_pairs &= cell->whole > 0 && cell->whole <= 4;
        }
    }
    const bool is_named =
        node->key.bytes ? node->words == SNL_WORD_BOARD : !snl_names_jumps(node->parent->words);
    return !(node->words & SNL_WORD_LOOKS) && node->first &&
           (has_plain_cell ? is_square || (is_named && node->first->count > 2)
                           : fits_as_pairs && is_square && is_named);
}

// Whether a member that is no list of jumps must still be read as jumps, or refused.
static bool must_be_jumps(const snl_node *member) {
    const snl_words others = SNL_WORDS_WHOSE | SNL_WORDS_OF_ENDS | SNL_WORD_ADD | SNL_WORD_MOVE;
    const snl_node *first = member->first;
    const bool is_damaged =
        member->form == SNL_FORM_TEXT && snl_has_at(member->text, 0, SNL_DIGITS);
    const bool is_empty = first ? snl_is_remark(first) && !first->whole
                                : member->form == SNL_FORM_GROUP || member->form == SNL_FORM_NULL;
    const bool has_more = first && (member->count > 1 || snl_has_number_key(first));
    return snl_only_words(member->words, SNL_WORDS_KINDS | others) &&
           (is_damaged || is_empty || (first && member->numbers > !has_more));
}

// Keeps SNL_ROLE_JUMPS on the members if the node has proved to be a board, and else takes it away.
// `single_words` are the words of keys that hold one jump, as in `SNAKE=16,6`. Beside such a key,
// `SNAKE=47` is a damaged jump and gets the role, so that it is refused. `SNAKES=3` is a count.
static void settle_jumps(snl_node *node, bool is_board, snl_words single_words) {
    for (snl_node *member = node->first; member; member = member->next) {
        const bool is_half = member->form == SNL_FORM_NUMBER && (member->words & single_words) &&
                             !(member->words & ~SNL_WORDS_KINDS);
        if (is_board && member->role > SNL_ROLE_JUMPS && snl_key_is_harmless(member->key)) {
            member->role = SNL_ROLE_NONE; // such as an old layout under "notes"
        } else if (member->role == SNL_ROLE_JUMPS || is_half) {
            member->role = is_board ? SNL_ROLE_JUMPS : SNL_ROLE_NONE;
        }
    }
    node->role = is_board ? SNL_ROLE_BOARD : node->role;
}

// Whether the node has as many members as the board before it, and the same first key. Such a node
// is a board however bad its jumps are, so that it gets an error and is not skipped.
static bool is_like(const snl_node *node, const snl_node *board) {
    return board && board->role == SNL_ROLE_BOARD && node->count == board->count &&
           node->count > 1 && !snl_names_jumps(node->first->words) &&
           snl_same_string(node->first->key, board->first->key);
}

static bool assign_by_keys(const snl_tree *tree, snl_node *node, bool is_like_last_board) {
    if (!snl_spend(tree->call, (uint64_t)node->count * SNL_STEPS_PER_NODE)) {
        return false;
    }
    const bool is_text = node->form == SNL_FORM_DEFERRED || snl_holds_board(node->words, node);
    if (is_text || (node->parent && is_like_grid(node, -1))) {
        node->role = is_text ? SNL_ROLE_WRAPPER : SNL_ROLE_GRID;
        return true;
    }
    const snl_node *board = NULL; // the last among the members
    uint32_t lists = 0;
    uint32_t single_jumps = 0;
    snl_words single_words = 0;
    for (snl_node *member = node->first; member; member = member->next) {
        const bool is_named = snl_names_jumps(member->words);
        snl_found_jump jump;
        if (is_named &&
            (snl_survey_list(member).jumps || (is_like_last_board && member->numbers))) {
            member->role = SNL_ROLE_JUMPS;
            lists++;
        } else if (assign_by_keys(tree, member, is_like(member, board))) {
            node->role = SNL_ROLE_WRAPPER;
            board = member;
        } else if (is_named && must_be_jumps(member)) {
            member->role = SNL_ROLE_JUMPS;
            const bool is_single = snl_read_found_jump(member, SNL_WORD_JUMP, &jump);
            single_jumps += is_single;
            single_words |= is_single ? member->words : 0;
            lists += !is_single && member->form != SNL_FORM_NULL &&
                     (member->numbers || !tree->code_line);
        }
    }
    // A lone jump in a deeply nested object more likely describes a tile than a board, so two are
    // needed there. Single jumps under a key such as "ladders" never make a board: that node is a
    // list of jumps with something else in it too.
    const bool is_list =
        snl_has_just(node->words, SNL_WORDS_KINDS, 0) && (~node->words & SNL_WORDS_BOTH_KINDS);
    const bool is_board =
        lists || (!is_list && single_jumps > (node->parent && node->parent->parent));
    settle_jumps(node, is_board, tree->code_line ? 0 : single_words);
    return node->role != SNL_ROLE_NONE;
}

// Whether there is reason enough to take a list for jumps, though no key names it as them.
static bool is_surely_jumps(const snl_tree *tree, const snl_node *list, snl_survey survey) {
    const bool is_whole_text = !tree->code_line && !tree->is_one_of_many && !list->parent->parent &&
                               list->parent->count == 1 && !list->key.bytes &&
                               !snl_has_word_key(list->first);
    return is_whole_text || (survey.jumps && survey.named == survey.jumps) ||
           ((list->words & SNL_WORD_MOVE) && !(list->words & SNL_WORD_UNKNOWN));
}

static bool may_be_jumps(const snl_tree *tree, const snl_node *list, snl_survey survey) {
    // A flat list of numbers could be anything, unless there is no other list in the text.
    const bool is_only_list =
        !list->parent->parent && !tree->code_line && list->parent->numbers - list->numbers <= 2;
    if ((list->words & SNL_WORDS_MEASURES) && (list->words & (SNL_WORDS_KINDS | SNL_WORD_LENGTH))) {
        return false;
    }
    if (!survey.jumps) {
        return (is_only_list || (list->words & SNL_WORD_MOVE)) && list->count >= 4 &&
               snl_is_flat(list) &&
               !(list->words & (SNL_WORD_DICE | SNL_WORDS_WHERE | SNL_WORD_BOARD));
    }
    const bool has_names = snl_has_word_key(list->first);
    const bool is_of_places = list->words & (SNL_WORDS_WHERE | SNL_WORD_DICE | SNL_WORDS_ENDS |
                                             SNL_WORD_SIZE | SNL_WORD_ROW | SNL_WORD_COLUMN);
    return is_surely_jumps(tree, list, survey) || (!has_names && !is_of_places && survey.jumps > 1);
}

bool snl_is_board(const snl_tree *tree, snl_node *item) {
    if (item->role || (item->words & SNL_WORDS_KINDS) || assign_by_keys(tree, item, false)) {
        return item->role > SNL_ROLE_JUMPS;
    }
    const bool is_list = snl_survey_list(item).ways == SNL_WORDS_BOTH_KINDS && !item->key.bytes;
    item->role = is_list ? SNL_ROLE_LIST : SNL_ROLE_NONE;
    return is_list;
}

// Finds jumps that no key names. If an object has one list of pairs, that list is its jumps. Two
// lists are its ladders and its snakes, if one only climbs and the other only descends. Otherwise
// each list is a board of its own.
static bool assign_by_shape(const snl_tree *tree, snl_node *node) {
    snl_node *lists[2] = {NULL, NULL};
    snl_words kinds[2] = {0, 0};
    uint32_t count = 0;
    for (snl_node *member = node->first; member && snl_spend(tree->call, SNL_STEPS_PER_NODE);
         member = member->next) {
        if ((member->words & SNL_WORD_LOOKS) || !member->first ||
            snl_key_is_harmless(member->key)) {
            continue;
        }
        const snl_survey survey = snl_survey_list(member);
        if (may_be_jumps(tree, member, survey)) {
            member->role = SNL_ROLE_LIST;
            member->is_guessed = !is_surely_jumps(tree, member, survey);
            lists[count > 0] = member;
            kinds[count++ > 0] = survey.ways;
        } else if (!tree->code_line && member->count > 2 && is_like_grid(member, 0)) {
            member->role = SNL_ROLE_GRID; // so that the refusal can say why 0 will not do
        } else {
            assign_by_shape(tree, member);
        }
        node->role = member->role ? SNL_ROLE_WRAPPER : node->role;
    }
    const bool are_opposite = count == 2 && kinds[0] && kinds[1] && !(kinds[0] & kinds[1]);
    for (uint32_t i = 0; i < count && (count == 1 || are_opposite); i++) {
        lists[i]->role = SNL_ROLE_JUMPS;
        lists[i]->words = are_opposite ? kinds[i] : SNL_WORD_JUMP;
        node->role = SNL_ROLE_BOARD;
    }
    return node->role != SNL_ROLE_NONE;
}

bool snl_assign_roles(snl_tree *tree) {
    snl_node *root = tree->root;
    snl_turn_columns(tree, root);
    if (assign_by_keys(tree, root, false)) {
        return true;
    }
    if (!tree->code_line && root->count > 1 && !root->first->key.bytes &&
        !(snl_begins(root->first->text, "(") && snl_is_flat(root->first)) &&
        snl_survey_list(root).jumps) {
        root->role = SNL_ROLE_LIST; // each line is a jump; lines like `(4, 14)` are left to lines.c
        return true;
    }
    return assign_by_shape(tree, root);
}
