// The SQL functions, by the file that has them. docs/reference.md says what each answers.
#ifndef SNL_SQLITE_FUNCTIONS_H
#define SNL_SQLITE_FUNCTIONS_H

#include "sqlite/scalar.h"
#include "sqlite/table.h"

// solve.c
bool snl_answer_min_moves(snl_call *call);
bool snl_answer_valid(snl_call *call);
bool snl_answer_error(snl_call *call);

// make.c
bool snl_answer_json(snl_call *call);
bool snl_answer_grid(snl_call *call);
bool snl_answer_random(snl_call *call);

// moves.c
extern const snl_table snl_path_table, snl_play_table;

// pictures.c
bool snl_answer_svg(snl_call *call);
bool snl_answer_text(snl_call *call);

// stats.c, lengths.c, squares.c and jumps.c
extern const snl_table snl_stats_table, snl_distribution_table, snl_squares_table, snl_jumps_table;

#endif
