#include "import/roles.h"

#include "format/doubts.h"
#include "import/jumps.h"

enum { STEPS_PER_ROLE = 100 };

// Rows of cells, one of which is at most `plain`. That tells a grid from a table of the squares'
// numbers. The strict reader checks the rest.
static bool is_like_grid(const snl_node *node, int32_t plain) {
    bool has_plain_cell = false;
    bool is_square = true;
    bool fits_as_pairs = node->count == 2; // too small to tell by a plain cell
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
    const bool is_named = node->words == SNL_WORD_BOARD || !node->key.bytes;
    return !(node->words & SNL_WORD_LOOKS) && node->first &&
           (has_plain_cell ? is_square || (is_named && node->first->count > 2)
                           : fits_as_pairs && is_square && is_named);
}

// --- By keys ---

// Whether a member that is no list of jumps must still be read as jumps, or refused.
static bool must_be_jumps(const snl_node *member) {
    const snl_words allowed =
        SNL_WORDS_KINDS | SNL_WORDS_WHOSE | SNL_WORDS_OF_ENDS | SNL_WORD_ADD | SNL_WORD_MOVE;
    const bool is_damaged_pair =
        member->form == SNL_FORM_TEXT && member->text.size && snl_is_digit(member->text.bytes[0]);
    const bool is_data =
        member->first
            ? member->numbers > 1 || (member->numbers && member->count > 1)
            : member->form == SNL_FORM_GROUP || member->form == SNL_FORM_NULL || is_damaged_pair;
    return member->key.bytes && snl_only_words(member->words, allowed) && is_data;
}

// Among lines such as `SNAKE=16,6`, whose keys have `words`, one with a single number is damaged.
// In the plural, as in `SNAKES=3`, it is a count.
static bool is_half_a_jump(const snl_node *member, snl_words words) {
    return member->form == SNL_FORM_NUMBER && (member->words & words) &&
           snl_only_words(member->words, SNL_WORDS_KINDS) &&
           (member->key.bytes[member->key.size - 1] | 0x20) != 's';
}

// Members are jumps only if their parent proves to be a board.
static void settle_jumps(snl_node *node, bool is_board, snl_words single_words) {
    for (snl_node *member = node->first; member; member = member->next) {
        if (member->role == SNL_ROLE_JUMPS || is_half_a_jump(member, single_words)) {
            member->role = is_board ? SNL_ROLE_JUMPS : SNL_ROLE_NONE;
        }
    }
    node->role = is_board ? SNL_ROLE_BOARD : node->role;
}

// Whether an object has just the keys of a board, in their order, with something under those for
// jumps. Those alone are not enough, since colours and sounds are kept under them too.
static bool is_twin_of(const snl_node *object, const snl_node *board) {
    bool has_other_key = false;
    const snl_node *own = object->count == board->count ? object->first : NULL;
    for (const snl_node *model = board->first; model; model = model->next, own = own->next) {
        if (!own || !own->key.bytes || !model->key.bytes ||
            !snl_same_string(own->key, model->key) ||
            (model->role == SNL_ROLE_JUMPS && own->form == SNL_FORM_NULL)) {
            return false;
        }
        has_other_key |= model->role != SNL_ROLE_JUMPS;
    }
    return has_other_key;
}

// Among boards, a twin of the first is a board however bad its jumps, and so gets a row.
static void assign_twins(snl_node *wrapper) {
    const snl_node *board = wrapper->first;
    while (board && board->role != SNL_ROLE_BOARD) {
        board = board->next;
    }
    for (snl_node *member = wrapper->first; board && member; member = member->next) {
        if (member->role == SNL_ROLE_NONE && is_twin_of(member, board)) {
            member->role = SNL_ROLE_BOARD;
            const snl_node *model = board->first;
            for (snl_node *own = member->first; own; own = own->next, model = model->next) {
                own->role = model->role == SNL_ROLE_JUMPS ? SNL_ROLE_JUMPS : SNL_ROLE_NONE;
            }
        }
    }
}

static bool assign_by_keys(const snl_tree *tree, snl_node *node) {
    if (!snl_spend(tree->call, (uint64_t)node->count * STEPS_PER_ROLE)) {
        return false;
    }
    if (node->parent && is_like_grid(node, -1)) {
        node->role = SNL_ROLE_GRID;
        return true;
    }
    uint32_t lists = 0;
    uint32_t single_jumps = 0;
    snl_words single_words = 0;
    for (snl_node *member = node->first; member; member = member->next) {
        const bool is_named = (member->words & SNL_WORDS_KINDS) &&
                              !(member->words & (SNL_WORD_LOOKS | SNL_WORD_COUNT | SNL_WORD_SIZE));
        snl_found_jump jump;
        if (is_named && snl_survey_list(member).jumps) {
            member->role = SNL_ROLE_JUMPS;
            lists++;
        } else if (assign_by_keys(tree, member)) {
            node->role = SNL_ROLE_WRAPPER;
        } else if (is_named && must_be_jumps(member)) {
            member->role = SNL_ROLE_JUMPS;
            const bool is_single = snl_read_found_jump(member, SNL_WORD_JUMP, &jump);
            single_jumps += is_single;
            single_words |= is_single ? member->words : 0;
            lists += !is_single && member->form != SNL_FORM_NULL &&
                     (member->numbers || !tree->code_line);
        }
    }
    // One jump in an object deep down is more likely to be a tile's than a board's.
    const bool is_board = lists || single_jumps > (node->parent && node->parent->parent);
    settle_jumps(node, is_board, tree->code_line ? 0 : single_words);
    if (node->role == SNL_ROLE_WRAPPER) {
        assign_twins(node);
    }
    return node->role != SNL_ROLE_NONE;
}

// --- By shape ---

// Whether there is reason enough to take a list for jumps, though no key names it as them.
static bool is_surely_jumps(const snl_tree *tree, const snl_node *list, snl_survey survey) {
    const bool is_whole_text = !tree->code_line && !tree->is_one_line_of_many &&
                               !list->parent->parent && list->parent->count == 1;
    return (is_whole_text && !list->key.bytes) || (survey.jumps && survey.named == survey.jumps) ||
           ((list->words & SNL_WORD_MOVE) && !(list->words & SNL_WORD_UNKNOWN));
}

static bool may_be_jumps(const snl_tree *tree, const snl_node *list, snl_survey survey) {
    // A flat list of numbers could be anything, unless there is no other list in the text.
    const bool is_only_list =
        !list->parent->parent && !tree->code_line && list->parent->numbers - list->numbers <= 2;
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

bool snl_try_as_list(snl_node *node) {
    const snl_survey survey = snl_survey_list(node);
    node->role = survey.ups && survey.downs ? SNL_ROLE_LIST : SNL_ROLE_NONE;
    return node->role != SNL_ROLE_NONE;
}

// One list among an object's members is its jumps. So are two, if one only climbs and the other
// only descends. Otherwise each is a board.
static bool assign_by_shape(const snl_tree *tree, snl_node *node) {
    snl_node *lists[2] = {NULL, NULL};
    snl_words kinds[2] = {0, 0};
    uint32_t count = 0;
    for (snl_node *member = node->first; member && snl_spend(tree->call, STEPS_PER_ROLE);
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
            kinds[count++ > 0] =
                (survey.downs ? SNL_WORD_SNAKE : 0U) | (survey.ups ? SNL_WORD_LADDER : 0U);
        } else if (!tree->code_line && member->count > 2 && is_like_grid(member, 0)) {
            member->role = SNL_ROLE_GRID; // for the strict reader to say why 0 will not do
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

bool snl_assign_roles(const snl_tree *tree, snl_node *root) {
    if (assign_by_keys(tree, root)) {
        return true;
    }
    if (!tree->code_line && root->count > 1 && !root->first->key.bytes &&
        snl_survey_list(root).jumps) {
        root->role = SNL_ROLE_LIST; // a pair to a line
        return true;
    }
    return assign_by_shape(tree, root);
}
