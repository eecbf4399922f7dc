// Reads somebody's answer to "what is the shortest game?" from text.
#ifndef SNL_JUDGE_ANSWER_H
#define SNL_JUDGE_ANSWER_H

#include "core/game/replay.h"

typedef enum snl_answer_kind {
    SNL_ANSWER_UNREADABLE,
    SNL_ANSWER_NUMBER,
    SNL_ANSWER_ROLLS,
    SNL_ANSWER_BAD_ROLLS, // an array that holds something that the die cannot give
} snl_answer_kind;

typedef struct snl_answer {
    snl_answer_kind kind;
    int64_t number;
    snl_rolls rolls;
} snl_answer;

// Any text is some kind of answer, so this fails only if the call halts.
bool snl_read_answer(snl_bytes text, const snl_die *die, snl_answer *answer, snl_call *call);

#endif
