#include "import/jumps.h"

// --- One jump ---

typedef enum end_slot { END_FROM, END_TO, END_HIGH, END_LOW, END_PLACE, END_NONE } end_slot;

static end_slot slot_of(snl_words words) {
    const snl_words allowed = SNL_WORDS_OF_ENDS | SNL_WORDS_KINDS | SNL_WORDS_WHOSE |
                              SNL_WORD_MOVE | SNL_WORD_COUNT | SNL_WORD_ID;
    switch (snl_only_words(words, allowed) ? words & SNL_WORDS_ENDS : SNL_WORDS_ENDS) {
    case SNL_WORD_FROM:
        return END_FROM;
    case SNL_WORD_TO:
        return END_TO;
    case SNL_WORD_HIGH:
        return END_HIGH;
    case SNL_WORD_LOW:
        return END_LOW;
    case 0:
        return words & SNL_WORDS_WHERE ? END_PLACE : END_NONE;
    default:
        return END_NONE;
    }
}

// Chooses among the ends that an object names, by slot. False if two of them disagree.
static bool choose_ends(const int32_t ends[], bool has_head, snl_found_jump *jump) {
    // People disagree about which end of a ladder is its head, but not about which way it leads.
    const bool climbs =
        jump->kind == SNL_WORD_LADDER && !(has_head && ends[END_HIGH] < ends[END_LOW]);
    const int32_t from =
        jump->kind == SNL_WORD_JUMP ? SNL_NOT_WHOLE : ends[climbs ? END_LOW : END_HIGH];
    const int32_t to =
        jump->kind == SNL_WORD_JUMP ? SNL_NOT_WHOLE : ends[climbs ? END_HIGH : END_LOW];
    jump->from = ends[END_FROM] != SNL_NOT_WHOLE ? ends[END_FROM]
                 : from != SNL_NOT_WHOLE         ? from
                                                 : ends[END_PLACE];
    jump->to = ends[END_TO] != SNL_NOT_WHOLE ? ends[END_TO] : to;
    return from == SNL_NOT_WHOLE || to == SNL_NOT_WHOLE || (from == jump->from && to == jump->to);
}

// `jump->from` may already hold the number that the object stands under, as in `16: {to: 6}`.
static bool read_named_ends(const snl_node *object, snl_found_jump *jump) {
    int32_t ends[END_NONE + 1] = {SNL_NOT_WHOLE, SNL_NOT_WHOLE, SNL_NOT_WHOLE, SNL_NOT_WHOLE,
                                  jump->from};
    bool has_head = false;
    for (const snl_node *member = object->first; member; member = member->next) {
        const bool is_note =
            member->form == SNL_FORM_TEXT && snl_key_is_harmless(member->key); // "source"
        const end_slot slot = is_note ? END_NONE : slot_of(member->words);
        if (slot < END_PLACE && ends[slot] != SNL_NOT_WHOLE && ends[slot] != member->whole) {
            return false;
        }
        if (slot < END_PLACE || member->whole != SNL_NOT_WHOLE) {
            ends[slot] = member->whole;
        }
        has_head |= slot == END_HIGH && (member->words & SNL_WORD_HEAD);
        const bool says_kind = member->form != SNL_FORM_GROUP && (member->words & SNL_WORD_TYPE);
        jump->kind = snl_kind_of(says_kind          ? snl_words_of(member->text)
                                 : slot < END_PLACE ? member->words
                                                    : 0,
                                 jump->kind);
    }
    return choose_ends(ends, has_head, jump);
}

// Two numbers, among any words: `("snake", 16, 6)`.
static bool read_unnamed_ends(const snl_node *pair, snl_found_jump *jump) {
    uint32_t count = 0;
    for (const snl_node *item = pair->first; item; item = item->next) {
        if (item->form == SNL_FORM_NUMBER) {
            *(count++ ? &jump->to : &jump->from) = item->whole;
        } else if (item->form == SNL_FORM_TEXT && !item->key.bytes) {
            jump->kind = snl_kind_of(snl_words_of(item->text), jump->kind);
        } else {
            return false;
        }
    }
    return count == 2;
}

static bool read_ends(const snl_node *value, snl_found_jump *jump) {
    if (!value->first) {
        jump->to = value->whole;
        return true;
    }
    if (value->count == 1 && snl_has_number_key(value->first)) { // YAML's `- 16: 6`
        jump->from = snl_string_whole(value->first->key);
        jump->to = value->first->whole;
        return !snl_has_number_key(value);
    }
    // Under a number, a pair may as well be that square's coordinates.
    return value->first->key.bytes ? read_named_ends(value, jump)
                                   : !snl_has_number_key(value) && read_unnamed_ends(value, jump);
}

bool snl_read_found_jump(const snl_node *item, snl_words kind, snl_found_jump *jump) {
    *jump =
        (snl_found_jump){.node = item, .to = SNL_NOT_WHOLE, .kind = snl_kind_of(item->words, kind)};
    jump->from = snl_has_number_key(item) ? snl_string_whole(item->key) : SNL_NOT_WHOLE;
    const bool is_half = item->words & SNL_WORDS_ENDS;
    return !is_half && read_ends(item, jump) && jump->from != SNL_NOT_WHOLE &&
           jump->to != SNL_NOT_WHOLE;
}

// --- Lists ---

static void count_jump(snl_survey *survey, const snl_found_jump *jump) {
    survey->jumps++;
    survey->ways |= snl_way(jump->from, jump->to);
    survey->downs += jump->to < jump->from;
    survey->named += jump->kind != SNL_WORD_JUMP;
}

snl_survey snl_survey_list(const snl_node *list) {
    snl_survey survey = {.jumps = 0};
    snl_found_jump jump;
    for (const snl_node *item = list->first; item; item = item->next) {
        if (!snl_read_found_jump(item, snl_kind_of(list->words, SNL_WORD_JUMP), &jump)) {
            return (snl_survey){.jumps = 0};
        }
        count_jump(&survey, &jump);
    }
    return survey;
}

bool snl_is_flat(const snl_node *node) {
    const snl_node *item = node->first;
    while (item && item->whole != SNL_NOT_WHOLE && !item->key.bytes) {
        item = item->next;
    }
    return !item && node->count >= 2;
}

static snl_string gap_after(const snl_node *number) {
    return snl_between(snl_end_of(number->text), number->next->text.bytes);
}

// The gap's first mark, or else the space or line end that is all there is.
static uint8_t mark_in(snl_string gap) {
    return snl_trim(gap).size ? *snl_trim(gap).bytes : snl_find_any(gap, "\n") ? '\n' : ' ';
}

// With an arrow between the pairs, as in `1,2 -> 5,3`, they are coordinates.
bool snl_is_paired(const snl_node *group) {
    const uint8_t joiner = mark_in(gap_after(group->first));
    bool alternates = group->count > 2 || !strchr(" ,;", joiner);
    for (const snl_node *item = group->first; item->next; item = item->next) {
        const snl_string gap = gap_after(item);
        alternates &= item->index % 2 ? mark_in(gap) != joiner && !snl_find_any(gap, ":=>-t\xE2")
                                      : mark_in(gap) == joiner;
    }
    return alternates;
}

static bool keep_jump(snl_collection *all, snl_node *item, const snl_found_jump *jump) {
    enum { STEPS_PER_JUMP = 200 };
    snl_mark_used(item, SNL_USED);
    for (snl_node *member = item->first; member; member = member->next) {
        const end_slot slot = slot_of(member->words);
        const bool is_end = slot != END_NONE && (member->whole == jump->from ||
                                                 (slot != END_PLACE && member->whole == jump->to));
        const bool says_kind =
            (member->words & SNL_WORD_TYPE) && (snl_words_of(member->text) & SNL_WORDS_KINDS);
        member->use = is_end || says_kind || !snl_has_word_key(member) ? SNL_USED : SNL_UNUSED;
    }
    count_jump(&all->survey, jump);
    snl_buffer_add(&all->found, jump, sizeof *jump);
    return snl_spend(all->found.call, STEPS_PER_JUMP) && !all->found.call->halt;
}

bool snl_refuse_lengths(const snl_tree *tree, const snl_node *node) {
    return snl_fail_at(
        tree->call, node,
        "'%s' gives lengths in place of squares; give the square at each end, as in [16,6]",
        snl_name_of(node).text);
}

static bool refuse_as_no_jump(const snl_collection *all, const snl_node *item) {
    for (const snl_node *member = item->first; member; member = member->next) {
        if (member->words & SNL_WORD_LENGTH) {
            return snl_refuse_lengths(all->tree, member);
        }
    }
    return snl_fail_at(all->tree->call, item,
                       "'%s' is not a jump; give the numbers of two squares, as in [16,6] or "
                       "{\"from\":16,\"to\":6}",
                       snl_quote(item->text).text);
}

// Two lists of one kind are usually for two boards.
static bool claim_kind(snl_collection *all, const snl_node *list, snl_words kind) {
    const bool is_first = !(all->whole_lists & kind);
    all->whole_lists |= kind;
    return is_first || snl_refuse_second_board(all->tree, list);
}

static bool collect_items(snl_collection *all, const snl_node *list, snl_words kind) {
    snl_found_jump jump;
    for (snl_node *item = list->first; item; item = item->next) {
        const bool is_jump = snl_read_found_jump(item, kind, &jump);
        if (!(is_jump ? keep_jump(all, item, &jump) : refuse_as_no_jump(all, item))) {
            return false;
        }
    }
    return claim_kind(all, list, kind);
}

static bool collect_half(snl_collection *all, snl_node *list, snl_words words) {
    const snl_words kind = snl_kind_of(words, SNL_WORD_JUMP);
    const end_slot slot = slot_of(words);
    const bool is_end = slot == END_TO || slot == (kind == SNL_WORD_LADDER ? END_HIGH : END_LOW);
    snl_node **half = &all->halves[snl_lowest_bit(kind / SNL_WORD_SNAKE)][is_end];
    const bool is_first = !*half;
    *half = list;
    return is_first || snl_refuse_second_board(all->tree, list);
}

// Whether the group only wraps its jumps, as in `{count: 2, pairs: [...]}`.
static bool wraps_lists(const snl_node *group) {
    for (const snl_node *member = group->first; member; member = member->next) {
        const bool is_list = member->first && snl_only_words(member->words, SNL_WORDS_OF_ENDS);
        if (!snl_has_word_key(member) ||
            !(is_list || (member->words & (SNL_WORD_COUNT | SNL_WORD_LOOKS)))) {
            return false;
        }
    }
    return true;
}

bool snl_add_to_collection(snl_collection *all, snl_node *node, snl_words words) {
    const snl_words kind = snl_kind_of(words, SNL_WORD_JUMP);
    snl_found_jump jump;
    all->kinds |= kind;
    snl_mark_used(node, SNL_PARTLY_USED);
    if (!snl_check_unconditional(all->tree, node)) {
        return false;
    }
    if (!node->first) {
        return node->form == SNL_FORM_GROUP || node->form == SNL_FORM_NULL ||
               refuse_as_no_jump(all, node);
    }
    if (!snl_survey_list(node).jumps) {
        if (!(words & SNL_WORDS_ENDS) && snl_read_found_jump(node, kind, &jump)) {
            return keep_jump(all, node, &jump);
        }
        if (snl_is_flat(node)) {
            return collect_half(all, node, words);
        }
        if (wraps_lists(node)) {
            snl_node *member = node->first;
            while (member && (!member->first || (member->words & SNL_WORD_LOOKS) ||
                              snl_add_to_collection(all, member, member->words | kind))) {
                member = member->next;
            }
            return !member;
        }
    }
    return words & SNL_WORDS_ENDS ? refuse_as_no_jump(all, node) : collect_items(all, node, kind);
}

// --- Flat lists ---

// A list of just where the snakes are would pass for pairs, above all if it is sorted.
static bool may_be_just_starts(const snl_node *list) {
    uint32_t rises = 0;
    for (const snl_node *item = list->first; item->next; item = item->next) {
        rises += item->next->whole > item->whole;
    }
    bool has_twin = false;
    for (const snl_node *other = list->parent->first; other; other = other->next) {
        has_twin |=
            other->role == SNL_ROLE_NONE && other->count == list->count && snl_is_flat(other);
    }
    return has_twin || rises == 0 || rises == list->count - 1;
}

// Whether a flat list is of starts and ends in turn.
static bool alternates_ends(const snl_node *list, snl_words kind) {
    if (list->count % 2 || (list->words & SNL_WORDS_ENDS)) {
        return false;
    }
    const bool is_map = snl_find(snl_before(list->text, "("), "Map"); // Map.of(16, 6, 98, 78)
    const bool has_coordinates =
        snl_find(gap_after(list->count > 2 ? list->first->next : list->first), ">");
    return is_map || snl_is_paired(list) ||
           (!has_coordinates && (kind == SNL_WORD_JUMP || !may_be_just_starts(list)));
}

// `ends` is NULL if `starts` has both, in turn.
static bool pair_up(snl_collection *all, snl_node *starts, snl_node *ends, snl_words kind) {
    const snl_node *either = starts ? starts : ends;
    // Two starts and two ends may as well be one jump's coordinates.
    if (!starts || !(ends ? starts->count == ends->count && starts->count > 2
                          : alternates_ends(starts, kind))) {
        return snl_fail_at(all->tree->call, either,
                           "it is not clear how these numbers pair up; write each jump as two "
                           "squares, as in [[16,6],[47,26]]");
    }
    snl_mark_used(ends ? ends : starts, SNL_USED);
    const snl_node *to = ends ? ends->first : NULL;
    for (snl_node *from = starts->first; from; from = ends ? from->next : to->next) {
        to = !ends ? from->next : from == starts->first ? to : to->next;
        if (!keep_jump(all, from,
                       &(snl_found_jump){
                           .node = from, .from = from->whole, .to = to->whole, .kind = kind})) {
            return false;
        }
    }
    return claim_kind(all, starts, kind);
}

bool snl_finish_collection(snl_collection *all) {
    for (size_t i = 0; i < SNL_COUNT(all->halves); i++) {
        snl_node *const *halves = all->halves[i];
        if ((halves[0] || halves[1]) && !pair_up(all, halves[0], halves[1], SNL_WORD_SNAKE << i)) {
            return false;
        }
    }
    return true;
}
