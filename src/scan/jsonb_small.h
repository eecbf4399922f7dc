// The kernel for a grid in JSONB whose numbers have at most three digits. It finds all the cells of
// a window from masks, so that no jump waits for the header of the one before, as in jsonb_rows.h.
// That makes snl_min_moves a third faster on 100 squares, and on 400 with many jumps.
//
// The headers of one and two digits, 0x13 and '#', are never part of a number. That of three is
// '3', and is a header only where a cell starts: where the one before has ended.
//
//     bytes       #-1#3333133137#-1        -1, 33, 313, 137, -1
//     twos        1  1          1
//     threes            1   1
//     ends           1  1   1   1  1
#ifndef SNL_SCAN_JSONB_SMALL_H
#define SNL_SCAN_JSONB_SMALL_H

#include "scan/chunk.h"
#include "scan/jsonb_rows.h"

enum { SNL_MOST_IN_THREE_DIGITS = 999 };

// The bytes of a window in which a cell may start, so that its end is in the window too.
enum { SNL_SMALL_JSONB_STRIDE = SNL_WINDOW - 4 };

// Where a byte looks like the header of an integer of so many digits.
SNL_SPECIALISED uint64_t snl_match_headers(snl_matcher *match, const uint8_t *window, int digits) {
    return match(window, (snl_pattern){.first = (char)(digits << 4 | SNL_JSONB_INTEGER)});
}

// Those of `candidates` that are at `firsts`, or follow one in unbroken steps of four. Each round
// doubles how far the bits reach, as in Kogge and Stone's adder.
SNL_SPECIALISED uint64_t snl_runs_of_fourths(uint64_t firsts, uint64_t candidates) {
    uint64_t found = firsts & candidates;
    SNL_UNROLL(4)
    for (uint32_t step = 4; step < SNL_WINDOW; step *= 2) {
        found |= found << step & candidates;
        candidates &= candidates << step;
    }
    return found;
}

// The ends of the cells that start in `usable`, the first of them at bit 0. They must follow one
// another with no gap or overlap; if not, the result is 0.
SNL_SPECIALISED uint64_t snl_find_jsonb_ends(snl_matcher *match, const uint8_t *window,
                                             uint64_t usable) {
    const uint64_t ones = snl_match_headers(match, window, 1) & usable;
    const uint64_t twos = snl_match_headers(match, window, 2) & usable;
    const uint64_t threes = snl_runs_of_fourths(1 | ones << 2 | twos << 3,
                                                snl_match_headers(match, window, 3) & usable);
    const uint64_t ends = ones << 2 | twos << 3 | threes << 4;
    return SNL_LIKELY(((ends | 1) & usable) == (ones | twos | threes)) ? ends : 0;
}

// Otherwise a header '3' would be read as a fourth digit.
SNL_SPECIALISED void snl_keep_three_bytes(snl_batch *batch) {
    for (size_t first = 0; first < batch->count; first += SNL_BATCH_LANES) {
        for (size_t lane = 0; lane < SNL_BATCH_LANES; lane++) {
            batch->last_four[first + lane] &= 0xFFFFFF00;
        }
    }
}

// As snl_scan_jsonb_rows. The four bytes before a cell's end can be read: it has two itself, and
// the headers of its row and the grid have two more.
SNL_SPECIALISED bool snl_scan_small_jsonb(snl_matcher *match, snl_jsonb_scan *scan,
                                          snl_batch *batch) {
    snl_window_masks chunk[SNL_CHUNK];
    snl_window_masks *next = chunk;
    size_t offset = scan->offset;
    size_t bytes = 0; // in the cells
    size_t overrun = 0;
    uint32_t cells = scan->cells;
    while (offset < scan->windows.size && next < chunk + SNL_CHUNK) {
        if (offset >= scan->row_stop && !snl_enter_jsonb_row(scan, cells, &offset)) {
            return false;
        }
        const uint8_t *window = snl_window_ahead(&scan->windows, offset);
        const size_t left = scan->row_stop - offset;
        const uint64_t usable =
            snl_bit(left < SNL_SMALL_JSONB_STRIDE ? (uint32_t)left : SNL_SMALL_JSONB_STRIDE) - 1;
        const uint64_t ends = snl_find_jsonb_ends(match, window, usable);
        if (SNL_UNLIKELY(!ends)) {
            return false;
        }
        cells += snl_count_bits(ends);
        next->bytes = window;
        next->ends = ends;
        next->jumps = ends & ~(snl_match_plain_cells(match, window) << SNL_PLAIN_CELL);
        next->next_cell = cells + 1;
        next += next->jumps != 0;
        const size_t passed = snl_highest_bit(ends);
        bytes += passed;
        // The next row is found from this one's header, so the CPU need not wait for the masks.
        if (passed >= left) {
            overrun |= passed - left;
            offset = scan->row_stop;
        } else {
            offset += passed;
        }
    }
    snl_gather_jumps(chunk, (size_t)(next - chunk), false, batch);
    snl_keep_three_bytes(batch);
    const size_t plain_cells = cells - scan->cells - batch->count;
    scan->digits += bytes - plain_cells * SNL_PLAIN_CELL - batch->count;
    scan->offset = offset;
    scan->cells = cells;
    return !overrun;
}

#endif
