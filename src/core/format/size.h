// A board's size, from whichever keys state it.
#ifndef SNL_CORE_FORMAT_SIZE_H
#define SNL_CORE_FORMAT_SIZE_H

#include "core/base/call.h"

typedef struct snl_measure {
    uint32_t value; // 0 if not stated
    snl_place place;
} snl_measure;

typedef struct snl_size {
    snl_place board;
    snl_measure squares, rows, columns;
    int32_t width, height; // often pixels, so never an error by themselves
    bool is_assumed;       // set by snl_settle_size, if nothing stated the size
} snl_size;

enum { SNL_USUAL_SQUARES = 100, SNL_USUAL_COLUMNS = 10 };

// Whether a board with no stated size can be assumed to have 100 squares. It can if the highest
// square that it names is in the top row, 91 to 100.
static inline bool snl_usual_size_fits(uint32_t highest_square) {
    return highest_square > SNL_USUAL_SQUARES - SNL_USUAL_COLUMNS &&
           highest_square <= SNL_USUAL_SQUARES;
}

// Records `value`, which was read at `place`. Refuses it if the measure already has another value.
bool snl_state_measure(snl_call *call, snl_measure *measure, snl_place place, int32_t value);

// Checks the stated measures against each other, and fills in `squares` and `columns`.
bool snl_settle_size(snl_call *call, snl_size *size, uint32_t highest_square);

#endif
