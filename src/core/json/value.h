// What text and JSONB have in common: a value, as far as snl cares about it.
#ifndef SNL_CORE_JSON_VALUE_H
#define SNL_CORE_JSON_VALUE_H

#include "core/base/call.h"
#include "core/json/number.h"
#include "core/json/string.h"

typedef enum snl_kind {
    SNL_JSON_NOTHING, // no value starts here, so reading one will fail
    SNL_JSON_NULL,
    SNL_JSON_TRUE,
    SNL_JSON_FALSE,
    SNL_JSON_NUMBER,
    SNL_JSON_STRING,
    SNL_JSON_ARRAY,
    SNL_JSON_OBJECT,
} snl_kind;

static inline bool snl_is_container(snl_kind kind) {
    return kind == SNL_JSON_ARRAY || kind == SNL_JSON_OBJECT;
}

typedef struct snl_value {
    snl_place place; // where it starts in its document
    snl_kind kind;
    int32_t whole;     // its number, or SNL_NOT_WHOLE (see number.h); "12" and 12.0 give 12
    snl_string string; // empty unless the value is a string
} snl_value;

// Reads true, false, 1 or 0, and returns false for any other value. The numbers count because SQL's
// true and false are 1 and 0, and json_object writes them so.
static inline bool snl_value_as_flag(const snl_value *value, bool *flag) {
    *flag = value->kind == SNL_JSON_TRUE || value->whole == 1;
    return *flag || value->kind == SNL_JSON_FALSE || value->whole == 0;
}

#endif
