// Judging an answer to "what is the shortest game?".
#ifndef SNL_JUDGE_VERDICT_H
#define SNL_JUDGE_VERDICT_H

#include "judge/answer.h"

// The first thing that is wrong with the answer, in the words of docs/reference.md, or "correct".
// NULL if the call halts.
const char *snl_verdict(const snl_board *board, const snl_answer *answer, snl_call *call);

#endif
