// A board's size, from whichever keys state it.
#ifndef SNL_FORMAT_SIZE_H
#define SNL_FORMAT_SIZE_H

#include "json/place.h"

typedef struct snl_measure {
    uint32_t value; // 0 if not stated
    snl_place place;
} snl_measure;

typedef struct snl_size {
    snl_measure squares, rows, columns;
    int32_t width, height; // from snl_json_whole; often pixels, so never an error by themselves
} snl_size;

// Records the value at `place`, from snl_json_whole. It must agree with an earlier one.
bool snl_state_measure(snl_cursor *json, snl_measure *measure, snl_place place, int32_t value);

// Checks the stated measures against each other, and fills in `squares` and `columns`.
bool snl_settle_size(snl_cursor *json, snl_size *size, uint32_t highest_square);

#endif
