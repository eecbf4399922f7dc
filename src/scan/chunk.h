// What a kernel has found in a few windows, as masks, and how the jumps get from there to the
// batch.
#ifndef SNL_SCAN_CHUNK_H
#define SNL_SCAN_CHUNK_H

#include "scan/batch.h"
#include "scan/windows.h"

// A chunk is the windows that one call of a kernel keeps; those of only plain cells it need not. At
// most every second byte is the end of a cell, so the batch has room.
enum { SNL_CHUNK = SNL_BATCH / (SNL_WINDOW / 2) };

// A cell is marked at its *end*, the byte after its last.
typedef struct snl_window_masks {
    const uint8_t *bytes;
    uint64_t ends, jumps;
    uint32_t next_cell; // the number, from 1, of the first that ends after this window
    // Only for text.
    uint64_t row_ends, spaces;
    size_t offset, spaces_so_far; // the latter up to this window's end
} snl_window_masks;

// The number of the cell that ends at bit `end`.
SNL_SPECIALISED uint32_t snl_cell_ending_at(const snl_window_masks *window, uint32_t end) {
    return window->next_cell - snl_count_bits(window->ends >> end);
}

// Moves the window's first jump to a slot. If it has none, bit 63 gives a harmless place to read.
SNL_SPECIALISED void snl_collect_jump(snl_window_masks *window, bool long_numbers, snl_batch *batch,
                                      size_t slot) {
    const uint32_t end = snl_lowest_bit(window->jumps | snl_bit(63));
    window->jumps &= window->jumps - 1;
    batch->cells[slot] = snl_cell_ending_at(window, end);
    batch->last_four[slot] = snl_four_bytes(window->bytes + end - 4);
    if (long_numbers) {
        batch->four_before[slot] = snl_four_bytes(window->bytes + end - 8);
    }
}

// Fills four slots at a time, wanted or not, since a loop of varying length costs more.
SNL_SPECIALISED void snl_gather_jumps(const snl_window_masks *chunk, size_t count,
                                      bool long_numbers, snl_batch *batch) {
    size_t collected = 0;
    for (size_t i = 0; i < count; i++) {
        snl_window_masks window = chunk[i];
        size_t slot = collected;
        collected += snl_count_bits(window.jumps);
        for (; window.jumps; slot += 4) {
            snl_collect_jump(&window, long_numbers, batch, slot);
            snl_collect_jump(&window, long_numbers, batch, slot + 1);
            snl_collect_jump(&window, long_numbers, batch, slot + 2);
            snl_collect_jump(&window, long_numbers, batch, slot + 3);
        }
    }
    batch->count = collected;
}

#endif
