// The scanner looks at 64 bytes at a time for the places where a cell ends. A cell that ends in
// "-1" needs nothing more; the others are jumps, and only those are parsed.
//
// The grammar is checked by accounting. Every "-1", number and separator that is recognised is a
// separate run of bytes, so if their sizes add up to the text's size, the text holds nothing else.
#include "scan/scan.h"

#include "scan/batch.h"
#include "scan/cpu.h"
#include "scan/match.h"

enum { WINDOW = 64, MARGIN = 8, UNROLL = 4 };

// The text, as windows with MARGIN readable bytes on either side. Those at its ends are copies.
typedef struct text_windows {
    snl_bytes text;
    size_t tail_offset;
    uint8_t head[MARGIN + WINDOW + MARGIN];
    uint8_t tail[MARGIN + 2 * WINDOW + MARGIN];
} text_windows;

SNL_SPECIALISED void open_windows(text_windows *windows, snl_bytes text) {
    const size_t tail = text.size < MARGIN ? 0 : (text.size - MARGIN) / WINDOW * WINDOW;
    const size_t before = tail ? MARGIN : 0;
    windows->text = text;
    windows->tail_offset = tail;
    // In pieces, which compile to plain stores; one large memset is slow to start.
    memset(windows->tail, 0, WINDOW);
    memset(windows->tail + WINDOW, 0, WINDOW);
    memset(windows->tail + 2 * WINDOW, 0, 2 * MARGIN);
    memcpy(windows->tail + MARGIN - before, text.bytes + tail - before, text.size - tail + before);
    if (tail) {
        memset(windows->head, 0, MARGIN);
        memcpy(windows->head + MARGIN, text.bytes, WINDOW + MARGIN);
    }
}

SNL_SPECIALISED const uint8_t *window_at(const text_windows *windows, size_t offset) {
    if (offset >= windows->tail_offset) {
        return windows->tail + MARGIN + (offset - windows->tail_offset);
    }
    return offset ? windows->text.bytes + offset : windows->head + MARGIN;
}

// The number of cells in the first row.
SNL_SPECIALISED size_t measure_side(snl_matcher *match, const text_windows *windows) {
    size_t side = 1;
    uint64_t closers = 0;
    for (size_t offset = 0; !closers && offset < windows->text.size; offset += WINDOW) {
        const uint8_t *window = window_at(windows, offset);
        closers = match(window, ']', 0);
        side += snl_count_bits(match(window, ',', 0) & (closers - 1) & ~closers);
    }
    return side;
}

// What is known of the text up to some window.
typedef struct scan_progress {
    uint32_t cells;   // that have ended
    uint32_t row_end; // what `cells` must be at the next ']'
    size_t waiting;   // jumps in the batch
    size_t jumps;     // placed
    size_t digits;    // in those
} scan_progress;

// Each ']' must end a whole row and, but for the last, be followed by the start of the next.
SNL_SPECIALISED bool check_rows(const uint8_t *window, uint64_t closers, uint64_t ends, bool spaced,
                                uint32_t side, scan_progress *seen) {
    for (; closers; closers &= closers - 1, seen->row_end += side) {
        const uint32_t cells = seen->cells + snl_count_bits(ends & (closers ^ (closers - 1)));
        const uint32_t bytes = snl_four_bytes(window + snl_lowest_bit(closers));
        const bool row_follows = spaced
                                     ? bytes == snl_four_bytes((const uint8_t *)"], [")
                                     : (bytes & 0xFFFFFF) == snl_four_bytes((const uint8_t *)"],[");
        if (cells != seen->row_end || (!row_follows && cells != side * side)) {
            return false;
        }
    }
    return true;
}

// Fills UNROLL slots at a time, wanted or not, since a loop of varying length costs more.
SNL_SPECIALISED void collect_jumps(const uint8_t *window, uint64_t jumps, uint64_t ends,
                                   bool long_numbers, snl_batch *batch, scan_progress *seen) {
    size_t slot = seen->waiting;
    seen->waiting += snl_count_bits(jumps);
    while (jumps) {
        SNL_UNROLL(4)
        for (uint32_t i = 0; i < UNROLL; i++, slot++, jumps &= jumps - 1) {
            const uint8_t *end = window + snl_lowest_bit(jumps | snl_bit(63));
            batch->cells[slot] = seen->cells + snl_count_bits(ends & (jumps ^ (jumps - 1)));
            batch->last_four[slot] = snl_four_bytes(end - 4);
            if (long_numbers) {
                batch->four_before[slot] = snl_four_bytes(end - 8);
            }
        }
    }
}

SNL_SPECIALISED bool scan_cells(snl_matcher *match, const text_windows *windows, bool spaced,
                                bool long_numbers, snl_board *board) {
    const uint32_t side = board->columns;
    const size_t squares = board->squares;
    const size_t size = windows->text.size;
    snl_batch batch;
    scan_progress seen = {.row_end = side};
    uint64_t closer_before = 0;
    for (size_t offset = 0; offset < size;) {
        for (; offset < size && seen.waiting < SNL_BATCH; offset += WINDOW) {
            const uint8_t *window = window_at(windows, offset);
            const uint64_t closers = match(window, ']', 0);
            const uint64_t commas = match(window, ',', spaced ? ' ' : 0);
            const uint64_t ends = closers | (commas & ~(closers << 1 | closer_before));
            const uint64_t jumps = ends & ~match(window - 2, '-', '1');
            closer_before = closers >> 63;
            if (!check_rows(window, closers, ends, spaced, side, &seen)) {
                return false;
            }
            collect_jumps(window, jumps, ends, long_numbers, &batch, &seen);
            seen.cells += snl_count_bits(ends);
        }
        const size_t digits =
            seen.cells <= squares ? snl_place_batch(&batch, seen.waiting, long_numbers, board) : 0;
        if (digits < seen.waiting) {
            return false;
        }
        seen.digits += digits;
        seen.jumps += seen.waiting;
        seen.waiting = 0;
    }
    const size_t punctuation = (squares - 1) * (spaced ? 2 : 1) + 2 * (size_t)side + 1;
    return seen.cells == squares && seen.row_end == squares + side &&
           punctuation + 2 * (squares - seen.jumps) + seen.digits == size;
}

SNL_SPECIALISED bool scan_with(snl_matcher *match, snl_bytes text, snl_board *board,
                               snl_call *call) {
    while (text.size && (text.bytes[text.size - 1] == '\n' || text.bytes[text.size - 1] == '\r')) {
        text.size--;
    }
    if (text.size < 5 || memcmp(text.bytes, "[[", 2) != 0 || text.bytes[--text.size] != ']') {
        return false;
    }
    text_windows windows;
    open_windows(&windows, text);
    const size_t side = measure_side(match, &windows);
    if (side > SNL_MAX_SIDE || 2 * side * side > text.size ||
        !snl_board_create(board, (uint32_t)(side * side), (uint32_t)side, call)) {
        return false;
    }
    const bool spaced = match(window_at(&windows, 0), ' ', 0) != 0;
    if (board->squares > SNL_SHORT_NUMBERS) {
        return scan_cells(match, &windows, spaced, true, board);
    }
    return spaced ? scan_cells(match, &windows, true, false, board)
                  : scan_cells(match, &windows, false, false, board);
}

static bool scan_plain(snl_bytes text, snl_board *board, snl_call *call) {
    return scan_with(snl_match_plain, text, board, call);
}

#ifdef SNL_HAVE_SSE2
static bool scan_sse2(snl_bytes text, snl_board *board, snl_call *call) {
    return scan_with(snl_match_sse2, text, board, call);
}
#endif

#ifdef SNL_HAVE_AVX2
SNL_AVX2 static bool scan_avx2(snl_bytes text, snl_board *board, snl_call *call) {
    call->shortcuts |= SNL_SHORTCUT_AVX2_SCANNER;
    return scan_with(snl_match_avx2, text, board, call);
}
#endif

#ifdef SNL_HAVE_NEON
static bool scan_neon(snl_bytes text, snl_board *board, snl_call *call) {
    return scan_with(snl_match_neon, text, board, call);
}
#endif

const snl_scanner *snl_scanners(void) {
    static const snl_scanner scanners[] = {
#ifdef SNL_HAVE_AVX2
        {.name = "AVX2", .scan = scan_avx2},
#endif
#ifdef SNL_HAVE_SSE2
        {.name = "SSE2", .scan = scan_sse2},
#endif
#ifdef SNL_HAVE_NEON
        {.name = "NEON", .scan = scan_neon},
#endif
        {.name = "plain C", .scan = scan_plain}, {.name = NULL},
    };
#ifdef SNL_HAVE_AVX2
    return snl_cpu_has_avx2() ? scanners : scanners + 1;
#else
    return scanners;
#endif
}

bool snl_scan_grid(snl_cursor *json, snl_board *board) {
    snl_call *call = json->call;
    const snl_mark before = snl_mark_now(call);
    const snl_bytes rest = {.bytes = json->at, .size = (size_t)(json->end - json->at)};
    if (json->is_jsonb || !snl_scanners()->scan(rest, board, call)) {
        snl_rewind(call, before);
        return false;
    }
    json->at = json->end;
    call->shortcuts |= SNL_SHORTCUT_SCANNER;
    return true;
}
