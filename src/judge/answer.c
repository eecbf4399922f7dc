#include "judge/answer.h"

#include "core/format/read.h"
#include "core/json/cursor.h"

// All the syntax is checked before any roll is, so that "[7," is unreadable, not a bad roll.
static snl_answer answer_in(snl_bytes text, const snl_die *die, snl_call *call) {
    snl_cursor json = snl_json_open(text, "", call);
    snl_answer answer = {.kind = SNL_ANSWER_UNREADABLE};
    snl_value value;
    if (!snl_json_value(&json, &value) || !snl_json_finish(&json)) {
        return answer;
    }
    if (value.kind == SNL_JSON_ARRAY) {
        answer.kind = snl_read_rolls(text, die, &answer.rolls, call) ? SNL_ANSWER_ROLLS
                                                                     : SNL_ANSWER_BAD_ROLLS;
    } else if (value.whole != SNL_NOT_WHOLE) {
        answer.kind = SNL_ANSWER_NUMBER;
        answer.number = value.whole;
    }
    return answer;
}

bool snl_read_answer(snl_bytes text, const snl_die *die, snl_answer *answer, snl_call *call) {
    *answer = answer_in(text, die, call);
    return !call->halt;
}
