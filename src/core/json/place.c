#include "core/json/place.h"

#include "core/base/utf8.h"
#include "core/json/spell.h"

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

// Whether the value at the cursor holds `place` or comes after it. Otherwise steps over the value.
static bool reaches(snl_cursor *walk, const uint8_t *place) {
    snl_cursor after = *walk;
    if (walk->at >= place || !snl_json_skip(&after) || after.at > place) {
        return true;
    }
    *walk = after;
    return false;
}

// Walks down from the top of the document, at each level into the item that holds `place`.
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

static snl_excerpt excerpt_of_value(const snl_cursor *json, const uint8_t *place) {
    snl_cursor value = reopen(json);
    value.at = place;
    if (!json->is_jsonb) {
        snl_json_skip(&value);
        return snl_excerpt_of(place, value.at);
    }
    snl_buffer text = {.call = json->call};
    snl_spell_jsonb(&value, 2 * sizeof(snl_excerpt), &text);
    const uint8_t *bytes = text.data ? text.data : place;
    return snl_excerpt_of(bytes, bytes + text.size);
}

bool snl_json_word_refusal(snl_cursor *json) {
    const snl_refusal refusal = json->call->refusal; // copied, since reading again may overwrite it
    json->failed = true;
    if (json->call->halt || refusal.kind < SNL_REFUSAL_AT_PLACE) {
        return false;
    }
    const snl_message value =
        refusal.kind == SNL_REFUSAL_OF_VALUE
            ? snl_message_of("%s ", excerpt_of_value(json, refusal.place).text)
            : (snl_message){.text = ""};
    return snl_refuse(json->call, "%s%s: %s%s", json->argument, path_to(json, refusal.place).text,
                      value.text, refusal.text);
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
        return snl_json_refuse_at(json, snl_json_top(json), "the text is empty; expected %s",
                                  wanted);
    }
    if (!snl_json_value(json, &value) || !snl_json_finish(json)) {
        if (json->is_jsonb) {
            return false;
        }
        // If the text has a Markdown fence, the message points at that, not at the prose before it.
        for (json->at = start;
             json->at < json->end && !snl_starts_with(json->at, json->end, "```");) {
            json->at++;
        }
        json->at = json->at < json->end ? json->at : start;
        return snl_json_expected(json, wanted);
    }
    if (holds_container(value.string)) {
        return snl_set_refusal(json->call, SNL_REFUSAL_SYNTAX, NULL,
                               "%s$: the JSON is encoded twice, as a string; unwrap it with "
                               "json_extract(value, '$')",
                               json->argument);
    }
    return snl_json_refuse_value(json, start, "is not %s", wanted);
}
