#include "core/json/stencil.h"

#include "core/json/gap.h"

typedef struct item_stencil {
    snl_gap before, between, after; // an item's bytes before, between and after its two numbers
    // In text only: the bytes from an item's second number to the next item's first number.
    snl_gap onward;
    // A JSONB header holds a size, which varies. So a hole includes the header, and only the
    // header's type is compared.
    uint8_t item_type, first_type, second_type;
    bool is_member; // the item is a key and its value, and so has no header of its own
} item_stencil;

// --- Cutting. The cursor is at the item after the example. ---

// The digits of the number or string at `place`. `.end` is NULL unless they are a plain number.
static snl_payload text_hole(const uint8_t *place, const uint8_t *end) {
    uint32_t unused = 0;
    const uint8_t *digits = place + (*place == '"');
    const uint8_t *after = snl_plain_number(digits, end, &unused);
    return (snl_payload){.begin = digits,
                         .end = after && !snl_number_goes_on(*after) ? after : NULL};
}

static bool cut_text(item_stencil *stencil, const snl_cursor *json, const snl_example *example) {
    const snl_payload first = text_hole(example->first, json->end);
    const snl_payload second = text_hole(example->second, json->end);
    stencil->before = snl_gap_of(example->begin, first.begin);
    if (!first.end || !second.end || !snl_gap_is_at(&stencil->before, json->at, json->end)) {
        return false;
    }
    stencil->between = snl_gap_of(first.end, second.begin);
    stencil->after = snl_gap_of(second.end, example->end);
    stencil->onward = snl_gap_of(second.end, json->at + stencil->before.size);
    return true;
}

static bool cut_jsonb(item_stencil *stencil, const snl_example *example) {
    const uint8_t *begin = example->begin;
    const uint8_t *first = example->first;
    const uint8_t *second = example->second;
    uint32_t unused = 0;
    stencil->is_member = begin == first;
    stencil->item_type = *begin & 0xF;
    stencil->first_type = *first & 0xF;
    stencil->second_type = *second & 0xF;
    snl_payload item = {.begin = begin, .end = example->end};
    const uint8_t *after_first = snl_jsonb_plain_number(first, item.end, *first & 0xF, &unused);
    const uint8_t *after_second = snl_jsonb_plain_number(second, item.end, *second & 0xF, &unused);
    if (!after_first || !after_second ||
        (!stencil->is_member && !snl_jsonb_payload(begin, item.end, &item))) {
        return false;
    }
    stencil->before = snl_gap_of(item.begin, first);
    stencil->between = snl_gap_of(after_first, second);
    stencil->after = snl_gap_of(after_second, item.end);
    return true;
}

// --- Fitting the item at `*at` ---

typedef enum item_fit {
    NO_FIT,        // `*at` has not moved
    FITS_AND_NEXT, // `*at` is at the next item, which may be tried too
    FITS_AND_LAST, // `*at` is where snl_json_next can go on
} item_fit;

// `end` may be NULL if it is too far away for an item that fits to reach it.
SNL_SPECIALISED item_fit fit_text(const item_stencil *stencil, const uint8_t **at,
                                  const uint8_t *end, uint32_t numbers[2]) {
    SNL_ASSERT(snl_gap_is_at(&stencil->before, *at, end));
    const uint8_t *next = snl_plain_number(*at + stencil->before.size, end, &numbers[0]);
    if (!next || !snl_gap_is_at(&stencil->between, next, end)) {
        return NO_FIT;
    }
    next = snl_plain_number(next + stencil->between.size, end, &numbers[1]);
    if (SNL_LIKELY(next && snl_gap_is_at(&stencil->onward, next, end))) {
        *at = next + stencil->onward.size - stencil->before.size;
        return FITS_AND_NEXT;
    }
    if (!next || snl_number_goes_on(*next) || !snl_gap_is_at(&stencil->after, next, end)) {
        return NO_FIT;
    }
    *at = next + stencil->after.size;
    return FITS_AND_LAST;
}

// Steps over a gap and the number after it. NULL if they are not there.
SNL_SPECIALISED const uint8_t *fit_hole(const snl_gap *gap, uint8_t type, const uint8_t *at,
                                        const uint8_t *end, uint32_t *number) {
    if (gap->size && !snl_gap_is_at(gap, at, end)) {
        return NULL;
    }
    return snl_jsonb_plain_number(at + gap->size, end, type, number);
}

SNL_SPECIALISED item_fit fit_jsonb(const item_stencil *stencil, const uint8_t **at,
                                   const uint8_t *end, uint32_t numbers[2]) {
    snl_payload item = {.begin = *at, .end = end};
    if (!stencil->is_member &&
        ((**at & 0xF) != stencil->item_type || !snl_jsonb_payload(*at, end, &item))) {
        return NO_FIT;
    }
    const uint8_t *next =
        fit_hole(&stencil->before, stencil->first_type, item.begin, item.end, numbers);
    if (next) {
        next = fit_hole(&stencil->between, stencil->second_type, next, item.end, numbers + 1);
    }
    if (!next || (stencil->after.size && !snl_gap_is_at(&stencil->after, next, item.end))) {
        return NO_FIT;
    }
    next += stencil->after.size;
    if (!stencil->is_member && next != item.end) {
        return NO_FIT;
    }
    *at = next;
    return next < end ? FITS_AND_NEXT : FITS_AND_LAST;
}

typedef struct item_run {
    const uint8_t *at;
    snl_pair *next, *stop;
} item_run;

// Tries items until one is not FITS_AND_NEXT, or the room for pairs is used up. If `end` is NULL,
// it also stops at `unchecked_until`.
SNL_SPECIALISED item_fit fit_run(const item_stencil *stencil, bool is_jsonb, const uint8_t *end,
                                 const uint8_t *unchecked_until, item_run *run) {
    item_fit fit = FITS_AND_NEXT;
    while (fit == FITS_AND_NEXT && run->next < run->stop && (end || run->at < unchecked_until)) {
        snl_place place = run->at;
        uint32_t numbers[2];
        fit = is_jsonb ? fit_jsonb(stencil, &run->at, end, numbers)
                       : fit_text(stencil, &run->at, end, numbers);
        if (fit != NO_FIT) {
            *run->next++ = (snl_pair){.place = place, .first = numbers[0], .second = numbers[1]};
        }
    }
    return fit;
}

// A text item that fits and starts before the returned place cannot reach the end of the text,
// however long its numbers are.
static const uint8_t *clear_of_end(const item_stencil *stencil, const snl_cursor *json) {
    const size_t reach =
        stencil->before.size + stencil->between.size + stencil->onward.size + 2 * SNL_PLAIN_DIGITS;
    return (size_t)(json->end - json->at) > reach ? json->end - reach : json->at;
}

// Returns the fit of the last item that it tried, and leaves the cursor where item_fit describes.
SNL_SPECIALISED item_fit fit_items(snl_cursor *json, bool is_jsonb, const item_stencil *stencil,
                                   snl_buffer *pairs) {
    enum { RUN = 32, STEPS_PER_RUN = 4 * RUN };
    const size_t most_size = pairs->size + SNL_MOST_LIKE_ITEMS * sizeof(snl_pair);
    item_run run = {.at = json->at};
    item_fit fit = FITS_AND_NEXT;
    while (fit == FITS_AND_NEXT && pairs->size < most_size &&
           snl_spend(json->call, STEPS_PER_RUN) &&
           snl_buffer_make_room(pairs, RUN * sizeof(snl_pair))) {
        snl_pair *const first = (void *)((uint8_t *)pairs->data + pairs->size);
        run.next = first;
        run.stop = first + RUN;
        if (!is_jsonb) {
            fit = fit_run(stencil, false, NULL, clear_of_end(stencil, json), &run);
        }
        if (fit == FITS_AND_NEXT) {
            fit = fit_run(stencil, is_jsonb, json->end, NULL, &run);
        }
        pairs->size += (size_t)(run.next - first) * sizeof *first;
    }
    if (run.at != json->at) {
        snl_accelerate(json->call, SNL_FAST_STENCIL);
    }
    json->at = run.at;
    return fit;
}

bool snl_json_next_unlike(snl_cursor *json, const snl_items *items, const snl_example *example,
                          snl_buffer *pairs) {
    if (!snl_json_next(json, items)) {
        return false;
    }
    item_stencil stencil;
    item_fit fit = NO_FIT;
    if (!snl_allows(json->call, SNL_FAST_STENCIL) ||
        (const uint8_t *)example->begin - json->document.begin < SNL_GAP_REACH) {
        return true;
    }
    if (json->is_jsonb) {
        fit = cut_jsonb(&stencil, example) ? fit_items(json, true, &stencil, pairs) : NO_FIT;
    } else {
        fit = cut_text(&stencil, json, example) ? fit_items(json, false, &stencil, pairs) : NO_FIT;
    }
    return fit != FITS_AND_LAST || snl_json_next(json, items);
}
