#include "json/place.h"

#include "base/utf8.h"

#include <stdio.h>

// A second cursor over the same document.
static snl_cursor reopen(const snl_cursor *json) {
    const snl_bytes document = {.bytes = json->document.begin,
                                .size = (size_t)(json->document.end - json->document.begin)};
    return snl_json_open_as(document, json->is_jsonb, "", json->call);
}

typedef struct json_path {
    char text[80];
} json_path;

static void add_path_step(json_path *path, const snl_string *key, uint32_t index) {
    char *end = path->text + strlen(path->text);
    const size_t room = sizeof path->text - (size_t)(end - path->text);
    if (!key) {
        (void)snprintf(end, room, "[%u]", index);
        return;
    }
    const snl_excerpt name = snl_excerpt_of(key->bytes, key->bytes + key->size);
    const char *quote = !name.text[0] || strpbrk(name.text, ".[ \\") ? "\"" : "";
    if (room > strlen(name.text) + strlen(".\"\"")) {
        (void)snprintf(end, room, ".%s%s%s", quote, name.text, quote);
    }
}

// Whether the value at the cursor holds `place` or comes after it. If not, steps over it.
static bool reaches(snl_cursor *walk, const uint8_t *place) {
    snl_cursor after = *walk;
    if (walk->at >= place || !snl_json_skip(&after) || after.at > place) {
        return true;
    }
    *walk = after;
    return false;
}

// Walks down from the top, at each level into the item that reaches `place`.
static json_path path_to(const snl_cursor *json, const uint8_t *place) {
    json_path path = {.text = "$"};
    for (snl_cursor walk = reopen(json); walk.at < place && !walk.call->halt;) {
        const bool in_object = snl_json_kind(&walk) == SNL_JSON_OBJECT;
        snl_string key = {.bytes = place};
        uint32_t index = 0;
        snl_items items;
        for (bool more = snl_json_enter(&walk, &items); more; more = snl_json_next(&walk, &items)) {
            if ((in_object && !snl_json_key(&walk, &key)) || reaches(&walk, place)) {
                break;
            }
            index++;
        }
        add_path_step(&path, in_object ? &key : NULL, index);
    }
    return path;
}

// The beginning of a JSONB value as compact text: more than an excerpt can hold.
typedef struct short_text {
    uint8_t bytes[2 * sizeof(snl_excerpt)];
    size_t size;
} short_text;

static void add_short(short_text *text, const void *bytes, size_t size) {
    const size_t room = sizeof text->bytes - text->size;
    memcpy(text->bytes + text->size, bytes, size < room ? size : room);
    text->size += size < room ? size : room;
}

// Each level of the recursion adds a byte, so the text's room bounds it.
static void spell_jsonb(const uint8_t *at, snl_payload payload, short_text *text) {
    static const char *const openers[] = {
        [SNL_JSON_NOTHING] = "",    [SNL_JSON_NULL] = "null", [SNL_JSON_TRUE] = "true",
        [SNL_JSON_FALSE] = "false", [SNL_JSON_NUMBER] = "",   [SNL_JSON_STRING] = "\"",
        [SNL_JSON_ARRAY] = "[",     [SNL_JSON_OBJECT] = "{"};
    const snl_kind kind = snl_jsonb_kind(*at);
    add_short(text, openers[kind], strlen(openers[kind]));
    if (!snl_is_container(kind)) {
        add_short(text, payload.begin, (size_t)(payload.end - payload.begin));
        add_short(text, "\"", kind == SNL_JSON_STRING);
        return;
    }
    snl_payload item = {.end = payload.begin};
    for (uint32_t count = 0; item.end < payload.end && text->size < sizeof text->bytes; count++) {
        const uint8_t *header = item.end;
        if (!snl_jsonb_payload(header, payload.end, &item)) {
            break;
        }
        add_short(text, kind == SNL_JSON_OBJECT && count % 2 ? ":" : ",", count > 0);
        spell_jsonb(header, item, text);
    }
    add_short(text, kind == SNL_JSON_ARRAY ? "]" : "}", 1);
}

static snl_excerpt excerpt_of_value(const snl_cursor *json, const uint8_t *place) {
    snl_cursor after = reopen(json);
    snl_payload payload;
    if (json->is_jsonb && snl_jsonb_payload(place, after.end, &payload)) {
        short_text text = {.size = 0};
        spell_jsonb(place, payload, &text);
        return snl_excerpt_of(text.bytes, text.bytes + text.size);
    }
    after.at = place;
    snl_json_skip(&after);
    return snl_excerpt_of(place, after.at);
}

// Reading again may write refusals of its own, so the real one is written last.
static bool fail_at_place(snl_cursor *json, snl_place place, const char *quoted,
                          const snl_message *message) {
    const json_path path = path_to(json, place);
    json->failed = true;
    return snl_fail(json->call, "%s%s: %s%s%s", json->argument, path.text, quoted,
                    *quoted ? " " : "", message->text);
}

bool snl_json_fail_at(snl_cursor *json, snl_place place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const snl_message message = snl_message_from(format, values);
    va_end(values);
    return fail_at_place(json, place, "", &message);
}

bool snl_json_refuse(snl_cursor *json, snl_place place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const snl_message message = snl_message_from(format, values);
    va_end(values);
    return fail_at_place(json, place, excerpt_of_value(json, place).text, &message);
}

static bool holds_container(snl_string string) {
    int32_t byte = snl_string_take(&string);
    while (byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t') {
        byte = snl_string_take(&string);
    }
    return byte == '[' || byte == '{';
}

bool snl_json_wrong_document(snl_cursor *json, const char *wanted) {
    const uint8_t *start = json->at;
    snl_value value;
    if (start == json->end) {
        return snl_json_fail_at(json, snl_json_top(json), "the text is empty; expected %s", wanted);
    }
    if (!snl_json_value(json, &value) || !snl_json_finish(json)) {
        if (json->is_jsonb) {
            return false;
        }
        // Prose before a fence is reported as the fence.
        for (json->at = start;
             json->at < json->end && !snl_starts_with(json->at, json->end, "```");) {
            json->at++;
        }
        json->at = json->at < json->end ? json->at : start;
        return snl_json_expected(json, wanted);
    }
    if (holds_container(value.string)) {
        return snl_json_fail_at(json, start,
                                "the JSON is encoded twice, as a string; unwrap it with "
                                "json_extract(value, '$')");
    }
    return snl_json_refuse(json, start, "is not %s", wanted);
}
