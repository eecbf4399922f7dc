// Gathers the jumps of a node that is a board, and checks that they make one whole board.
#include "import/board.h"

#include "import/causes.h"

typedef struct collection {
    const snl_tree *tree;
    snl_buffer found;           // of snl_found_jump
    snl_words ways, kinds;      // the ways that jumps lead; the kinds with a list, even empty
    snl_words whole_lists;      // the kinds with a list that was not empty
    const snl_node *sources[2]; // of the last snake and the last ladder
} collection;

static bool refuse_second(const snl_tree *tree, const snl_node *node) {
    return snl_refuse_at(
        tree->call, node,
        "'%s' may begin another board, or add to the jumps above; import each board "
        "by itself, or list these jumps with those",
        snl_name_of(node).text);
}

// All the snakes must have one source (see snl_node), and so must all the ladders. A second source
// may be a second board, and is refused.
static bool keep_jump(collection *all, snl_node *item, snl_found_jump jump,
                      const snl_node *source) {
    const snl_words way = snl_kind_of(jump.kind, snl_way(jump.from, jump.to));
    source = item->source ? item->source : source;
    for (size_t i = 0; source && i < SNL_COUNT(all->sources); i++) {
        const snl_node *last = all->sources[i];
        const bool is_compared = (way & (SNL_WORD_SNAKE << i)) || source->names_board;
        if (is_compared && last &&
            (last->whole != source->whole || !snl_same_string(last->text, source->text))) {
            return refuse_second(all->tree, source);
        }
        all->sources[i] = is_compared ? source : last;
    }
    snl_mark_jump_used(item, &jump);
    all->ways |= snl_way(jump.from, jump.to);
    snl_buffer_add(&all->found, &jump, sizeof jump);
    return snl_spend(all->found.call, SNL_STEPS_PER_NODE) && !all->found.call->halt;
}

// A list with no other source is itself the source of its jumps, so a second list of snakes is
// refused. But in data, "jumps" has no source and so adds to "snakes", as in a stored board.
static bool collect_list(collection *all, const snl_node *list, snl_words kind, bool is_flat) {
    const bool adds = !all->tree->is_program && snl_has_just(list->words, SNL_WORD_JUMP, 0);
    const snl_node *source = list->source ? list->source : adds ? NULL : list;
    const snl_node *count = NULL;
    uint32_t jumps = 0;
    const bool is_second = all->whole_lists & kind;
    all->whole_lists |= kind;
    for (snl_node *item = list->first; item; item = is_flat ? item->next->next : item->next) {
        snl_found_jump jump = {item, item->whole, is_flat ? item->next->whole : 0, .kind = kind};
        const bool is_jump = is_flat || snl_read_found_jump(item, kind, &jump);
        if (is_jump ? !keep_jump(all, item, jump, source) : !snl_is_remark(item)) {
            return !is_jump && snl_refuse_as_no_jump(all->tree, item->whole < 0 ? item : list);
        }
        jumps += is_jump;
        count = !is_jump && (item->words & SNL_WORD_COUNT) ? item : count;
    }
    if (count && (uint32_t)count->whole != jumps) {
        return snl_refuse_value(all->tree->call, count, "miscounts the jumps; write %u", jumps);
    }
    return !is_second || refuse_second(all->tree, list);
}

// Adds a list of jumps, one jump, or a group that wraps lists, as `{count: 2, pairs: [...]}` does.
static bool collect(collection *all, snl_node *node, snl_words words) {
    const snl_words kind = snl_kind_of(words, SNL_WORD_JUMP);
    const bool is_list = snl_survey_list(node).jumps;
    snl_found_jump jump;
    all->kinds |= kind;
    snl_mark_used(node, SNL_PARTLY_USED);
    if (!node->first) {
        return node->form == SNL_FORM_GROUP || node->form == SNL_FORM_NULL ||
               snl_refuse_as_no_jump(all->tree, node);
    }
    if (!snl_check_unconditional(all->tree, node)) {
        return false;
    }
    const bool may_be_starts = node->words == (snl_kind_of(words, 0) | SNL_WORD_PLURAL) &&
                               snl_begins(node->text, "[") && !node->is_indexed;
    if (!is_list && !may_be_starts && snl_read_found_jump(node, kind, &jump)) {
        return keep_jump(all, node, jump, NULL);
    }
    if (snl_is_flat(node) || (words & SNL_WORDS_ENDS)) {
        node->use = SNL_USED;
        return snl_alternates_ends(node, kind) ? collect_list(all, node, kind, true)
                                               : snl_refuse_as_no_jump(all->tree, node);
    }
    for (snl_node *member = node->first; !is_list && snl_has_word_key(member);
         member = member->next) {
        const bool is_inner = member->first && snl_only_words(member->words, SNL_WORDS_OF_ENDS);
        if (!snl_is_remark(member) && !(is_inner && collect(all, member, member->words | kind))) {
            return !is_inner && snl_refuse_as_no_jump(all->tree, member->first ? member : node);
        }
        if (!member->next) {
            return true;
        }
    }
    return collect_list(all, node, kind, false);
}

// Refuses a board without snakes, or without ladders, if there is a sign that they were missed:
// skipped code, an unread list such as `laders`, or a key elsewhere that names them. It also
// refuses such a board if it may be only a fragment, as when no key named its pairs as jumps.
static bool check_complete(const collection *all, const snl_group *whole, const snl_facts *facts) {
    const snl_tree *tree = all->tree;
    const snl_node *node = whole->node;
    const bool in_list = node->parent && node->parent->parent && !node->key.bytes;
    const snl_words missing = SNL_WORDS_BOTH_KINDS & ~all->ways;
    const snl_words unlisted = missing & ~all->kinds;
    const bool needs_pairs = (all->kinds & SNL_WORD_JUMP || !unlisted) && whole->count;
    const snl_node *other = facts->stated[needs_pairs ? SNL_FACT_OTHER_JUMPS : SNL_FACT_OTHER_LIST];
    other = unlisted || !whole->count ? other : NULL;
    const bool is_elsewhere = (tree->mentioned & unlisted) && !(all->kinds & SNL_WORD_JUMP) &&
                              !(in_list && facts->has_own_size);
    const bool is_fragment = whole->is_guessed || (node->role == SNL_ROLE_LIST && node->parent) ||
                             (!facts->has_own_size && in_list && !whole->count);
    return !missing || !(tree->code_line || other || is_elsewhere || is_fragment) ||
           snl_refuse_as_missing(tree, node, missing, other);
}

static bool collect_members(collection *all, snl_group *whole, snl_warnings *warnings) {
    snl_string board = {.size = 0};
    for (snl_node *member = whole->node->first; member; member = member->next) {
        if (member->role == SNL_ROLE_GRID) {
            return snl_refuse_at(all->tree->call, member, "there are a grid and jumps; keep one");
        }
        if (member->role != SNL_ROLE_JUMPS) {
            continue;
        }
        // `easy.snakes` and `hard.ladders` are of two boards. So are `game1_` and `game2_`.
        const snl_string owner = snl_before_any(member->key, "._");
        const snl_words words = member->numbers ? snl_words_of(owner) : 0;
        const bool is_numbered = snl_ends_in(owner, SNL_DIGITS) && (words & SNL_WORDS_WHOSE);
        if (words && !(words & SNL_WORDS_KINDS) &&
            (is_numbered || snl_has_at(member->key, owner.size, "."))) {
            if (board.size && !snl_same_string(board, owner)) {
                return refuse_second(all->tree, member);
            }
            board = owner;
        }
        if ((member->is_guessed || (member->words & SNL_WORD_UNKNOWN)) && member->key.bytes) {
            snl_warn(warnings, SNL_WARNING_JUMPS, "took \"%s\" as jumps",
                     snl_quote(member->key).text);
        }
        whole->is_guessed |= member->is_guessed;
        if (!collect(all, member, member->words)) {
            return false;
        }
        if (member->use != SNL_USED) {
            snl_account_for_jumps(all->tree, member, warnings);
        }
    }
    return true;
}

bool snl_find_groups(const snl_tree *tree, snl_node *node, snl_facts *facts, snl_buffer *groups) {
    collection all = {.tree = tree, .found = {.call = tree->call}};
    snl_group whole = {.node = node, .is_guessed = node->is_guessed};
    const bool is_collected = node->role == SNL_ROLE_LIST
                                  ? collect(&all, node, node->words)
                                  : collect_members(&all, &whole, &facts->warnings);
    whole.count = all.found.size / sizeof(snl_found_jump);
    snl_buffer_add(groups, &whole, whole.count ? 0 : sizeof whole);
    return is_collected && (node->role == SNL_ROLE_GRID || check_complete(&all, &whole, facts)) &&
           !tree->call->halt &&
           (!whole.count || snl_divide_jumps(tree, all.found.data, whole, groups));
}
