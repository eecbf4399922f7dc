// The solver's SQL functions, which need only src/core/. docs/reference.md says what each answers.
#ifndef SNL_SQLITE_CORE_FUNCTIONS_H
#define SNL_SQLITE_CORE_FUNCTIONS_H

#include "sqlite/module.h"

extern const snl_scalar snl_min_moves_scalar;
extern const snl_table snl_path_table, snl_play_table;
extern const snl_scalar snl_valid_scalar, snl_error_scalar;
extern const snl_scalar snl_json_scalar, snl_grid_scalar;

// The module that has all the functions above, and snl_version.
extern const snl_module snl_core_module;

#endif
