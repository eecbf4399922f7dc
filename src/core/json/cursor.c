#include "core/json/cursor.h"

#include "core/base/utf8.h"

// --- Bad syntax ---

static snl_message line_and_column(const uint8_t *begin, const uint8_t *at, const uint8_t *end) {
    uint32_t line = 1;
    uint32_t column = 1;
    const uint8_t *next = begin + (snl_starts_with(begin, end, "\xEF\xBB\xBF") ? 3 : 0);
    for (; next < at; next++) {
        if (*next == '\n' || (*next == '\r' && !snl_starts_with(next, end, "\r\n"))) {
            line++;
            column = 1;
        } else {
            column += !snl_utf8_continues(*next);
        }
    }
    return snl_message_of("line %u, column %u", line, column);
}

// UTF-16 shows in a byte-order mark, or in exactly one of the first two bytes being zero.
static bool is_utf16(const uint8_t *begin, const uint8_t *end) {
    return snl_starts_with(begin, end, "\xFF\xFE") || snl_starts_with(begin, end, "\xFE\xFF") ||
           (end - begin >= 2 && (begin[0] == 0) != (begin[1] == 0));
}

// The word or the one character at `at`.
static snl_excerpt excerpt_of_token(const uint8_t *at, const uint8_t *end) {
    const uint8_t *after = at;
    while (after != end && *after > ' ' && !strchr(",:[]{}", *after)) {
        after++;
    }
    return snl_excerpt_of(at, after > at ? after : after + 1);
}

// "expected <what> but found ...", or a likelier cause, such as the text's encoding.
static snl_message syntax_problem(const uint8_t *begin, const uint8_t *at, const uint8_t *end,
                                  const char *what) {
    if (at - begin <= 1 && is_utf16(begin, end)) {
        return snl_message_of("the bytes are UTF-16; save the file as UTF-8");
    }
    if (at == end) {
        return snl_message_of("expected %s but the text ends", what);
    }
    if (*at == '\n' || *at == '\r') {
        return snl_message_of("expected %s but the line ends", what);
    }
    if (*at == '\t') {
        return snl_message_of("expected %s but found a tab; write it as \\t", what);
    }
    if (snl_starts_with(at, end, "```") || snl_starts_with(at, end, "~~~")) {
        return snl_message_of("found a Markdown fence; keep only the JSON inside it");
    }
    if (snl_starts_with(at, end, "/*") && snl_text_skip_any_space(at, end) == at) {
        return snl_message_of("this comment is never closed; end it with */");
    }
    return snl_message_of("expected %s but found '%s'", what, excerpt_of_token(at, end).text);
}

static bool fail_at_cursor(snl_cursor *json, const char *problem) {
    const snl_payload whole = json->document;
    json->failed = true;
    if (json->is_jsonb) {
        return snl_refuse(json->call, "%s$: at byte %llu of the JSONB, %s", json->argument,
                          (unsigned long long)(json->at - whole.begin) + 1, problem);
    }
    return snl_set_refusal(json->call, SNL_REFUSAL_SYNTAX, NULL, "%s%s: %s", json->argument,
                           line_and_column(whole.begin, json->at, whole.end).text, problem);
}

bool snl_json_expected(snl_cursor *json, const char *what) {
    const snl_message problem =
        json->is_jsonb ? snl_message_of("expected %s; the BLOB is damaged or cut short", what)
                       : syntax_problem(json->document.begin, json->at, json->document.end, what);
    return fail_at_cursor(json, problem.text);
}

bool snl_json_too_deep(snl_cursor *json) {
    const snl_message problem =
        snl_message_of("the JSON is nested too deeply; the limit is %d levels", SNL_MAX_NESTING);
    return fail_at_cursor(json, problem.text);
}

// --- Reading ---

// A string may be of any length, so its bytes count as work.
static bool read_scalar(snl_cursor *json, snl_value *value) {
    const char *wanted = json->is_jsonb ? snl_jsonb_read_scalar(&json->at, json->end, value)
                                        : snl_text_read_scalar(&json->at, json->end, value);
    snl_owe(json->call, value->string.size);
    return !wanted || snl_json_expected(json, wanted);
}

// A short cut for text: reads a key and its colon, if the key has no escape and no byte below '#',
// and the colon follows at once. Otherwise it returns false and does not move the cursor.
static bool read_simple_key(snl_cursor *json, snl_string *key) {
    if (json->is_jsonb || json->at == json->end || *json->at != '"') {
        return false;
    }
    const uint8_t *first = json->at + 1;
    const uint8_t *at = first;
    while (at != json->end && *at > '"' && *at != '\\') {
        at++;
    }
    if (!snl_starts_with(at, json->end, "\":")) {
        return false;
    }
    *key = (snl_string){.bytes = first, .size = (size_t)(at - first)};
    json->at = snl_text_skip_space(at + 2, json->end);
    return true;
}

bool snl_json_key(snl_cursor *json, snl_string *key) {
    if (read_simple_key(json, key)) {
        return true;
    }
    snl_value value = {.kind = snl_json_kind(json)};
    if (value.kind != SNL_JSON_STRING) {
        return snl_json_expected(json, json->is_jsonb ? "a key" : "a key in double quotes");
    }
    if (!read_scalar(json, &value)) {
        return false;
    }
    *key = value.string;
    if (json->is_jsonb) {
        return true;
    }
    if (!snl_json_text_has(json, ':')) {
        return snl_json_expected(json, "':'");
    }
    json->at = snl_text_skip_space(json->at + 1, json->end);
    return true;
}

// The recursion is bounded by SNL_MAX_NESTING.
bool snl_json_skip(snl_cursor *json) {
    snl_value value = {.kind = snl_json_kind(json)};
    if (!snl_is_container(value.kind)) {
        return read_scalar(json, &value);
    }
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        if ((value.kind == SNL_JSON_OBJECT && !snl_json_key(json, &value.string)) ||
            !snl_json_skip(json)) {
            return false;
        }
    }
    return !json->failed;
}

bool snl_json_value(snl_cursor *json, snl_value *value) {
    *value = (snl_value){.place = json->at, .kind = snl_json_kind(json), .whole = SNL_NOT_WHOLE};
    if (snl_json_usual_number(json, &value->whole)) {
        return true;
    }
    if (!(snl_is_container(value->kind) ? snl_json_skip(json) : read_scalar(json, value))) {
        return false;
    }
    if (value->kind == SNL_JSON_STRING) {
        value->whole = snl_string_whole(value->string);
    }
    return true;
}

bool snl_json_any_whole(snl_cursor *json, int32_t *whole) {
    snl_value value;
    const bool was_read = snl_json_value(json, &value);
    *whole = value.whole;
    return was_read;
}

// `blob` is a scalar or a tiny container. Reading it never polls, so the call needs no host.
static bool is_well_formed(snl_bytes blob, bool as_jsonb) {
    snl_call unused = {.steps_to_poll = SNL_STEPS_PER_POLL};
    snl_cursor json = snl_json_open_as(blob, as_jsonb, "", &unused);
    return snl_json_skip(&json) && snl_json_finish(&json);
}

// As a JSONB header, each of the digits '3' to '9' means a number or string of three bytes. So a
// number of four characters may be valid both as text and as JSONB. It counts as JSONB only if
// jsonb() would write a number that way: "3123" is 123 and "54.0" is 4.0, but "5123" is text.
static bool is_number_as_sqlite_writes_it(snl_bytes blob) {
    const uint8_t type = blob.bytes[0] & 0xF;
    uint32_t unused = 0;
    return type == SNL_JSONB_INTEGER ||
           (type == SNL_JSONB_FLOAT && !snl_all_plain_digits(blob.bytes, blob.size, &unused));
}

// The header of a container that holds eight bytes or more is not ASCII. No JSON text starts so,
// and the BLOB is JSONB even if it is damaged. A smaller container's header is ASCII, and may even
// be '[' or '{', so such a BLOB has to be read to tell.
bool snl_is_jsonb(snl_bytes blob) {
    if (blob.size == 0) {
        return false;
    }
    if (snl_is_container(snl_jsonb_kind(blob.bytes[0])) && blob.bytes[0] >= 0x80) {
        return true;
    }
    const uint8_t *end = blob.bytes + blob.size;
    snl_payload payload;
    return snl_jsonb_payload(blob.bytes, end, &payload) && payload.end == end &&
           is_well_formed(blob, true) &&
           (is_number_as_sqlite_writes_it(blob) || !is_well_formed(blob, false));
}
