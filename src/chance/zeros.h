// Cleared memory for arrays of a size that depends on the board.
#ifndef SNL_CHANCE_ZEROS_H
#define SNL_CHANCE_ZEROS_H

#include "base/call.h"

// As snl_take_zeroed, for an array so large that clearing it must be open to interruption.
static inline void *snl_take_many_zeros(snl_call *call, size_t count, size_t item_size) {
    uint8_t *bytes = snl_take(call, count, item_size);
    for (size_t left = count * item_size; bytes && left > 0;) {
        const size_t part = left < SNL_STEPS_PER_POLL ? left : SNL_STEPS_PER_POLL;
        left -= part;
        memset(bytes + left, 0, part);
        bytes = snl_spend(call, part / 4) ? bytes : NULL;
    }
    return bytes;
}

#endif
