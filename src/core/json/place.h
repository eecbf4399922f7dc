// Refusals of JSON that is well formed but wrong. Each names a path, and returns false.
//
// The path is worked out from the place by reading the document again, so readers need not track
// their path. The value or key at the place must already have been read.
#ifndef SNL_CORE_JSON_PLACE_H
#define SNL_CORE_JSON_PLACE_H

#include "core/json/cursor.h"

// If the call's refusal has a place, rewrites it as a message that starts with the place's JSON
// path. In any case, marks the cursor as failed.
bool snl_json_word_refusal(snl_cursor *json);

// As snl_refuse_at and snl_refuse_value, followed by snl_json_word_refusal.
#define snl_json_refuse_at(json, ...)                                                              \
    (snl_refuse_at((json)->call, __VA_ARGS__), snl_json_word_refusal(json))
#define snl_json_refuse_value(json, ...)                                                           \
    (snl_refuse_value((json)->call, __VA_ARGS__), snl_json_word_refusal(json))

// Refuses a document that is not the array or object that `wanted` describes. The cursor must be at
// the document's start.
bool snl_json_wrong_document(snl_cursor *json, const char *wanted);

#endif
