// A run of bytes, seen through *windows* of 64 bytes. The scanners read a little to either side of
// a window, but must never read outside the run. So the windows at the run's two ends are served
// from copies that are padded with zeros.
#ifndef SNL_CORE_SCAN_WINDOWS_H
#define SNL_CORE_SCAN_WINDOWS_H

#include "core/base/assert.h"
#include "core/base/bytes.h"
#include "core/scan/match.h"

enum { SNL_MARGIN = 8 };

typedef struct snl_windows {
    const uint8_t *bytes;
    size_t size;
    size_t tail_offset; // the windows that start here or later are in `tail`
    uint8_t head[SNL_MARGIN + SNL_WINDOW + SNL_MARGIN];
    uint8_t tail[2 * (SNL_MARGIN + SNL_WINDOW + SNL_MARGIN)];
} snl_windows;

SNL_SPECIALISED void snl_windows_open(snl_windows *windows, const uint8_t *bytes, size_t size) {
    enum { REACH = SNL_WINDOW + SNL_MARGIN };
    windows->bytes = bytes;
    windows->size = size;
    if (size < REACH + SNL_MARGIN) {
        windows->tail_offset = 0;
        memset(windows->tail, 0, sizeof windows->tail);
        memcpy(windows->tail + SNL_MARGIN, bytes, size);
        return;
    }
    // These sizes are all constants, so the compiler uses plain stores and calls no function.
    windows->tail_offset = size - REACH;
    memset(windows->head, 0, SNL_MARGIN);
    memcpy(windows->head + SNL_MARGIN, bytes, REACH);
    memcpy(windows->tail, bytes + size - REACH - SNL_MARGIN, SNL_MARGIN + REACH);
    memset(windows->tail + SNL_MARGIN + REACH, 0, REACH);
}

// The window that starts at `offset`, with SNL_MARGIN readable bytes after it.
SNL_SPECIALISED const uint8_t *snl_window_ahead(const snl_windows *windows, size_t offset) {
    SNL_ASSERT(offset <= windows->size);
    return offset >= windows->tail_offset
               ? windows->tail + SNL_MARGIN + (offset - windows->tail_offset)
               : windows->bytes + offset;
}

// The same with a margin before it too. `offset` is a multiple of SNL_WINDOW.
SNL_SPECIALISED const uint8_t *snl_window_at(const snl_windows *windows, size_t offset) {
    return offset == 0 && windows->tail_offset ? windows->head + SNL_MARGIN
                                               : snl_window_ahead(windows, offset);
}

#endif
