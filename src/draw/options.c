#include "draw/options.h"

#include "core/base/utf8.h"
#include "core/format/keys.h"
#include "core/format/read.h"
#include "core/json/real.h"
#include "core/json/spell.h"

#include <math.h>

// --- Text ---

static bool is_line_end(uint32_t code) {
    return (code >= '\n' && code <= '\r') || snl_is_unicode_line_end(code);
}

// Characters that XML forbids, that a terminal acts on, or that change the direction of later text.
static bool is_control(uint32_t code) {
    return code < ' ' || (code >= 0x7F && code <= 0x9F) || (code >= 0x202A && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

// Cleans `text` in place, as described at snl_options. Returns how many characters it had before.
static size_t tidy_text(char *text, size_t size, bool keeps_lines) {
    const uint8_t *end = (const uint8_t *)text + size;
    char *kept = text;
    char gap = '\0';
    size_t count = 0;
    for (const uint8_t *at = (const uint8_t *)text; at < end; count++) {
        const uint8_t *first = at;
        const uint32_t code = snl_utf8_next(&at, end);
        if (is_line_end(code) || code == ' ' || code == '\t') {
            gap = gap == '\n' || (keeps_lines && is_line_end(code)) ? '\n' : ' ';
        } else if (!is_control(code)) {
            if (gap && kept > text) {
                *kept++ = gap;
            }
            gap = '\0';
            memmove(kept, first, (size_t)(at - first));
            kept += at - first;
        }
    }
    *kept = '\0';
    return count;
}

static bool read_wording(snl_cursor *json, size_t most, bool keeps_lines, const char **text) {
    enum { LONGEST_SPELLING = 12 }; // bytes of JSON for one character, as two escapes
    snl_value value;
    if (!snl_json_value(json, &value) || value.kind == SNL_JSON_NULL) {
        return !json->failed;
    }
    if (value.kind != SNL_JSON_STRING) {
        return snl_json_refuse_value(json, value.place, "is not text; put it in double quotes");
    }
    if (value.string.size <= most * LONGEST_SPELLING) {
        snl_buffer spelled = {.call = json->call};
        snl_unescape(value.string, &spelled);
        snl_buffer_add(&spelled, "", 1);
        if (json->call->halt) {
            return false;
        }
        if (tidy_text(spelled.data, spelled.size - 1, keeps_lines) <= most) {
            *text = *(char *)spelled.data ? spelled.data : NULL;
            return true;
        }
    }
    return snl_json_refuse_value(json, value.place, "is too long; the limit is %u characters",
                                 (uint32_t)most);
}

// --- Numbers ---

static bool read_shade(snl_cursor *json, double *shade) {
    snl_value value;
    if (!snl_json_value(json, &value) || value.kind == SNL_JSON_NULL) {
        return !json->failed;
    }
    if (value.kind != SNL_JSON_NUMBER) {
        return snl_json_refuse_value(json, value.place,
                                     "is not a number; use one, or null for none");
    }
    *shade = snl_real_of(json, &value);
    return fabs(*shade) < 1e300 ||
           snl_json_refuse_value(json, value.place,
                                 "is too large; use a decimal number under 1e300");
}

// --- The options ---

static bool read_route(snl_cursor *json, const snl_die *die, snl_options *options) {
    snl_value value = {.place = snl_json_place(json)};
    if (snl_json_kind(json) != SNL_JSON_ARRAY) {
        if (!snl_json_value(json, &value)) {
            return false;
        }
        bool is_shown = false;
        if (!snl_value_as_flag(&value, &is_shown)) {
            return snl_json_refuse_value(
                json, value.place, "is not a route; use true, false or rolls such as [2,6,3]");
        }
        options->route = is_shown ? SNL_ROUTE_SHORTEST : SNL_ROUTE_NONE;
        return true;
    }
    options->route = SNL_ROUTE_GIVEN;
    return snl_take_rolls(json, die, &options->rolls) &&
           (options->rolls.count <= SNL_MAX_ROUTE_ROLLS ||
            snl_json_refuse_at(json, value.place, "there are too many rolls; the limit is %d",
                               SNL_MAX_ROUTE_ROLLS));
}

// Reads an object whose keys are squares into `labels`, or into `shades` if `labels` is NULL.
static bool read_by_square(snl_cursor *json, const snl_board *board, const char **labels,
                           double *shades) {
    snl_place place = snl_json_place(json);
    if (snl_json_kind(json) != SNL_JSON_OBJECT) {
        return snl_json_skip(json) &&
               snl_json_refuse_value(json, place, "is not an object by square; use one such as %s",
                                     labels ? "{\"13\":\"Miss a go\"}" : "{\"13\":0.25}");
    }
    // `shade` may name square 0 even if the game never uses it, so one query suits any rules.
    const uint32_t first = labels ? snl_board_first_square(board) : 0;
    uint64_t *seen = snl_board_empty_set(board, json->call);
    snl_items items;
    for (bool more = seen && snl_json_enter(json, &items); more;
         more = snl_json_next(json, &items)) {
        snl_string key;
        place = snl_json_place(json);
        if (!snl_json_key(json, &key)) {
            return false;
        }
        const uint32_t square = (uint32_t)snl_string_whole(key);
        if (square < first || square > board->squares) {
            return snl_json_skip(json) &&
                   snl_json_refuse_at(json, place, "the board has no such square; use %u to %u",
                                      first, board->squares);
        }
        if (snl_set_has(seen, square)) {
            return snl_json_skip(json) &&
                   snl_json_refuse_at(json, place, "this square is given twice; keep one");
        }
        snl_set_add(seen, square);
        if (labels ? !read_wording(json, SNL_MAX_LABEL, false, &labels[square])
                   : !read_shade(json, &shades[square])) {
            return false;
        }
    }
    return seen && !json->failed;
}

static bool read_option(snl_cursor *json, const snl_key *key, const snl_board *board,
                        snl_options *options) {
    enum { NAN_BYTE = 0xFF };
    const size_t count = (size_t)board->squares + 1;
    if (key->meaning < SNL_KEY_ROUTE || key->meaning > SNL_KEY_SHADE) {
        return snl_json_skip(json) &&
               snl_json_refuse_at(json, key->place,
                                  "there is no such option; use \"route\", \"title\", \"caption\", "
                                  "\"labels\" or \"shade\"");
    }
    if (snl_json_kind(json) == SNL_JSON_NULL) {
        return snl_json_skip(json);
    }
    switch (key->meaning) {
    case SNL_KEY_ROUTE:
        return read_route(json, board->die, options);
    case SNL_KEY_TITLE:
        return read_wording(json, SNL_MAX_TITLE, false, &options->title);
    case SNL_KEY_CAPTION:
        return read_wording(json, SNL_MAX_CAPTION, true, &options->caption);
    case SNL_KEY_LABELS:
        options->labels = snl_take_zeroed(json->call, count, sizeof *options->labels);
        return options->labels && read_by_square(json, board, options->labels, NULL);
    default:
        options->shades = snl_take_filled(json->call, count, sizeof(double), NAN_BYTE);
        return options->shades && read_by_square(json, board, NULL, options->shades);
    }
}

bool snl_read_options(snl_bytes text, const snl_board *board, snl_options *options,
                      snl_call *call) {
    snl_cursor json = snl_json_open(text, "options ", call);
    *options = (snl_options){.route = SNL_ROUTE_SHORTEST};
    if (snl_json_kind(&json) != SNL_JSON_OBJECT) {
        return snl_json_wrong_document(&json, "0, 1 or an object such as {\"title\":\"Our game\"}");
    }
    uint64_t seen = 0;
    snl_items items;
    for (bool more = snl_json_enter(&json, &items); more; more = snl_json_next(&json, &items)) {
        snl_key key;
        if (!snl_read_key(&json, &key) || !read_option(&json, &key, board, options) ||
            !snl_note_key(&json, &key, &seen)) {
            return false;
        }
    }
    return !json.failed && snl_json_finish(&json);
}
