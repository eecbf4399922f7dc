// The entry point of the whole library: the solver, and every module that is built on it. Each
// module but the last has the name of its folder in src/.
#include "sqlite/core/functions.h"
#include "sqlite/optional/functions.h"

#include "snl.h"

static const snl_module chance_module = {.tables = {&snl_stats_table, &snl_distribution_table,
                                                    &snl_positions_table, &snl_squares_table,
                                                    &snl_jumps_table}};
static const snl_module players_module = {
    .tables = {&snl_game_table, &snl_seats_table, &snl_rounds_table}};
static const snl_module draw_module = {.scalars = {&snl_svg_scalar, &snl_text_scalar}};
static const snl_module import_module = {.tables = {&snl_import_table}};
static const snl_module design_module = {.scalars = {&snl_random_scalar, &snl_design_scalar}};
static const snl_module judge_module = {.scalars = {&snl_judge_scalar}};
static const snl_module reports_module = {.scalars = {&snl_warning_scalar, &snl_csv_safe_scalar}};

int sqlite3_snl_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    static const snl_module *const modules[] = {&snl_core_module, &chance_module,  &players_module,
                                                &draw_module,     &import_module,  &design_module,
                                                &judge_module,    &reports_module, NULL};
    return snl_load_modules(modules, db, error, api);
}
