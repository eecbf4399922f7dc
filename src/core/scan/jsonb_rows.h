// The scanner's inner loop for a grid in JSONB. A header can look like a digit, so cells cannot be
// found from their ends as they are in text. But every plain cell is the same three bytes, and a
// mask of those bytes lets the loop go straight from one jump to the next.
//
//     bytes       #-1#-1#35#-1        -1, -1, 35, -1    ('#' is the header of two digits)
//     plain       1  1     1          where "#-1" starts; a mask's lowest bit is on the left
//     times 7     111111   111        each bit spread over its cell's three bytes
//     others            111           the first jump comes after 6 bytes, or 2 plain cells
#ifndef SNL_CORE_SCAN_JSONB_ROWS_H
#define SNL_CORE_SCAN_JSONB_ROWS_H

#include "core/json/jsonb.h"
#include "core/scan/batch.h"
#include "core/scan/windows.h"

enum { SNL_PLAIN_CELL = sizeof SNL_JSONB_MINUS_ONE - 1 };

typedef struct snl_jsonb_scan {
    snl_windows windows; // the grid's payload
    uint32_t side;
    size_t offset, row_stop; // where the next cell starts, and where its row ends
    uint32_t cells;          // how many cells have been passed
    uint32_t row_end;        // what `cells` must be at `row_stop`
    size_t digits;           // how many digits the jumps have, according to their headers
} snl_jsonb_scan;

// Only cells that start in this many bytes of a window are matched. So no plain cell reaches the
// window's last byte, and a run of plain cells always ends inside the mask.
enum { SNL_JSONB_STRIDE = SNL_WINDOW - SNL_PLAIN_CELL };

// A mask of the bytes where a plain cell starts.
SNL_SPECIALISED uint64_t snl_match_plain_cells(snl_matcher *match, const uint8_t *window) {
    const char *plain = SNL_JSONB_MINUS_ONE;
    return match(window, (snl_pattern){.first = plain[0], .then = {plain[1], plain[2]}});
}

// Steps over the next row's header, if the row before ended at `*offset` with all its cells.
SNL_SPECIALISED bool snl_enter_jsonb_row(snl_jsonb_scan *scan, uint32_t cells, size_t *offset) {
    const uint8_t *grid = scan->windows.bytes;
    snl_payload row;
    if (SNL_UNLIKELY(*offset != scan->row_stop || cells != scan->row_end ||
                     (grid[*offset] & 0xF) != SNL_JSONB_ARRAY ||
                     !snl_jsonb_payload(grid + *offset, grid + scan->windows.size, &row))) {
        return false;
    }
    *offset = (size_t)(row.begin - grid);
    scan->row_stop = (size_t)(row.end - grid);
    scan->row_end += scan->side;
    return true;
}

// Empties the batch, then scans from `scan->offset` until the grid ends or the batch is full.
SNL_SPECIALISED bool snl_scan_jsonb_rows(snl_matcher *match, snl_jsonb_scan *scan,
                                         snl_batch *batch) {
    const snl_windows *windows = &scan->windows;
    size_t offset = scan->offset;
    size_t count = 0;
    size_t later_digits = 0; // times 16
    uint32_t cells = scan->cells;
    while (offset < windows->size && count + SNL_WINDOW / 2 <= SNL_BATCH) {
        if (offset >= scan->row_stop && !snl_enter_jsonb_row(scan, cells, &offset)) {
            return false;
        }
        const uint8_t *window = snl_window_ahead(windows, offset);
        const size_t left = scan->row_stop - offset;
        const uint32_t size = left < SNL_JSONB_STRIDE ? (uint32_t)left : SNL_JSONB_STRIDE;
        // Plain cells cannot overlap, so the multiplication has no carry. The window starts at a
        // cell and digits hold no '#', so a run of ones is whole cells.
        const uint64_t others = ~((snl_match_plain_cells(match, window) & (snl_bit(size) - 1)) * 7);
        // The window has only plain cells. A branch for this case lets the CPU start on the next
        // window before it has this window's mask.
        if (others == snl_bit(63)) {
            cells += 63 / SNL_PLAIN_CELL;
            offset += 63;
            continue;
        }
        size_t passed = 0;
        do {
            const uint32_t run = snl_lowest_bit(others >> passed);
            cells += run / SNL_PLAIN_CELL;
            passed += run;
            if (passed >= size) {
                break;
            }
            // An integer's header is 0x13 for one digit, 0x23 for two, and so on to 0x83. So `rest`
            // is 16 for each digit after the first: 0x00, 0x10, ... 0x70. Any other value means
            // that the cell is not an integer of one to eight digits.
            const size_t rest = window[passed] - (size_t)(0x10 | SNL_JSONB_INTEGER);
            if (SNL_UNLIKELY(rest & ~(size_t)0x70)) {
                return false;
            }
            // The batch wants the digits last, as in text: "35" is shifted by 6 bytes to
            // "......35".
            const uint64_t bytes = snl_eight_bytes(window + passed + 1) << (56 - rest / 2);
            batch->four_before[count] = (uint32_t)bytes;
            batch->last_four[count] = (uint32_t)(bytes >> 32);
            batch->cells[count++] = ++cells;
            passed += 1U + (window[passed] >> 4);
            later_digits += rest;
        } while (passed < size);
        offset += passed;
    }
    scan->offset = offset;
    scan->cells = cells;
    scan->digits += count + later_digits / 16;
    batch->count = count;
    return true;
}

#endif
