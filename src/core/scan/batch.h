// A *batch* is the jumps that the scanner has found but not yet parsed. Parsing many at once needs
// no branch that depends on the data, so a compiler can turn the plain C here into vector code.
#ifndef SNL_CORE_SCAN_BATCH_H
#define SNL_CORE_SCAN_BATCH_H

#include "core/game/board.h"

// A batch holds up to SNL_BATCH jumps, and has room after them for one vector's lanes.
enum { SNL_BATCH = 384, SNL_BATCH_LANES = 8, SNL_BATCH_ROOM = SNL_BATCH + SNL_BATCH_LANES };

// On a board of at most this many squares, no number has more than four digits.
enum { SNL_SHORT_NUMBERS = 9999 };

typedef struct snl_batch {
    bool has_long_numbers;
    size_t count;
    size_t total, total_digits;           // how many jumps, and digits, earlier batches had
    uint32_t cells[SNL_BATCH_ROOM];       // each jump's cell, counted from 1 in text order
    uint32_t last_four[SNL_BATCH_ROOM];   // the cell's last four bytes, from snl_four_bytes
    uint32_t four_before[SNL_BATCH_ROOM]; // the four bytes before those; only for long numbers
} snl_batch;

static inline void snl_batch_open(snl_batch *batch, const snl_board *board) {
    batch->has_long_numbers = board->squares > SNL_SHORT_NUMBERS;
    batch->total = batch->total_digits = 0;
}

// Marks with 0x80 each of four bytes that comes before their trailing digits. For example, "1,35"
// gives 80 80 00 00.
//
// XOR with '0' turns only the digits into 0 to 9. Adding 0x76 then sets the top bit of any byte
// from 10 to 127, and a larger byte has that bit already. Only such a larger byte can carry into
// the next byte. At worst the carry hides a digit, and then the count of digits falls short and
// scan.c declines the grid. The shifts copy each mark to the earlier bytes.
SNL_SPECIALISED uint32_t snl_before_digits(uint32_t bytes) {
    bytes ^= 0x30303030;
    uint32_t others = ((bytes + 0x76767676) | bytes) & 0x80808080;
    others |= others >> 8;
    return others | others >> 16;
}

// The value of the digits that four bytes end with: "1,35" gives the digits 0 0 3 5, the pairs 0
// and 35, and then 35.
//
// `others - (others >> 7)` turns each 0x80 into 0x7F, a mask that clears the bytes before the
// digits. Neighbours are then joined as high * 10 + low, and the two pairs by one multiplication,
// which leaves first * 100 + second in the upper half.
SNL_SPECIALISED int32_t snl_trailing_number(uint32_t bytes) {
    const uint32_t others = snl_before_digits(bytes);
    const uint32_t digits = bytes & 0x0F0F0F0F & ~(others - (others >> 7));
    const uint32_t pairs = (digits * 10 + (digits >> 8)) & 0x00FF00FF;
    return (int32_t)(pairs * (100 << 16 | 1) >> 16);
}

// Computes cells / side without integer division, which vectors lack. `cells` is below side * side.
// For example, 57 / 10 = 57 * 104858 >> 20 = 5.
//
// With short numbers, the multiplier exceeds 2^20 / side by at most 1, so the quotient is too large
// by under side^2 / 2^20. Since side^3 < 2^20, that error is below 1 / side. With long numbers,
// adding 0.5 keeps the quotient at least 1 / 8192 from a whole number, far more than rounding can
// move it.
SNL_SPECIALISED int32_t snl_whole_rows(int32_t cells, int32_t side, bool long_numbers) {
    return long_numbers ? (int32_t)((cells + 0.5) * (1.0 / side))
                        : (cells * ((1 << 20) / side + 1)) >> 20;
}

SNL_SPECIALISED bool snl_put_numbers(snl_batch *restrict batch, bool long_numbers,
                                     snl_board *board) {
    const size_t count = batch->count;
    const int32_t side = (int32_t)board->columns;
    const int32_t last = (int32_t)board->squares;
    SNL_ASSERT(count <= SNL_BATCH);
    // Whole vectors are parsed, so the spare lanes get a harmless jump of one digit.
    for (size_t i = 0; i < SNL_BATCH_LANES; i++) {
        batch->cells[count + i] = 1;
        batch->last_four[count + i] = (uint32_t)'1' << 24;
        batch->four_before[count + i] = 0;
    }
    uint32_t from[SNL_BATCH_ROOM];
    uint32_t to[SNL_BATCH_ROOM];
    int32_t out_of_range[SNL_BATCH_LANES] = {0}; // negative if a number in that lane is no square
    int32_t later_digits[SNL_BATCH_LANES] = {0};
    for (size_t first = 0; first < count; first += SNL_BATCH_LANES) {
        for (size_t lane = 0; lane < SNL_BATCH_LANES; lane++) {
            const size_t i = first + lane;
            int32_t number = snl_trailing_number(batch->last_four[i]);
            if (long_numbers) {
                const int32_t all_four = -(int32_t)(snl_before_digits(batch->last_four[i]) == 0);
                number += 10000 * snl_trailing_number(batch->four_before[i]) & all_four;
                later_digits[lane] +=
                    (number > 9999) + (number > 99999) + (number > 999999) + (number > 9999999);
            }
            later_digits[lane] += (number > 9) + (number > 99) + (number > 999);
            out_of_range[lane] |= (number - 1) | (last - number);
            // The text ends with the bottom row, which runs left to right, and rows alternate. On
            // 10 x 10, the cell with 0 cells after it is square 10, and the cell with 10 cells
            // after it is square 11.
            const int32_t cells_after = last - (int32_t)batch->cells[i];
            const int32_t rows_below = snl_whole_rows(cells_after, side, long_numbers);
            const int32_t if_rightward = (2 * rows_below + 1) * side - cells_after;
            const int32_t is_leftward = -(rows_below & 1);
            const int32_t square =
                (is_leftward & (cells_after + 1)) | (~is_leftward & if_rightward);
            // A jump to its own square is no jump. It is sent to square 0, which is cleared below.
            from[i] = (uint32_t)(square & -(int32_t)(square != number));
            to[i] = (uint32_t)number;
        }
    }
    // Each pass stores two jumps that are far apart. Neighbouring jumps often share a word of the
    // set, and the second store would have to wait for the first.
    uint64_t *const jumps = board->jumps;
    uint32_t *const jump_to = board->jump_to;
    for (size_t i = 0, other = count / 2; other < count; i++, other++) {
        jump_to[from[i]] = to[i];
        snl_set_add(jumps, from[i]);
        jump_to[from[other]] = to[other];
        snl_set_add(jumps, from[other]);
    }
    snl_set_remove(jumps, 0);
    int32_t any_out_of_range = 0;
    int32_t all_later_digits = 0;
    for (size_t lane = 0; lane < SNL_BATCH_LANES; lane++) {
        any_out_of_range |= out_of_range[lane];
        all_later_digits += later_digits[lane];
    }
    batch->total += count;
    batch->total_digits += count + (size_t)all_later_digits;
    return any_out_of_range >= 0;
}

// Puts the batch's jumps on the board. Their cells must all be within the board. Returns false if a
// jump does not lead to a square. `total_digits` is counted from each number's value, so it leaves
// out a leading zero.
SNL_SPECIALISED bool snl_put_batch(snl_batch *batch, snl_board *board) {
    return batch->has_long_numbers ? snl_put_numbers(batch, true, board)
                                   : snl_put_numbers(batch, false, board);
}

#endif
