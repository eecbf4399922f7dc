#include "sqlite/core/functions.h"

#include "snl.h"

static bool answer_version(snl_evaluation *it) {
    sqlite3_result_text(it->context, SNL_VERSION, -1, SQLITE_STATIC);
    return true;
}

// SELECT snl_version()
static const snl_scalar version_scalar = {
    .name = "snl_version", .varies_by_release = true, .answer = answer_version};

const snl_module snl_core_module = {
    .scalars = {&snl_min_moves_scalar, &snl_valid_scalar, &snl_error_scalar, &snl_json_scalar,
                &snl_grid_scalar, &version_scalar},
    .tables = {&snl_path_table, &snl_play_table},
};
