#include "sqlite/optional/functions.h"

#include "judge/verdict.h"

// A REAL is not read from its text, because SQLite may round that text to a whole number.
static bool decode_answer(sqlite3_value *value, const snl_die *die, snl_answer *answer,
                          snl_call *call) {
    const int type = sqlite3_value_type(value);
    if (type == SQLITE_INTEGER || type == SQLITE_FLOAT) {
        const bool is_whole = snl_decode_integer(value, "answer", &answer->number, call);
        answer->kind = is_whole ? SNL_ANSWER_NUMBER : SNL_ANSWER_UNREADABLE;
        return !call->halt;
    }
    snl_bytes text;
    return snl_decode_bytes(value, &text, call) && snl_read_answer(text, die, answer, call);
}

static bool answer_judge(snl_evaluation *it) {
    snl_board board;
    snl_answer answer;
    if (!snl_board_argument(it, &board) ||
        !decode_answer(it->arguments[1], board.die, &answer, &it->call)) {
        return false;
    }
    const char *verdict = snl_verdict(&board, &answer, &it->call);
    sqlite3_result_text(it->context, verdict, -1, SQLITE_STATIC);
    return verdict != NULL;
}

// SELECT snl_judge('{"squares":20,"jumps":[[3,15]]}', '[2,4,1]')  -->  'not shortest'
const snl_scalar snl_judge_scalar = {
    .name = "snl_judge", .least = 2, .most = 3, .rules_at = 2, .answer = answer_judge};
