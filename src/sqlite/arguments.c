#include "sqlite/arguments.h"

#include "core/base/utf8.h"

static bool fetch_bytes(sqlite3_value *value, int type, snl_bytes *text, snl_call *call) {
    // A BLOB that is fetched as text is garbled in a UTF-16 database. An empty BLOB has no pointer.
    if (type == SQLITE_BLOB) {
        text->bytes = sqlite3_value_bytes(value) ? sqlite3_value_blob(value) : "";
    } else {
        text->bytes = sqlite3_value_text(value);
    }
    text->is_blob = type == SQLITE_BLOB;
    text->size = (size_t)sqlite3_value_bytes(value);
    if (!text->bytes) {
        call->halt = SNL_OUT_OF_MEMORY;
    }
    return text->bytes != NULL;
}

bool snl_decode_bytes(sqlite3_value *value, snl_bytes *bytes, snl_call *call) {
    return fetch_bytes(value, sqlite3_value_type(value), bytes, call);
}

bool snl_decode_json(sqlite3_value *value, const char *argument, snl_bytes *json, snl_call *call) {
    const int type = sqlite3_value_type(value);
    return fetch_bytes(value, type, json, call) &&
           (type == SQLITE_TEXT || type == SQLITE_BLOB ||
            snl_refuse(call, "%s$: %s is a number; pass JSON, as TEXT or a BLOB", argument,
                       (const char *)json->bytes));
}

bool snl_decode_integer(sqlite3_value *value, const char *name, int64_t *integer, snl_call *call) {
    const int type = sqlite3_value_type(value);
    *integer = sqlite3_value_int64(value);
    if (type == SQLITE_INTEGER) {
        return true;
    }
    const double real = sqlite3_value_double(value);
    if (type == SQLITE_FLOAT && real >= (double)*integer && real <= (double)*integer &&
        real < 0x1p63) {
        return true;
    }
    snl_bytes text;
    if (!fetch_bytes(value, type, &text, call)) {
        return false;
    }
    const snl_message spelled = snl_message_of("%lld", (long long)*integer);
    if (type == SQLITE_TEXT && text.size == strlen(spelled.text) &&
        memcmp(text.bytes, spelled.text, text.size) == 0) {
        return true;
    }
    return snl_refuse(call, "%s: '%s' is not an integer", name,
                      snl_excerpt_of(text.bytes, text.bytes + text.size).text);
}
