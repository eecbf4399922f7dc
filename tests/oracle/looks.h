// How a board looks, measured by exact geometry.
#ifndef SNL_TESTS_ORACLE_LOOKS_H
#define SNL_TESTS_ORACLE_LOOKS_H

#include "oracle/game.h"

// Totals over many boards.
typedef struct faults {
    int32_t crossings, covered_ends;
    int32_t puny;     // jumps that are one square long
    int32_t lopsided; // times that over three quarters of a kind have their middle in one half
    int32_t uniform;  // times that a kind's longest spans under twice the rows of its shortest
} faults;

// The board's rows must be full.
void count_faults(const game *board, int32_t columns, faults *found);

// Whether some jump is drawn across the square.
bool is_drawn_over(const game *board, int32_t columns, int32_t square);

// Whether the jump from `from` is all that is promised of a tidy one. It goes at most two columns
// sideways for each row, and touches neither another jump nor the first or last square.
bool is_tidy_jump(const game *board, int32_t columns, int32_t from);

#endif
