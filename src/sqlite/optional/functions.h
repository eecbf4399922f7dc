// The SQL functions that `make core` leaves out. Each line below declares the functions of one file
// in this folder. docs/reference.md says what each answers.
#ifndef SNL_SQLITE_OPTIONAL_FUNCTIONS_H
#define SNL_SQLITE_OPTIONAL_FUNCTIONS_H

#include "sqlite/module.h"

extern const snl_scalar snl_warning_scalar;
extern const snl_scalar snl_judge_scalar;
extern const snl_table snl_stats_table;
extern const snl_table snl_distribution_table;
extern const snl_table snl_positions_table;
extern const snl_table snl_squares_table;
extern const snl_table snl_jumps_table;
extern const snl_table snl_game_table, snl_seats_table, snl_rounds_table;
extern const snl_scalar snl_svg_scalar, snl_text_scalar;
extern const snl_table snl_import_table;
extern const snl_scalar snl_random_scalar;
extern const snl_scalar snl_design_scalar;
extern const snl_scalar snl_csv_safe_scalar;

// Sets the result to the text of `warning`, followed by a note of the board's lowest trap if it has
// one. snl_warning, snl_stats and snl_import all end their warnings in this way.
bool snl_result_warning(sqlite3_context *context, const snl_board *board, snl_buffer *warning);

#endif
