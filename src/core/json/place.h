// Refusals of JSON that is well formed but wrong. Each names a path, and returns false.
//
// The path is worked out from the place, by reading the document again, so readers keep no record
// of where they are. The value or key at the place must have been read.
#ifndef SNL_CORE_JSON_PLACE_H
#define SNL_CORE_JSON_PLACE_H

#include "core/json/cursor.h"

// Puts the call's refusal into words, if it has a place, and fails the cursor.
bool snl_json_word_refusal(snl_cursor *json);

// snl_refuse_at and snl_refuse_value, worded at once.
#define snl_json_refuse_at(json, ...)                                                              \
    (snl_refuse_at((json)->call, __VA_ARGS__), snl_json_word_refusal(json))
#define snl_json_refuse_value(json, ...)                                                           \
    (snl_refuse_value((json)->call, __VA_ARGS__), snl_json_word_refusal(json))

// For a cursor at the start of a document that is not the container that `wanted` describes.
bool snl_json_wrong_document(snl_cursor *json, const char *wanted);

#endif
