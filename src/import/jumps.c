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

// The kind that `words` name, or else `kind`.
static snl_words kind_or(snl_words words, snl_words kind) {
    return snl_kind_of(words) == SNL_WORD_JUMP ? kind : snl_kind_of(words);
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
        const end_slot slot = slot_of(member->words);
        if (slot < END_PLACE && ends[slot] != SNL_NOT_WHOLE && ends[slot] != member->whole) {
            return false;
        }
        if (slot < END_PLACE || member->whole != SNL_NOT_WHOLE) {
            ends[slot] = member->whole;
        }
        has_head |= slot == END_HIGH && (member->words & SNL_WORD_HEAD);
        const bool says_kind = member->form != SNL_FORM_GROUP && (member->words & SNL_WORD_TYPE);
        jump->kind = kind_or(says_kind          ? snl_words_of(member->text)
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
            jump->kind = kind_or(snl_words_of(item->text), jump->kind);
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
    *jump = (snl_found_jump){.node = item, .to = SNL_NOT_WHOLE, .kind = kind_or(item->words, kind)};
    jump->from = snl_has_number_key(item) ? snl_string_whole(item->key) : SNL_NOT_WHOLE;
    const bool is_half = item->words & SNL_WORDS_ENDS;
    return !is_half && read_ends(item, jump) && jump->from != SNL_NOT_WHOLE &&
           jump->to != SNL_NOT_WHOLE;
}

// --- Lists ---

static void count_jump(snl_survey *survey, const snl_found_jump *jump) {
    const int32_t higher = jump->from > jump->to ? jump->from : jump->to;
    survey->jumps++;
    survey->ups += jump->to > jump->from;
    survey->downs += jump->to < jump->from;
    survey->named += jump->kind != SNL_WORD_JUMP;
    survey->highest = higher > survey->highest ? higher : survey->highest;
}

snl_survey snl_survey_list(const snl_node *list) {
    snl_survey survey = {.jumps = 0};
    snl_found_jump jump;
    for (const snl_node *item = list->first; item; item = item->next) {
        if (!snl_read_found_jump(item, snl_kind_of(list->words), &jump)) {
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

static bool keep_jump(snl_collection *all, const snl_found_jump *jump) {
    enum { STEPS_PER_JUMP = 200 }; // with its writing out
    count_jump(&all->survey, jump);
    snl_buffer_add(&all->found, jump, sizeof *jump);
    return snl_spend(all->found.call, STEPS_PER_JUMP) && !all->found.call->halt;
}

static bool refuse_as_no_jump(const snl_collection *all, const snl_node *item) {
    return snl_fail_at(all->tree, item,
                       "'%s' is not a jump; give the numbers of two squares, as in [16,6] or "
                       "{\"from\":16,\"to\":6}",
                       snl_quote(item->text).text);
}

// Two lists of one kind are usually for two boards.
static bool refuse_second_list(const snl_collection *all, const snl_node *list) {
    return snl_fail_at(
        all->tree, list,
        "this is a second list of the same jumps; import one board's lists at a time");
}

static bool claim_kind(snl_collection *all, const snl_node *list, snl_words kind) {
    const bool is_first = !(all->whole_lists & kind);
    all->whole_lists |= kind;
    return is_first || refuse_second_list(all, list);
}

static bool collect_items(snl_collection *all, const snl_node *list, snl_words kind) {
    snl_found_jump jump;
    for (const snl_node *item = list->first; item; item = item->next) {
        if (!snl_read_found_jump(item, kind, &jump)) {
            return refuse_as_no_jump(all, item);
        }
        if (!keep_jump(all, &jump)) {
            return false;
        }
    }
    return claim_kind(all, list, kind);
}

static bool collect_half(snl_collection *all, const snl_node *list, snl_words words) {
    const snl_words kind = snl_kind_of(words);
    const end_slot slot = slot_of(words);
    const bool is_end = slot == END_TO || slot == (kind == SNL_WORD_LADDER ? END_HIGH : END_LOW);
    const snl_node **half = &all->halves[snl_lowest_bit(kind / SNL_WORD_SNAKE)][is_end];
    if (*half) {
        return refuse_second_list(all, list);
    }
    *half = list;
    return true;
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

bool snl_add_to_collection(snl_collection *all, const snl_node *node, snl_words words) {
    const snl_words kind = snl_kind_of(words);
    snl_found_jump jump;
    all->kinds |= kind;
    if (!node->first) {
        return node->form == SNL_FORM_GROUP || node->form == SNL_FORM_NULL ||
               refuse_as_no_jump(all, node);
    }
    if (!snl_survey_list(node).jumps) {
        if (!(words & SNL_WORDS_ENDS) && snl_read_found_jump(node, kind, &jump)) {
            return keep_jump(all, &jump);
        }
        if (snl_is_flat(node)) {
            return collect_half(all, node, words);
        }
        if (wraps_lists(node)) {
            const snl_node *member = node->first;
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

// `ends` is NULL if `starts` has both, in turn.
static bool pair_up(snl_collection *all, const snl_node *starts, const snl_node *ends,
                    snl_words kind) {
    const snl_node *either = starts ? starts : ends;
    const bool is_sound =
        starts && (ends ? starts->count == ends->count && starts->count > 2 // else coordinates
                        : starts->count % 2 == 0 && !(starts->words & SNL_WORDS_ENDS) &&
                              (kind == SNL_WORD_JUMP || !may_be_just_starts(starts)));
    if (!is_sound) {
        return snl_fail_at(all->tree, either,
                           "it is not clear how these numbers pair up; write each jump as two "
                           "squares, as in [[16,6],[47,26]]");
    }
    const snl_node *to = ends ? ends->first : NULL;
    for (const snl_node *from = starts->first; from; from = ends ? from->next : to->next) {
        to = !ends ? from->next : from == starts->first ? to : to->next;
        if (!keep_jump(all,
                       &(snl_found_jump){
                           .node = from, .from = from->whole, .to = to->whole, .kind = kind})) {
            return false;
        }
    }
    return claim_kind(all, starts, kind);
}

bool snl_finish_collection(snl_collection *all) {
    for (size_t i = 0; i < SNL_COUNT(all->halves); i++) {
        const snl_node *const *halves = all->halves[i];
        if ((halves[0] || halves[1]) &&
            !pair_up(all, halves[0], halves[1], (snl_words)SNL_WORD_SNAKE << i)) {
            return false;
        }
    }
    return true;
}
