// The functions that say what is wrong with a board, and so do not raise for a bad one.
#include "sqlite/valid.h"

#include "format/read.h"
#include "search/trap.h"
#include "sqlite/functions.h"

static bool answer_valid(snl_evaluation *it) {
    snl_board board;
    sqlite3_result_int(it->context, snl_board_argument(it, &board));
    return true;
}

// SELECT snl_valid('[[-1,0],[-1,-1]]')  -->  0
const snl_scalar snl_valid_scalar = {
    .name = "snl_valid", .least = 1, .most = 2, .rules_at = 1, .answer = answer_valid};

static bool answer_error(snl_evaluation *it) {
    snl_board board;
    if (!snl_board_argument(it, &board) && !it->call.halt) {
        sqlite3_result_text(it->context, it->call.refusal.text, -1, SQLITE_TRANSIENT);
    }
    return true;
}

// SELECT snl_error('[[-1,0],[-1,-1]]')  -->  '$[0][1]: 0 is not a square; ...'
const snl_scalar snl_error_scalar = {
    .name = "snl_error", .least = 1, .most = 2, .rules_at = 1, .answer = answer_error};

bool snl_result_warning(sqlite3_context *context, const snl_board *board, const snl_doubts *doubts,
                        snl_call *call) {
    int32_t trap = 0;
    if (!snl_lowest_trap(board, call, &trap)) {
        return false;
    }
    const snl_message warning = snl_warning_of(doubts, trap);
    if (warning.text[0]) {
        sqlite3_result_text(context, warning.text, -1, SQLITE_TRANSIENT);
    }
    return true;
}

static bool answer_warning(snl_evaluation *it) {
    const snl_rules *rules = snl_rules_argument(it);
    snl_bytes json;
    snl_board board;
    snl_doubts doubts = {.ignored_keys = 0};
    const bool is_valid = rules && snl_decode_json(it->arguments[0], "", &json, &it->call) &&
                          snl_read_board_with_doubts(json, rules, &board, &doubts, &it->call);
    return !is_valid || snl_result_warning(it->context, &board, &doubts, &it->call);
}

// SELECT snl_warning('{"squares":9,"jumps":[],"overshot":"win"}')  -->  'ignored "overshot"'
const snl_scalar snl_warning_scalar = {
    .name = "snl_warning", .least = 1, .most = 2, .rules_at = 1, .answer = answer_warning};
