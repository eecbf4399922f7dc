// snl_warning: what a user may want to know about a board that is valid.
#include "sqlite/optional/functions.h"

#include "core/format/read.h"
#include "core/search/trap.h"

bool snl_result_warning(sqlite3_context *context, const snl_board *board, snl_buffer *warning) {
    int32_t trap = 0;
    if (!snl_lowest_trap(board, warning->call, &trap)) {
        return false;
    }
    if (trap >= 0) {
        snl_buffer_print(warning, "%ssome games never end: square %d is a trap",
                         warning->size ? "; " : "", trap);
    }
    return snl_result_text(context, warning);
}

static bool answer_warning(snl_evaluation *it) {
    const snl_rules *rules = snl_rules_argument(it);
    snl_bytes json;
    snl_board board;
    snl_warnings warnings = {.has_any = false};
    const bool is_valid = rules && snl_decode_json(it->arguments[0], "", &json, &it->call) &&
                          snl_read_board_with_warnings(json, rules, &board, &warnings, &it->call);
    snl_buffer warning = {.call = &it->call};
    snl_write_warnings(&warnings, &warning);
    return !is_valid || snl_result_warning(it->context, &board, &warning);
}

// SELECT snl_warning('{"squares":9,"jumps":[],"overshot":"win"}')  -->  'ignored "overshot"'
const snl_scalar snl_warning_scalar = {
    .name = "snl_warning", .least = 1, .most = 2, .rules_at = 1, .answer = answer_warning};
