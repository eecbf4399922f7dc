#include "import/roles.h"

enum { STEPS_PER_ROLE = 100 };

// Pairs under such a key, as in `snake_lengths = {16: 10}`, are not of two squares.
#define MEASURES (SNL_WORD_SIZE | SNL_WORD_LENGTH | SNL_WORD_HEIGHT)

// Rows of cells, one of which is at most `plain`. That tells a grid from a table of the squares'
// numbers. The rest is checked as the board is built.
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
            ? member->numbers > 1 ||
                  (member->numbers && (member->count > 1 || snl_has_number_key(member->first)))
            : member->form == SNL_FORM_GROUP || member->form == SNL_FORM_NULL || is_damaged_pair;
    return snl_only_words(member->words, allowed) && is_data;
}

// Among lines such as `SNAKE=16,6`, whose keys have `words`, one with a single number is damaged.
// In the plural, as in `SNAKES=3`, it is a count.
static bool is_half_a_jump(const snl_node *member, snl_words words) {
    return member->form == SNL_FORM_NUMBER && (member->words & words) &&
           (member->words & SNL_WORDS_KINDS) == member->words;
}

// Members are jumps only if their parent proves to be a board.
static void settle_jumps(snl_node *node, bool is_board, snl_words single_words) {
    for (snl_node *member = node->first; member; member = member->next) {
        if (is_board && member->role > SNL_ROLE_JUMPS && snl_key_is_harmless(member->key)) {
            member->role = SNL_ROLE_NONE; // such as an old layout under "notes"
        } else if (member->role == SNL_ROLE_JUMPS || is_half_a_jump(member, single_words)) {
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

// In a game file, "snl" holds the players and the picture. In a program it may name the jumps.
static bool is_game_settings(const snl_node *member) {
    bool has_part = false;
    const bool is_snl = (member->words & SNL_WORD_JUMP) && snl_spells_one_of(member->key, " snl ");
    for (const snl_node *part = is_snl ? member->first : NULL; part; part = part->next) {
        has_part |= snl_is_game_setting(part->key);
    }
    return has_part;
}

static bool assign_by_keys(const snl_tree *tree, snl_node *node) {
    if (!snl_spend(tree->call, (uint64_t)node->count * STEPS_PER_ROLE)) {
        return false;
    }
    if (node->form == SNL_FORM_FOLDED) {
        node->role = SNL_ROLE_WRAPPER;
        return true;
    }
    if (node->parent && is_like_grid(node, -1)) {
        node->role = SNL_ROLE_GRID;
        return true;
    }
    uint32_t lists = 0;
    uint32_t single_jumps = 0;
    snl_words single_words = 0;
    for (snl_node *member = node->first; member; member = member->next) {
        if (is_game_settings(member)) {
            continue;
        }
        const bool is_named = (member->words & SNL_WORDS_KINDS) &&
                              !(member->words & (SNL_WORD_LOOKS | SNL_WORD_COUNT | MEASURES));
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
    // One jump in an object deep down is more likely to be a tile's than a board's. Those under a
    // key such as "ladders" are a list that has something else in it too.
    const bool is_list =
        snl_has_just(node->words, SNL_WORDS_KINDS, 0) && (~node->words & SNL_WORDS_BOTH_KINDS);
    const bool is_board =
        lists || (!is_list && single_jumps > (node->parent && node->parent->parent));
    settle_jumps(node, is_board, tree->code_line ? 0 : single_words);
    if (node->role == SNL_ROLE_WRAPPER) {
        assign_twins(node);
    }
    return node->role != SNL_ROLE_NONE;
}

// --- By shape ---

// Whether there is reason enough to take a list for jumps, though no key names it as them.
static bool is_surely_jumps(const snl_tree *tree, const snl_node *list, snl_survey survey) {
    const bool is_whole_text = !tree->code_line && !tree->is_one_of_many && !list->parent->parent &&
                               list->parent->count == 1;
    return (is_whole_text && !list->key.bytes) || (survey.jumps && survey.named == survey.jumps) ||
           ((list->words & SNL_WORD_MOVE) && !(list->words & SNL_WORD_UNKNOWN));
}

static bool may_be_jumps(const snl_tree *tree, const snl_node *list, snl_survey survey) {
    // A flat list of numbers could be anything, unless there is no other list in the text.
    const bool is_only_list =
        !list->parent->parent && !tree->code_line && list->parent->numbers - list->numbers <= 2;
    if ((list->words & MEASURES) && (list->words & (SNL_WORDS_KINDS | SNL_WORD_LENGTH))) {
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
    if (item->role || (item->words & SNL_WORDS_KINDS) || assign_by_keys(tree, item)) {
        return item->role > SNL_ROLE_JUMPS;
    }
    const bool is_list = snl_survey_list(item).ways == SNL_WORDS_BOTH_KINDS && !item->key.bytes;
    item->role = is_list ? SNL_ROLE_LIST : SNL_ROLE_NONE;
    return is_list;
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

bool snl_assign_roles(const snl_tree *tree) {
    snl_node *root = tree->root;
    if (assign_by_keys(tree, root)) {
        return true;
    }
    if (!tree->code_line && root->count > 1 && !root->first->key.bytes &&
        !(snl_begins(root->first->text, "(") && snl_is_flat(root->first)) &&
        snl_survey_list(root).jumps) {
        root->role = SNL_ROLE_LIST; // a record to a line; `(4, 14)` is left to the plain lines
        return true;
    }
    return assign_by_shape(tree, root);
}

// --- No board ---

// How much a node looks like jumps that could not be read; 0 if not at all.
static uint32_t likeness(const snl_node *node) {
    const bool is_named =
        (node->words & (SNL_WORDS_KINDS | SNL_WORD_MOVE)) && !(node->words & SNL_WORD_LOOKS);
    const bool has_pairs =
        node->numbers >= 4 || (node->first && (node->first->words & SNL_WORDS_ENDS));
    return is_named ? 2U + (node->numbers > 0) : node->parent && has_pairs;
}

static const snl_node *likeliest_in(const snl_node *node) {
    const snl_node *best = node;
    for (const snl_node *member = node->first; member; member = member->next) {
        const snl_node *inner = likeliest_in(member);
        best = likeness(inner) > likeness(best) ? inner : best;
    }
    return best;
}

bool snl_refuse_branch(const snl_tree *tree, const snl_node *branch) {
    return snl_fail_at(tree->call, branch,
                       "an if or a switch takes %d to %d, and logic is not read; list the jumps as "
                       "pairs, as in jumps = {%d: %d}",
                       branch->first->whole, branch->last->whole, branch->first->whole,
                       branch->last->whole);
}

bool snl_refuse_as_no_board(const snl_tree *tree, const snl_node *node) {
    if (tree->branches) {
        return snl_refuse_branch(tree, tree->branches->first);
    }
    const snl_node *sign = likeliest_in(node);
    if ((sign->words & SNL_WORDS_KINDS) && (sign->words & MEASURES) && sign->first) {
        return snl_refuse_lengths(tree, sign);
    }
    sign = likeness(sign) ? sign : tree->mention;
    return sign ? snl_fail_at(tree->call, sign,
                              "'%s' has no jumps that can be read, as tiles, coordinates and code "
                              "cannot; give pairs of squares, as in snakes = {16: 6}",
                              snl_name_of(sign).text)
                : snl_fail_at(tree->call, node,
                              "no board was found; give pairs of squares under \"snakes\" and "
                              "\"ladders\" or one to a line, or a grid");
}
