// The scanner's inner loop for a grid in JSON text. It looks at 64 bytes at a time for the *ends*
// of cells: the bytes that follow a digit and are not digits. A cell that ends in "-1" needs no
// more work. The other cells are jumps, and go into the batch.
//
//     text            -1,15,-1],[-1,7,-1]]       (a mask's lowest bit is on the left)
//     ends              1  1  1    1 1  1
//     row_ends                1         1        not a comma; each must end a whole row
//     jumps                1         1           not after "-1"
#ifndef SNL_CORE_SCAN_TEXT_CHUNK_H
#define SNL_CORE_SCAN_TEXT_CHUNK_H

#include "core/json/gap.h"
#include "core/scan/batch.h"
#include "core/scan/windows.h"

// A *chunk* is the windows that one call of snl_scan_text_chunk keeps: those with a jump or the end
// of a row. At most every second byte is the end of a cell, so the batch has room for a chunk's
// jumps.
enum { SNL_CHUNK = SNL_BATCH / (SNL_WINDOW / 2) };

// A cell is marked at its *end*, the byte after its last.
typedef struct snl_window_masks {
    const uint8_t *bytes;
    uint64_t ends, jumps;
    uint32_t next_cell; // the number, from 1, of the first cell that ends after this window
    uint64_t row_ends, spaces;
    size_t offset, spaces_so_far; // `spaces_so_far` counts up to this window's end
} snl_window_masks;

// The number of the cell that ends at bit `end`.
SNL_SPECIALISED uint32_t snl_cell_ending_at(const snl_window_masks *window, uint32_t end) {
    return window->next_cell - snl_count_bits(window->ends >> end);
}

// Moves the window's first jump into `slot` of the batch. If no jump is left, the slot is filled
// from bit 63, which is safe to read, and is not counted.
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

// Fills four slots at a time even if fewer jumps are left: a loop of varying length costs more.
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

typedef struct snl_text_scan {
    snl_windows windows; // from the first cell to the end of the document
    snl_gap joint;       // from the end of a row's last cell to the next row's first: "],["
    uint32_t side;
    bool is_spaced; // the rows have white space within them, so the scan counts it
    // What is known of the text before `offset`.
    size_t offset, spaces;
    uint32_t cells;        // how many cells have ended
    uint32_t row_end;      // what `cells` must be when the next row ends
    uint64_t digit_before; // 1 if the byte before `offset` is a digit
    size_t size;           // the bytes up to the end of the last cell; 0 until that is found
} snl_text_scan;

// Fills `chunk` with the masks of the next windows that have a jump or the end of a row. Returns
// how many it kept.
SNL_SPECIALISED size_t snl_find_ends(snl_matcher *match, snl_text_scan *scan, bool is_spaced,
                                     snl_window_masks *chunk) {
    const size_t size = scan->windows.size;
    size_t offset = scan->offset;
    size_t spaces = scan->spaces;
    uint64_t digit_before = scan->digit_before;
    uint32_t next_cell = scan->cells + 1;
    snl_window_masks *next = chunk;
    for (; offset < size && next < chunk + SNL_CHUNK; offset += SNL_WINDOW) {
        const uint8_t *bytes = snl_window_at(&scan->windows, offset);
        const uint64_t digits = match(bytes, (snl_pattern){.first = '0', .range = 9});
        const uint64_t ends = (digits << 1 | digit_before) & ~digits;
        const uint64_t row_ends = ends & ~match(bytes, (snl_pattern){.first = ','});
        const uint64_t jumps = ends & ~match(bytes - 2, (snl_pattern){.first = '-', .then = {'1'}});
        const uint64_t blanks =
            is_spaced ? match(bytes, (snl_pattern){.first = ' '}) |
                            match(bytes, (snl_pattern){.first = '\t', .range = '\r' - '\t'})
                      : 0;
        digit_before = digits >> 63;
        next_cell += snl_count_bits(ends);
        spaces += snl_count_bits(blanks);
        if (row_ends | jumps) {
            *next++ = (snl_window_masks){.offset = offset,
                                         .bytes = bytes,
                                         .ends = ends,
                                         .row_ends = row_ends,
                                         .jumps = jumps,
                                         .spaces = blanks,
                                         .next_cell = next_cell,
                                         .spaces_so_far = spaces};
        }
    }
    scan->offset = offset;
    scan->spaces = spaces;
    scan->digit_before = digit_before;
    scan->cells = next_cell - 1;
    return (size_t)(next - chunk);
}

// Checks that every row has `side` cells. The first row that is not followed by the joint ends the
// grid, and whatever comes after it is dropped. Returns how many windows are left, or 0 if a row is
// wrong.
SNL_SPECIALISED size_t snl_check_rows(snl_text_scan *scan, snl_window_masks *chunk, size_t count) {
    const snl_gap joint = scan->joint;
    const uint8_t *text_end = scan->windows.bytes + scan->windows.size;
    const uint8_t *text = scan->windows.bytes;
    uint32_t row_end = scan->row_end;
    for (size_t i = 0; i < count; i++) {
        for (uint64_t rest = chunk[i].row_ends; rest; rest &= rest - 1, row_end += scan->side) {
            const uint32_t end = snl_lowest_bit(rest);
            if (SNL_UNLIKELY(snl_cell_ending_at(&chunk[i], end) != row_end)) {
                return 0;
            }
            if (SNL_UNLIKELY(!snl_gap_is_at(&joint, text + chunk[i].offset + end, text_end))) {
                chunk[i].jumps &= ~snl_bits_above(end);
                scan->spaces = chunk[i].spaces_so_far - snl_count_bits(chunk[i].spaces >> end);
                scan->cells = row_end;
                scan->size = chunk[i].offset + end;
                return i + 1;
            }
        }
    }
    scan->row_end = row_end;
    return count;
}

// Scans on from `scan->offset`, and fills the batch afresh. False if a row is wrong, or the text
// ends before the grid does. There are three passes, each a loop that fits in the CPU's registers.
SNL_SPECIALISED bool snl_scan_text_chunk(snl_matcher *match, snl_text_scan *scan,
                                         snl_batch *batch) {
    snl_window_masks chunk[SNL_CHUNK];
    // Passing the flag as a constant compiles a copy of the pass without the work it does not need.
    size_t count = scan->is_spaced ? snl_find_ends(match, scan, true, chunk)
                                   : snl_find_ends(match, scan, false, chunk);
    count = snl_check_rows(scan, chunk, count);
    if (batch->has_long_numbers) {
        snl_gather_jumps(chunk, count, true, batch);
    } else {
        snl_gather_jumps(chunk, count, false, batch);
    }
    return count > 0;
}

#endif
