// Refusals of JSON that is well formed but wrong. Each names a path, and returns false.
//
// The path is worked out from the place, by reading the document again, so readers keep no record
// of where they are. The value or key at the place must have been read.
#ifndef SNL_JSON_PLACE_H
#define SNL_JSON_PLACE_H

#include "json/cursor.h"

// "<path>: <message>".
bool snl_json_fail_at(snl_cursor *json, snl_place place, const char *format, ...) SNL_PRINTF(3, 4);

// "<path>: <the value or key> <message>".
bool snl_json_refuse(snl_cursor *json, snl_place place, const char *format, ...) SNL_PRINTF(3, 4);

// For a cursor at the start of a document that is not the container that `wanted` describes.
bool snl_json_wrong_document(snl_cursor *json, const char *wanted);

#endif
