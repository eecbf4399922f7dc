// The SQL functions. Each is in the file of its name, or of a close relative's.
// docs/reference.md says what each answers.
#ifndef SNL_SQLITE_FUNCTIONS_H
#define SNL_SQLITE_FUNCTIONS_H

#include "sqlite/results.h"
#include "sqlite/scalar.h"
#include "sqlite/table.h"

extern const snl_scalar snl_min_moves_scalar;
extern const snl_scalar snl_valid_scalar, snl_error_scalar, snl_warning_scalar;
extern const snl_scalar snl_judge_scalar;
extern const snl_scalar snl_json_scalar, snl_grid_scalar;
extern const snl_scalar snl_random_scalar;
extern const snl_scalar snl_svg_scalar, snl_text_scalar;
extern const snl_scalar snl_csv_safe_scalar;

extern const snl_table snl_path_table, snl_play_table;
extern const snl_table snl_stats_table;
extern const snl_table snl_distribution_table;
extern const snl_table snl_positions_table;
extern const snl_table snl_squares_table;
extern const snl_table snl_jumps_table;
extern const snl_table snl_game_table, snl_seats_table, snl_rounds_table;
extern const snl_table snl_import_table;

#endif
