// Jumps that the scanner has found but not yet parsed. Handling many at once takes no branch that
// depends on the data, in plain C that a compiler turns into vector code.
#ifndef SNL_SCAN_BATCH_H
#define SNL_SCAN_BATCH_H

#include "game/board.h"

// A batch is placed once it holds SNL_BATCH jumps. One more window adds at most 64.
enum { SNL_BATCH = 192, SNL_BATCH_LANES = 8, SNL_BATCH_ROOM = SNL_BATCH + 64 + SNL_BATCH_LANES };

// Boards this small have no number of more than four digits.
enum { SNL_SHORT_NUMBERS = 9999 };

typedef struct snl_batch {
    uint32_t cells[SNL_BATCH_ROOM];       // counted from 1 in the order of the text
    uint32_t last_four[SNL_BATCH_ROOM];   // bytes of the cell, from snl_four_bytes
    uint32_t four_before[SNL_BATCH_ROOM]; // those; only for long numbers
} snl_batch;

// The top bit of each of four bytes up to the last one that is not a digit.
SNL_SPECIALISED uint32_t snl_before_digits(uint32_t bytes) {
    bytes ^= 0x30303030;
    uint32_t others = ((bytes + 0x76767676) | bytes) & 0x80808080;
    others |= others >> 8;
    return others | others >> 16;
}

// The value of the digits that four bytes end with.
SNL_SPECIALISED int32_t snl_trailing_number(uint32_t bytes) {
    const uint32_t others = snl_before_digits(bytes);
    const uint32_t digits = bytes & 0x0F0F0F0F & ~(others - (others >> 7));
    const uint32_t pairs = (digits * 10 + (digits >> 8)) & 0x00FF00FF;
    return (int32_t)(pairs * (100 << 16 | 1) >> 16);
}

// Puts the first `count` jumps, all in cells of the board, on the board. Returns how many digits
// their numbers need, or 0 if one of them is not a square.
SNL_SPECIALISED size_t snl_place_batch(snl_batch *batch, size_t count, bool long_numbers,
                                       snl_board *board) {
    const int32_t side = (int32_t)board->columns;
    const int32_t last = (int32_t)board->squares;
    const double per_row = 1.0 / side;
    const size_t padded = (count + SNL_BATCH_LANES - 1) / SNL_BATCH_LANES * SNL_BATCH_LANES;
    for (size_t i = 0; i < SNL_BATCH_LANES; i++) {
        batch->cells[count + i] = 1;
        batch->last_four[count + i] = (uint32_t)'1' << 24;
        batch->four_before[count + i] = 0;
    }
    uint32_t from[SNL_BATCH_ROOM];
    uint32_t to[SNL_BATCH_ROOM];
    int32_t out_of_range = 0;
    int32_t later_digits = 0;
    for (size_t i = 0; i < padded; i++) {
        int32_t number = snl_trailing_number(batch->last_four[i]);
        if (long_numbers) {
            const int32_t thousands = snl_trailing_number(batch->four_before[i]);
            number += snl_before_digits(batch->last_four[i]) ? 0 : 10000 * thousands;
            later_digits +=
                (number > 9999) + (number > 99999) + (number > 999999) + (number > 9999999);
        }
        later_digits += (number > 9) + (number > 99) + (number > 999);
        out_of_range |= (number - 1) | (last - number);
        const int32_t cells_after = last - (int32_t)batch->cells[i];
        const int32_t rows_below = (int32_t)((cells_after + 0.5) * per_row);
        const int32_t if_left_to_right = (2 * rows_below + 1) * side - cells_after;
        from[i] = (uint32_t)(rows_below & 1 ? cells_after + 1 : if_left_to_right);
        to[i] = (uint32_t)number;
    }
    // Two distant jumps at a time: neighbours would each wait for the same word of the set.
    for (size_t i = 0, other = count / 2; other < count; i++, other++) {
        snl_board_add_jump(board, from[i], to[i]);
        snl_board_add_jump(board, from[other], to[other]);
    }
    return out_of_range < 0 ? 0 : count + (size_t)later_digits;
}

#endif
