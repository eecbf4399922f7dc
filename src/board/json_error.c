// Says where in a JSON text something is wrong, and what stands there.
#include "board/json.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool text_has(const snl_json *json, const uint8_t *at, const char *prefix) {
    const size_t size = strlen(prefix);
    return (size_t)(json->end - at) >= size && memcmp(at, prefix, size) == 0;
}

// JSONB starts with an array's or object's type code and the size of all that follows.
static bool is_jsonb(const uint8_t *bytes, size_t size) {
    const uint32_t type = bytes[0] & 0xFU;
    const uint32_t size_code = (uint32_t)bytes[0] >> 4;
    const size_t header = size_code < 12 ? 1 : 1 + ((size_t)1 << (size_code - 12));
    uint64_t payload = size_code < 12 ? size_code : 0;
    for (size_t i = 1; i < header && i < size; i++) {
        payload = payload << 8 | bytes[i];
    }
    return (type == 0xB || type == 0xC) && size >= header && payload == size - header;
}

// Names a text that is not JSON at all, or returns NULL. These fail within their first two bytes.
static const char *other_format(const snl_json *json) {
    const uint8_t *bytes = json->begin;
    const size_t size = (size_t)(json->end - bytes);
    if (json->at - bytes > 1 || size == 0) {
        return NULL;
    }
    if (json->is_blob && is_jsonb(bytes, size)) {
        return "the bytes are JSONB; turn them into text, as in json(board)";
    }
    const bool utf16 = text_has(json, bytes, "\xFF\xFE") || text_has(json, bytes, "\xFE\xFF") ||
                       (size >= 2 && (bytes[0] == 0) != (bytes[1] == 0));
    return utf16 ? "the bytes are UTF-16; save the file as UTF-8" : NULL;
}

static bool at_open_comment(snl_json json) {
    const uint8_t *place = json.at;
    return text_has(&json, place, "/*") && snl_json_place(&json) == place;
}

static bool fail_at_cursor(snl_json *json, const char *problem) {
    uint32_t line = 1;
    uint32_t column = 1;
    const uint8_t *at = json->begin + (text_has(json, json->begin, "\xEF\xBB\xBF") ? 3 : 0);
    for (; at < json->at; at++) {
        if (*at == '\n' || (*at == '\r' && !text_has(json, at, "\r\n"))) {
            line++;
            column = 1;
        } else {
            column += !snl_utf8_continues(*at);
        }
    }
    json->failed = true;
    return snl_fail(json->error, "%sline %u, column %u: %s", json->argument, line, column, problem);
}

// The word or the one character at the cursor.
static snl_excerpt excerpt_at_cursor(const snl_json *json) {
    const uint8_t *end = json->at;
    while (end != json->end && *end > ' ' && !strchr(",:[]{}", *end)) {
        end++;
    }
    return snl_excerpt_of(json->at, end > json->at ? end : end + 1);
}

bool snl_json_expected(snl_json *json, const char *what) {
    snl_error problem;
    const char *format = other_format(json);
    if (format) {
        snl_fail(&problem, "%s", format);
    } else if (json->at == json->end) {
        snl_fail(&problem, "expected %s but the text ends", what);
    } else if (*json->at == '\n' || *json->at == '\r') {
        snl_fail(&problem, "expected %s but the line ends", what);
    } else if (*json->at == '\t') {
        snl_fail(&problem, "expected %s but found a tab; write it as \\t", what);
    } else if (text_has(json, json->at, "```") || text_has(json, json->at, "~~~")) {
        snl_fail(&problem, "found a Markdown fence; keep only the JSON inside it");
    } else if (at_open_comment(*json)) {
        snl_fail(&problem, "this comment is never closed; end it with */");
    } else {
        snl_fail(&problem, "expected %s but found '%s'", what, excerpt_at_cursor(json).text);
    }
    return fail_at_cursor(json, problem.message);
}

bool snl_json_too_deep(snl_json *json) {
    snl_error problem;
    snl_fail(&problem, "the JSON is nested too deeply; the limit is %d levels", SNL_MAX_NESTING);
    return fail_at_cursor(json, problem.message);
}

// `content` is that of a well-formed string, so its closing quote ends the search.
static bool holds_container(const uint8_t *content) {
    while (strchr(" \\nrt", *content)) { // spaces, and escaped tabs and line ends
        content++;
    }
    return *content == '[' || *content == '{';
}

bool snl_json_wrong_document(snl_json *json, const char *wanted) {
    const uint8_t *place = snl_json_place(json);
    if (place == json->end) {
        json->failed = true;
        return snl_fail(json->error, "%s$: the text is empty; expected %s", json->argument, wanted);
    }
    if (!snl_json_skip(json) || !snl_json_finish(json)) {
        // Prose before a fence is reported as the fence.
        for (json->at = place; json->at < json->end && !text_has(json, json->at, "```");) {
            json->at++;
        }
        json->at = json->at < json->end ? json->at : place;
        return snl_json_expected(json, wanted);
    }
    if (*place == '"' && holds_container(place + 1)) {
        return snl_json_fail_at(json, place,
                                "the JSON is encoded twice, as a string; unwrap it with "
                                "json_extract(value, '$')");
    }
    return snl_json_refuse(json, place, "is not %s", wanted);
}

typedef struct json_path {
    char text[80];
} json_path;

static void add_path_step(json_path *path, const snl_text *key, uint32_t index) {
    char *end = path->text + strlen(path->text);
    const size_t room = sizeof path->text - (size_t)(end - path->text);
    if (!key) {
        (void)snprintf(end, room, "[%u]", index);
        return;
    }
    const snl_excerpt name = snl_excerpt_of(key->bytes, key->bytes + key->size);
    const char *quote = !name.text[0] || strpbrk(name.text, ".[ \\") ? "\"" : "";
    if (room > strlen(name.text) + 3) {
        (void)snprintf(end, room, ".%s%s%s", quote, name.text, quote);
    }
}

// Walks down from the top, at each level into the item that reaches past `place`.
static json_path path_to(snl_json *walk, const uint8_t *place) {
    json_path path = {.text = "$"};
    while (snl_json_place(walk) < place) {
        const int32_t closer = *walk->at == '[' ? ']' : '}';
        const uint8_t *value = place;
        snl_text key = {.bytes = place};
        uint32_t index = 0;
        for (bool more = snl_json_enter(walk, closer); more; more = snl_json_next(walk, closer)) {
            if (closer == '}') {
                snl_json_key(walk, &key);
            }
            value = walk->at;
            const uint32_t depth = walk->depth;
            if (value >= place || !snl_json_skip(walk) || walk->at > place) {
                walk->depth = depth;
                break;
            }
            index++;
        }
        add_path_step(&path, closer == '}' ? &key : NULL, index);
        walk->at = value;
    }
    return path;
}

SNL_PRINTF(4, 0)
static bool fail_at_place(snl_json *json, const uint8_t *place, bool quote_it, const char *format,
                          va_list values) {
    snl_error unused;
    const snl_json top = {.begin = json->begin,
                          .at = json->begin,
                          .end = json->end,
                          .argument = "",
                          .error = &unused};
    snl_json walk = top;
    const json_path path = path_to(&walk, place);
    walk = top;
    walk.at = place;
    if (quote_it) {
        snl_json_skip(&walk);
    }
    char message[2 * SNL_MAX_MESSAGE];
    (void)vsnprintf(message, sizeof message, format, values);
    json->failed = true;
    return snl_fail(json->error, "%s%s: %s%s%s", json->argument, path.text,
                    snl_excerpt_of(place, walk.at).text, quote_it ? " " : "", message);
}

bool snl_json_fail_at(snl_json *json, const uint8_t *place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fail_at_place(json, place, false, format, values);
    va_end(values);
    return false;
}

bool snl_json_refuse(snl_json *json, const uint8_t *place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fail_at_place(json, place, true, format, values);
    va_end(values);
    return false;
}
