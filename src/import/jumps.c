#include "import/jumps.h"

#include <stdlib.h>

// The first four must be in the order of the bits SNL_WORD_FROM to SNL_WORD_LOW; see slot_of.
typedef enum end_slot { END_FROM, END_TO, END_HIGH, END_LOW, END_PLACE, END_NONE } end_slot;

static end_slot slot_of(snl_words words) {
    const snl_words allowed = SNL_WORDS_OF_ENDS | SNL_WORDS_KINDS | SNL_WORDS_WHOSE |
                              SNL_WORD_MOVE | SNL_WORD_COUNT | SNL_WORD_ID;
    const snl_words ends = words & SNL_WORDS_ENDS;
    if (!snl_only_words(words, allowed) || (ends & (ends - 1))) {
        return END_NONE;
    }
    return ends                      ? (end_slot)snl_lowest_bit(ends / SNL_WORD_FROM)
           : words & SNL_WORDS_WHERE ? END_PLACE
                                     : END_NONE;
}

// Sets the jump's start and end from the `ends` that an object names, which are indexed by slot.
// `leads` is the slot that the object names first. Returns false if two names disagree.
static bool choose_ends(const int32_t ends[], bool has_head, end_slot leads, snl_found_jump *jump) {
    // People disagree about which end of a ladder is its head, so a ladder with a head climbs from
    // its lower number. If no kind is stated, `{head: 16, tail: 6}` is a snake and
    // `{bottom: 4, top: 14}` a ladder. `{top: 16, bottom: 6}` could be either, and is not read.
    const bool is_ladder =
        jump->kind == SNL_WORD_LADDER || (jump->kind == SNL_WORD_JUMP && !has_head);
    const bool climbs = is_ladder && !(has_head && ends[END_HIGH] < ends[END_LOW]);
    const bool is_known =
        jump->kind != SNL_WORD_JUMP || leads == END_LOW || (leads == END_HIGH && has_head);
    const int32_t from = is_known ? ends[climbs ? END_LOW : END_HIGH] : SNL_NOT_WHOLE;
    const int32_t to = is_known ? ends[climbs ? END_HIGH : END_LOW] : SNL_NOT_WHOLE;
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
    end_slot leads = END_NONE;
    for (const snl_node *member = object->first; member; member = member->next) {
        const bool is_note =
            member->form == SNL_FORM_TEXT && snl_key_is_harmless(member->key); // as "source" may be
        const end_slot slot = is_note ? END_NONE : slot_of(member->words);
        if (slot < END_PLACE && ends[slot] != SNL_NOT_WHOLE && ends[slot] != member->whole) {
            return false;
        }
        if (slot < END_PLACE || member->whole != SNL_NOT_WHOLE) {
            ends[slot] = member->whole;
        }
        leads = leads < END_PLACE ? leads : slot;
        has_head |= slot == END_HIGH && (member->words & SNL_WORD_HEAD);
        const bool says_kind = member->form != SNL_FORM_GROUP && (member->words & SNL_WORD_TYPE);
        const snl_words end_words = slot < END_PLACE ? member->words : 0;
        jump->kind = snl_kind_of(says_kind ? snl_words_of(member->text) : end_words, jump->kind);
    }
    return choose_ends(ends, has_head, leads, jump);
}

// Reads a group of exactly two numbers and any words, such as `("snake", 16, 6)`.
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
    jump->to = value->whole;
    if (value->count == 1 && snl_has_number_key(value->first)) { // YAML's `- 16: 6`
        jump->from = snl_string_whole(value->first->key);
        jump->to = value->first->whole;
        return !snl_has_number_key(value);
    }
    // A pair under a number, as in `16: [2, 5]`, is not read: it may be that square's coordinates.
    return !value->first ||
           (value->first->key.bytes ? read_named_ends(value, jump)
                                    : !snl_has_number_key(value) && read_unnamed_ends(value, jump));
}

bool snl_read_found_jump(const snl_node *item, snl_words kind, snl_found_jump *jump) {
    *jump = (snl_found_jump){.node = item, .kind = snl_kind_of(item->words, kind)};
    jump->from = snl_has_number_key(item) ? snl_string_whole(item->key) : SNL_NOT_WHOLE;
    const bool is_read = !(item->words & SNL_WORDS_ENDS) && read_ends(item, jump);
    return is_read && jump->from != SNL_NOT_WHOLE && jump->to != SNL_NOT_WHOLE;
}

void snl_mark_jump_used(snl_node *item, const snl_found_jump *jump) {
    snl_mark_used(item, SNL_USED);
    for (snl_node *member = item->first; member; member = member->next) {
        const snl_words words = member->words;
        const end_slot slot = slot_of(words);
        const bool is_used =
            !snl_has_word_key(member) || (slot != END_NONE && member->whole == jump->from) ||
            (slot < END_PLACE && member->whole == jump->to) ||
            ((words & SNL_WORD_TYPE) && (snl_words_of(member->text) & SNL_WORDS_KINDS)) ||
            ((words & SNL_WORD_LENGTH) && member->whole == abs(jump->to - jump->from));
        member->use = is_used ? SNL_USED : SNL_UNUSED;
    }
}

bool snl_is_remark(const snl_node *item) {
    const bool is_count =
        snl_has_just(item->words, SNL_WORD_COUNT, SNL_WORD_TALLY | SNL_WORDS_KINDS);
    const bool is_looks = (item->words & SNL_WORD_LOOKS) && item->key.size > 1; // not `x` or `y`
    return snl_has_word_key(item) && (is_looks || (is_count && !item->first));
}

snl_survey snl_survey_list(const snl_node *list) {
    snl_survey survey = {.jumps = 0};
    snl_found_jump jump;
    for (const snl_node *item = list->first; item; item = item->next) {
        if (snl_read_found_jump(item, snl_kind_of(list->words, SNL_WORD_JUMP), &jump)) {
            survey.jumps++;
            survey.ways |= snl_way(jump.from, jump.to);
            survey.named += jump.kind != SNL_WORD_JUMP;
        } else if (!snl_is_remark(item)) {
            return (snl_survey){.jumps = 0};
        }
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

// An arrow between two pairs, as in `1,2 -> 5,3`, makes them the coordinates of one jump.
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

// Whether a flat list may hold only the jumps' starts, which would pass for pairs. It may if it is
// sorted, as `snakes = [98, 78, 47, 16]` is, or if another list of its length may hold the ends.
static bool may_be_just_starts(const snl_node *list) {
    uint32_t rises = 0;
    for (const snl_node *item = list->first; item->next; item = item->next) {
        rises += item->next->whole > item->whole;
    }
    bool may_have_ends = false;
    for (const snl_node *other = list->parent->first; other; other = other->next) {
        may_have_ends |=
            other->role == SNL_ROLE_NONE && other->count == list->count && snl_is_flat(other);
    }
    return may_have_ends || rises == 0 || rises == list->count - 1;
}

bool snl_alternates_ends(const snl_node *list, snl_words kind) {
    if (list->count % 2 || (list->words & SNL_WORDS_ENDS)) {
        return false;
    }
    const bool is_map = snl_find(snl_before(list->text, "("), "Map"); // Map.of(16, 6, 98, 78)
    const bool has_coordinates =
        snl_find(gap_after(list->count > 2 ? list->first->next : list->first), ">");
    return is_map || snl_is_paired(list) ||
           (!has_coordinates && (kind == SNL_WORD_JUMP || !may_be_just_starts(list)));
}
