// snl_valid and snl_error. They report a bad board as their result, and do not raise an error.
#include "sqlite/core/functions.h"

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
    return snl_board_argument(it, &board) || snl_result_refusal(it->context, &it->call);
}

// SELECT snl_error('[[-1,0],[-1,-1]]')  -->  '$[0][1]: 0 is not a square; ...'
const snl_scalar snl_error_scalar = {
    .name = "snl_error", .least = 1, .most = 2, .rules_at = 1, .answer = answer_error};
