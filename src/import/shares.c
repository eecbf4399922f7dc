#include "import/board.h"

#include "import/roles.h"

#include <stdlib.h>

// --- Collecting ---

// A board without snakes, or without ladders, has most likely lost them.
static bool check_complete(const snl_collection *all, const snl_share *whole,
                           const snl_facts *facts) {
    const snl_tree *tree = all->tree;
    const snl_node *node = whole->node;
    const bool in_list = node->parent && node->parent->parent && !node->key.bytes;
    const snl_words missing = SNL_WORDS_BOTH_KINDS & ~all->survey.ways;
    const snl_words unlisted = missing & ~all->kinds;
    const bool needs_pairs = (all->kinds & SNL_WORD_JUMP || !unlisted) && all->survey.jumps;
    const snl_node *other = facts->stated[needs_pairs ? SNL_FACT_OTHER_JUMPS : SNL_FACT_OTHER_LIST];
    const char *what = missing == SNL_WORD_LADDER  ? "ladders"
                       : missing == SNL_WORD_SNAKE ? "snakes"
                                                   : "jumps";
    if (missing && other && (unlisted || !all->survey.jumps)) {
        return other->words & SNL_WORD_LENGTH
                   ? snl_refuse_lengths(tree, other)
                   : snl_fail_at(tree->call, other,
                                 "\"%s\" is not understood, and the board has no %s; if it holds "
                                 "them, list them as pairs under \"%s\"",
                                 snl_name_of(other).text, what, what);
    }
    const bool is_elsewhere = (tree->mentioned & unlisted) && !(all->kinds & SNL_WORD_JUMP) &&
                              !(in_list && facts->has_own_size);
    const bool is_fragment = whole->is_guessed || (node->role == SNL_ROLE_LIST && node->parent) ||
                             (!facts->has_own_size && in_list && !all->survey.jumps);
    if (missing && tree->branches) {
        return snl_refuse_branch(tree, tree->branches->first);
    }
    return !missing || !(tree->code_line || is_elsewhere || is_fragment) ||
           snl_fail_at(
               tree->call, node,
               "the board's %s were not found; list them beside the rest, as pairs under \"%s\"%s",
               what, what, tree->code_line ? ", or if there are none, leave the code out" : "");
}

// The 2 of `level2_snakes` or `board.2.snakes`, or else -1. That of `board.snake.2` is a snake's.
static int32_t board_number_in(snl_string key) {
    const uint8_t *digit = snl_find_any(key, SNL_DIGITS);
    return digit && snl_has_just(snl_words_of(snl_between(key.bytes, digit)), SNL_WORDS_WHOSE, 0)
               ? snl_take_small_number(&digit, snl_end_of(key))
               : -1;
}

static bool collect_members(snl_collection *all, snl_node *node, snl_share *whole,
                            snl_doubts *doubts) {
    int32_t board_number = -1;
    for (snl_node *member = node->first; member; member = member->next) {
        if (member->role == SNL_ROLE_GRID) {
            return snl_fail_at(all->tree->call, member,
                               "the board has both a grid and a list of jumps; keep one");
        }
        if (member->role != SNL_ROLE_JUMPS) {
            continue;
        }
        const int32_t number = member->key.size ? board_number_in(member->key) : -1;
        if (number >= 0 && board_number >= 0 && number != board_number) {
            return snl_refuse_second_board(all->tree, member);
        }
        board_number = number >= 0 ? number : board_number;
        // `snakes_level1` and `ladders_level2` may be of two boards too.
        const bool is_numbered = (member->words & SNL_WORDS_WHOSE) && !all->tree->code_line &&
                                 snl_find_any(member->key, SNL_DIGITS);
        if ((member->is_guessed || is_numbered || (member->words & SNL_WORD_UNKNOWN)) &&
            member->key.bytes) {
            snl_doubt(doubts, SNL_DOUBT_JUMPS, "took \"%s\" as jumps", snl_quote(member->key).text);
        }
        whole->is_guessed |= member->is_guessed;
        if (!snl_add_to_collection(all, member, member->words)) {
            return false;
        }
    }
    return true;
}

// --- Dividing among boards ---

static bool names_a_board(const snl_node *member) {
    return member->form != SNL_FORM_NULL && !member->use && !snl_has_at(member->text, 0, "[{(") &&
           (snl_has_just(member->words, SNL_WORDS_WHOSE,
                         SNL_WORD_ID | SNL_WORD_NAME | SNL_WORD_COUNT) ||
            snl_spells_one_of(
                member->key,
                " map mapid mapname layout layoutid layoutname puzzle puzzleid variant edition "));
}

// In a table an empty cell repeats the one above, as when a spreadsheet merges them.
static void name_jumps(const snl_tree *tree, snl_found_jump *jumps, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const snl_node **names = jumps[i].names;
        jumps[i].position = i;
        for (snl_node *member = jumps[i].node->first; member; member = member->next) {
            if (names_a_board(member)) {
                member->use = SNL_USED;
                names[1] = names[1] ? names[1] : member;
                names[2] = member;
            }
        }
        if (i > 0 && !names[1] && tree->is_certain && tree->begins_at_jumps) {
            memcpy(names, jumps[i - 1].names, sizeof jumps->names);
        }
    }
}

static const snl_node *label_of(const snl_found_jump *jump, const char *key) {
    const snl_node *member = jump->node->first;
    while (member && !(member->key.bytes && snl_spells_one_of(member->key, key))) {
        member = member->next;
    }
    return member;
}

static bool is_kind_or_colour(snl_string text) {
    return (snl_words_of(text) & SNL_WORDS_KINDS) ||
           snl_spells_one_of(text, " red green blue yellow orange purple pink brown black white ");
}

// A label such as "name" may be each jump's own. It is the board's if its values come in runs of
// several rows and say more than a jump's kind or colour. If they repeat otherwise, it is in doubt.
static bool labels_boards(const snl_found_jump *jumps, size_t count, const char *key,
                          snl_doubts *doubts) {
    const snl_node *first = label_of(jumps, key);
    const snl_node *last = first;
    size_t repeats = 0;
    bool is_long = false; // the run so far
    bool is_in_runs = true;
    bool follows_way = true;
    bool says_more = false;
    for (const snl_found_jump *jump = jumps + 1; first && jump < jumps + count; jump++) {
        const snl_node *label = label_of(jump, key);
        if (label && label->text.bytes == last->text.bytes) {
            continue; // a snake and a ladder side by side
        }
        const bool is_new = label && !snl_same_string(label->text, last->text);
        says_more |= is_new && !(is_kind_or_colour(last->text) && is_kind_or_colour(label->text));
        is_in_runs &= label && (is_long || !is_new);
        is_long = !is_new;
        last = label ? label : last;
        repeats += !is_new || snl_same_string(last->text, first->text);
        follows_way &= is_new == ((jump->to > jump->from) != (jump[-1].to > jump[-1].from));
    }
    const bool divides = says_more && is_in_runs && is_long && !follows_way;
    // Snakes and ladders may each be numbered from 1.
    if (says_more && !divides && repeats > (first->form == SNL_FORM_NUMBER)) {
        snl_doubt(doubts, SNL_DOUBT_JUMPS, "\"%s\" may name several boards",
                  snl_name_of(first).text);
    }
    return divides;
}

static int compare_names(const snl_found_jump *a, const snl_found_jump *b) {
    int order = 0;
    for (size_t i = 0; i < SNL_COUNT(a->names) && !order; i++) {
        const snl_string x = a->names[i] ? a->names[i]->text : (snl_string){.size = 0};
        const snl_string y = b->names[i] ? b->names[i]->text : (snl_string){.size = 0};
        order = x.size != y.size ? (x.size < y.size ? -1 : 1)
                : x.size         ? memcmp(x.bytes, y.bytes, x.size)
                                 : 0;
    }
    return order;
}

static int compare_jumps(const void *first, const void *second) {
    const snl_found_jump *a = first;
    const snl_found_jump *b = second;
    const int order = compare_names(a, b);
    return order ? order : a->position < b->position ? -1 : 1;
}

static int compare_shares(const void *a, const void *b) {
    return ((const snl_share *)a)->jumps->position < ((const snl_share *)b)->jumps->position ? -1
                                                                                             : 1;
}

static bool divide_shares(const snl_tree *tree, snl_found_jump *jumps, size_t count,
                          snl_share share, snl_doubts *doubts, snl_buffer *shares) {
    static const char unnamed[] = "  "; // a column with an empty header, as pandas writes its index
    static const char *const labels[] = {" difficulty ", " name title ", " id ", " version theme ",
                                         unnamed};
    name_jumps(tree, jumps, count);
    for (size_t key = 0; key < SNL_COUNT(labels) && !jumps->names[0]; key++) {
        const bool divides = labels_boards(jumps, count, labels[key], doubts);
        for (size_t i = 0; divides && i < count; i++) {
            jumps[i].names[0] = label_of(&jumps[i], labels[key]);
        }
    }
    qsort(jumps, count, sizeof *jumps, compare_jumps);
    if (!jumps->names[1] && jumps[count - 1].names[1]) {
        return snl_fail_at(tree->call, jumps->node,
                           "this jump names no board, though others do; name it");
    }
    for (size_t i = 0, first = 0; i < count; i++) {
        if (i + 1 == count || compare_names(&jumps[i], &jumps[i + 1])) {
            share.jumps = jumps + first;
            share.count = i + 1 - first;
            share.name = jumps[i].names[jumps[i].names[2] ? 2 : 0];
            snl_buffer_add(shares, &share, sizeof share);
            first = i + 1;
        }
    }
    if (!tree->call->halt) {
        qsort(shares->data, shares->size / sizeof share, sizeof share, compare_shares);
    }
    return !tree->call->halt;
}

bool snl_find_shares(const snl_tree *tree, snl_node *node, snl_facts *facts, snl_buffer *shares) {
    snl_collection all = {.tree = tree, .found = {.call = tree->call}};
    snl_share whole = {.node = node, .is_guessed = node->is_guessed};
    const bool is_collected = node->role == SNL_ROLE_LIST
                                  ? snl_add_to_collection(&all, node, node->words)
                                  : collect_members(&all, node, &whole, &facts->doubts);
    if (!is_collected || !snl_finish_collection(&all) ||
        (node->role != SNL_ROLE_GRID && !check_complete(&all, &whole, facts))) {
        return false;
    }
    for (const snl_node *member = node->first; member; member = member->next) {
        if (member->role == SNL_ROLE_JUMPS && member->use != SNL_USED) {
            snl_account_for_jumps(tree, member, &facts->doubts);
        }
    }
    if (all.survey.jumps) {
        return divide_shares(tree, all.found.data, all.survey.jumps, whole, &facts->doubts, shares);
    }
    snl_buffer_add(shares, &whole, sizeof whole);
    return !tree->call->halt;
}
