#include "core/scan/scan.h"

#include "core/scan/kernels.h"

enum { STEPS_PER_BATCH = 4 * SNL_BATCH };

// Every cell takes at least two bytes, so a short text cannot make snl take much memory.
static bool create_grid(size_t side, size_t size, snl_board *board, snl_call *call) {
    return side >= 2 && side <= SNL_MAX_SIDE && 2 * side * side <= size &&
           snl_board_create(board, (uint32_t)(side * side), (uint32_t)side, call);
}

static bool put_scanned(const snl_kernels *kernels, snl_batch *batch, uint32_t cells,
                        snl_board *board, snl_call *call) {
    return cells <= board->squares && (batch->count == 0 || kernels->put_batch(batch, board)) &&
           snl_spend(call, STEPS_PER_BATCH);
}

// --- Text, in any layout that has the same bytes between every two rows ---

static bool is_plain_space(uint8_t byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

// Steps over the bytes of `marks` and any white space around them. NULL if they are not there.
static inline const uint8_t *after_marks(const uint8_t *at, const uint8_t *end, const char *marks) {
    for (; at < end; at++) {
        if (*marks && *at == (uint8_t)*marks) {
            marks++;
        } else if (!is_plain_space(*at)) {
            break;
        }
    }
    return *marks ? NULL : at;
}

// Finds the grid's side, and whether cells are spaced, from the first row. Takes the bytes between
// the first two rows as the *joint*, which must then stand between all the others.
static bool measure_text(snl_text_scan *scan, snl_board *board, snl_call *call) {
    const snl_windows *windows = &scan->windows;
    size_t side = 1;
    size_t offset = 0;
    uint64_t closers = 0;
    for (; !closers; offset += SNL_WINDOW) {
        if (offset >= windows->size || side > SNL_MAX_SIDE) {
            return false;
        }
        const uint8_t *window = snl_window_ahead(windows, offset);
        closers = snl_match_anywhere(window, (snl_pattern){.first = ']'});
        // Subtracting 1 flips the bits up to the first ']', which keeps only the first row's
        // commas.
        const uint64_t commas =
            snl_match_anywhere(window, (snl_pattern){.first = ','}) & (closers ^ (closers - 1));
        if (side == 1 && commas) {
            scan->is_spaced = is_plain_space(window[snl_lowest_bit(commas) + 1]);
        }
        side += snl_count_bits(commas);
    }
    const uint8_t *joint = windows->bytes + offset - SNL_WINDOW + snl_lowest_bit(closers);
    while (joint > windows->bytes && is_plain_space(joint[-1])) {
        joint--;
    }
    const uint8_t *second_row = after_marks(joint, windows->bytes + windows->size, "],[");
    // snl_gap_of needs SNL_GAP_REACH readable bytes, which "[[", "1,1" and "],[" just make.
    if (!second_row || (size_t)(joint - windows->bytes) < strlen("1,1") ||
        !create_grid(side, windows->size, board, call)) {
        return false;
    }
    scan->joint = snl_gap_of(joint, second_row);
    scan->row_end = scan->side = (uint32_t)side;
    return true;
}

// Checks the grammar by counting bytes. The "-1"s, numbers, commas, joints and spaces that were
// recognised do not overlap. So if their sizes add up to the text's size, the text holds nothing
// else. A leading zero, a stray sign or a second comma leaves the sum short.
static bool accounts_balance(const snl_text_scan *scan, const snl_batch *batch) {
    const size_t side = scan->side;
    const size_t commas = side * (side - 1);
    const size_t joints = (side - 1) * (scan->is_spaced ? strlen("],[") : scan->joint.size);
    const size_t numbers = (side * side - batch->total) * strlen("-1") + batch->total_digits;
    return commas + joints + numbers + scan->spaces == scan->size;
}

// This and scan_jsonb return where the grid at the cursor ends, or NULL to decline it.
static const uint8_t *scan_text(const snl_kernels *kernels, const snl_cursor *json,
                                snl_board *board, snl_batch *batch) {
    const uint8_t *first_cell = after_marks(json->at, json->end, "[[");
    if (!first_cell) {
        return NULL;
    }
    snl_text_scan scan; // not cleared as a whole: most of it is the windows' copies
    scan.offset = scan.spaces = scan.size = scan.digit_before = scan.cells = 0;
    snl_windows_open(&scan.windows, first_cell, (size_t)(json->end - first_cell));
    if (!measure_text(&scan, board, json->call)) {
        return NULL;
    }
    snl_batch_open(batch, board);
    while (!scan.size) {
        if (!kernels->scan_text_chunk(&scan, batch) ||
            !put_scanned(kernels, batch, scan.cells, board, json->call)) {
            return NULL;
        }
    }
    return scan.cells == board->squares && accounts_balance(&scan, batch)
               ? after_marks(first_cell + scan.size, json->end, "]]")
               : NULL;
}

// --- JSONB, with every cell an integer in its shortest form ---

// Counts the cells in the first row. The count may be wrong if a cell is not an integer in its
// shortest form, but the scan declines such a grid anyway.
static size_t measure_jsonb(snl_payload grid) {
    snl_payload row;
    if (grid.begin == grid.end || !snl_jsonb_payload(grid.begin, grid.end, &row)) {
        return 0;
    }
    const size_t size = (size_t)(row.end - row.begin);
    size_t side = 0;
    for (size_t offset = 0; offset < size && side <= SNL_MAX_SIDE; side++) {
        // With a branch, the CPU can guess the next offset without waiting for this byte to load.
        if (SNL_LIKELY(row.begin[offset] == (uint8_t)SNL_JSONB_MINUS_ONE[0])) {
            offset += SNL_PLAIN_CELL;
        } else {
            offset += 1U + (row.begin[offset] >> 4);
        }
    }
    return side;
}

static const uint8_t *scan_jsonb(const snl_kernels *kernels, const snl_cursor *json,
                                 snl_board *board, snl_batch *batch) {
    snl_payload grid;
    if (!snl_jsonb_payload(json->at, json->end, &grid)) {
        return NULL;
    }
    const size_t size = (size_t)(grid.end - grid.begin);
    if (!create_grid(measure_jsonb(grid), size, board, json->call)) {
        return NULL;
    }
    snl_jsonb_scan scan;
    scan.offset = scan.row_stop = scan.digits = scan.cells = scan.row_end = 0;
    scan.side = board->columns;
    snl_windows_open(&scan.windows, grid.begin, size);
    snl_batch_open(batch, board);
    while (scan.offset < size) {
        if (!kernels->scan_jsonb_rows(&scan, batch) ||
            !put_scanned(kernels, batch, scan.cells, board, json->call)) {
            return NULL;
        }
    }
    // Comparing digits catches a payload that is not a plain number, such as "05". Its value has
    // fewer digits than its header says.
    const bool is_whole = scan.offset == scan.row_stop && scan.cells == scan.row_end &&
                          scan.cells == board->squares && batch->total_digits == scan.digits;
    return is_whole ? grid.end : NULL;
}

bool snl_scan_grid_with(const snl_kernels *kernels, snl_cursor *json, snl_board *board) {
    SNL_ASSERT(snl_json_kind(json) == SNL_JSON_ARRAY && json->depth + 2 <= SNL_MAX_NESTING);
    const snl_mark before = snl_mark_now(json->call);
    snl_batch batch;
    const uint8_t *after = json->is_jsonb ? scan_jsonb(kernels, json, board, &batch)
                                          : scan_text(kernels, json, board, &batch);
    if (!after) {
        snl_rewind(json->call, before);
        return false;
    }
    json->at = after;
    snl_accelerate(json->call, SNL_FAST_SCANNER);
    return true;
}

bool snl_scan_grid(snl_cursor *json, snl_board *board) {
    return snl_allows(json->call, SNL_FAST_SCANNER) &&
           snl_scan_grid_with(snl_usable_kernels(), json, board);
}
