// A game opened for its chance figures, and what the tests of those figures share.
#ifndef SNL_TESTS_CORE_SUBJECT_H
#define SNL_TESTS_CORE_SUBJECT_H

#include "chance/percentile.h"
#include "oracle/compare.h"

typedef struct subject {
    snl_call call;
    snl_board board;
    snl_chance chance;
} subject;

// The caller ends `call`.
void open_subject(subject *it, const game *example);

double figure_of(subject *it, bool (*compute)(snl_chance *, double *));
void begin_percentiles(subject *it, snl_percentiles *percentiles);
int32_t percentile_of(subject *it, double fraction);

// With a coin, and a snake to `tail` on every second square from `first` on, each of `gates` moves
// in a row must be a 2. The move from the last gate finishes.
game gauntlet(int32_t first, int32_t gates, int32_t tail);

#endif
