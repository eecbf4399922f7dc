// The scanner looks at 64 bytes at a time for the places where a cell ends. A cell that ends in
// "-1" needs nothing more; the others are jumps, and only those are parsed.
//
// The grammar is checked by accounting. Every "-1", number and separator that is recognised is a
// separate run of bytes, so if their sizes add up to the text's size, the text holds nothing else.
#include "board/scan.h"

#include "board/match.h"

enum { WINDOW = 64, MARGIN = 8, BATCH = 128, UNROLL = 4 };

// The text, as windows with MARGIN readable bytes on either side. Those at its ends are copies.
typedef struct text_windows {
    snl_text text;
    size_t tail_offset;
    uint8_t head[MARGIN + WINDOW + MARGIN];
    uint8_t tail[MARGIN + 2 * WINDOW + MARGIN];
} text_windows;

SNL_SPECIALISED void open_windows(text_windows *windows, snl_text text) {
    const size_t tail = text.size < MARGIN ? 0 : (text.size - MARGIN) / WINDOW * WINDOW;
    const size_t before = tail ? MARGIN : 0;
    windows->text = text;
    windows->tail_offset = tail;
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

// The eight bytes before `end`, the last of them highest.
SNL_SPECIALISED uint64_t bytes_before(const uint8_t *end) {
    uint64_t bytes = 0;
    memcpy(&bytes, end - sizeof bytes, sizeof bytes);
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? bytes : __builtin_bswap64(bytes);
}

// Jumps that have been found but not parsed. Working on many at once keeps the loops free of
// branches that a CPU cannot predict.
typedef struct jump_batch {
    uint64_t endings[BATCH + WINDOW]; // from bytes_before
    uint32_t cells[BATCH + WINDOW];   // counted from 0 in the order of the text
} jump_batch;

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

// Puts the batch on the board. Returns how many digits it accounts for, or 0 for a bad number.
SNL_SPECIALISED size_t place_batch(jump_batch *batch, uint32_t count, snl_board *board) {
    const uint32_t side = board->columns;
    const uint32_t last = board->squares;
    uint64_t bad = 0;
    uint64_t digit_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t bytes = batch->endings[i] ^ EACH_BYTE('0');
        uint64_t others = ((bytes + EACH_BYTE(0x76)) | bytes) & EACH_BYTE(0x80);
        others |= others >> 8;
        others |= others >> 16;
        others |= others >> 32;
        const uint64_t digits = others ^ EACH_BYTE(0x80);
        uint64_t value = bytes & (digits - (digits >> 7));
        bad |= digits & ~(digits << 8) & ~(value + EACH_BYTE(0x7F));
        digit_count += snl_count_bits(digits);
        value = (value * 2561 >> 8) & 0x00FF00FF00FF00FF;
        value = (value * 6553601 >> 16) & 0x0000FFFF0000FFFF;
        value = value * 42949672960001 >> 32;
        bad |= value - 1 >= last;
        const uint32_t cell = batch->cells[i];
        const uint64_t inverse = (UINT64_C(1) << 40) / side + 1;
        const uint32_t from_end = last - 1 - cell;
        const uint32_t rows_below = (uint32_t)(from_end * inverse >> 40);
        const uint32_t square =
            rows_below % 2 ? from_end + 1 : (2 * rows_below + 1) * side - from_end;
        snl_board_add_jump(board, square, (uint32_t)value);
    }
    return bad ? 0 : digit_count;
}

SNL_SPECIALISED bool scan_cells(snl_matcher *match, const text_windows *windows, bool spaced,
                                snl_board *board) {
    const uint32_t side = board->columns;
    const uint32_t squares = board->squares;
    const char *const row_break = spaced ? "], [" : "],[";
    jump_batch batch;
    uint32_t waiting = 0;
    uint32_t cells = 0;
    uint32_t row_end = side;
    size_t unexplained =
        windows->text.size - (3 + (size_t)spaced) * squares - 2 * (size_t)side + spaced;
    uint64_t closer_before = 0;
    for (size_t offset = 0; offset < windows->text.size; offset += WINDOW) {
        const uint8_t *window = window_at(windows, offset);
        const uint64_t closers = match(window, ']', 0);
        const uint64_t commas = match(window, ',', spaced ? ' ' : 0);
        const uint64_t ends = closers | (commas & ~(closers << 1 | closer_before));
        closer_before = closers >> 63;
        for (uint64_t rest = closers; rest; rest &= rest - 1, row_end += side) {
            if (cells + snl_count_bits(ends & (rest ^ (rest - 1))) != row_end ||
                (row_end != squares &&
                 memcmp(window + snl_lowest_bit(rest), row_break, 3U + spaced) != 0)) {
                return false;
            }
        }
        uint64_t jumps = ends & ~match(window - 2, '-', '1');
        const uint32_t found = snl_count_bits(jumps);
        for (uint32_t slot = waiting; jumps; slot += UNROLL) {
            for (uint32_t i = 0; i < UNROLL; i++, jumps &= jumps - 1) {
                batch.endings[slot + i] =
                    bytes_before(window + snl_lowest_bit(jumps | snl_bit(63)));
                batch.cells[slot + i] = cells - 1 + snl_count_bits(ends & (jumps ^ (jumps - 1)));
            }
        }
        waiting += found;
        cells += snl_count_bits(ends);
        if (waiting >= BATCH || offset + WINDOW >= windows->text.size) {
            const size_t digits = cells <= squares ? place_batch(&batch, waiting, board) : 0;
            if (digits < waiting) {
                return false;
            }
            unexplained -= digits - 2 * (size_t)waiting;
            waiting = 0;
        }
    }
    return unexplained == 0 && cells == squares && row_end == squares + side;
}

SNL_SPECIALISED bool scan_with(snl_matcher *match, snl_text text, snl_board *board,
                               snl_arena *arena) {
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
        !snl_board_create(board, (uint32_t)(side * side), (uint32_t)side, arena)) {
        return false;
    }
    return match(window_at(&windows, 0), ' ', 0) ? scan_cells(match, &windows, true, board)
                                                 : scan_cells(match, &windows, false, board);
}

static bool scan_plain(snl_text text, snl_board *board, snl_arena *arena) {
    return scan_with(snl_match_plain, text, board, arena);
}

#ifdef SNL_HAVE_SSE2
static bool scan_sse2(snl_text text, snl_board *board, snl_arena *arena) {
    return scan_with(snl_match_sse2, text, board, arena);
}
#endif

#ifdef SNL_HAVE_AVX2
SNL_AVX2 static bool scan_avx2(snl_text text, snl_board *board, snl_arena *arena) {
    return scan_with(snl_match_avx2, text, board, arena);
}
#endif

#ifdef SNL_HAVE_NEON
static bool scan_neon(snl_text text, snl_board *board, snl_arena *arena) {
    return scan_with(snl_match_neon, text, board, arena);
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
