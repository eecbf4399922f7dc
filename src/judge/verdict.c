#include "judge/verdict.h"

#include "core/search/forward.h"

static const char *verdict_on_length(const snl_board *board, int64_t moves, const char *if_wrong,
                                     snl_call *call) {
    int32_t fewest = 0;
    if (!snl_fewest_moves(board, call, &fewest)) {
        return NULL;
    }
    return moves == fewest ? "correct" : if_wrong;
}

static const char *verdict_on_rolls(const snl_board *board, snl_rolls rolls, snl_call *call) {
    snl_replay game;
    if (!snl_replay_rolls(&game, board, rolls, call)) {
        return NULL;
    }
    if (!snl_replay_is_over(&game)) {
        return "unfinished";
    }
    if (game.moves < rolls.count) {
        return "extra rolls";
    }
    return verdict_on_length(board, game.moves, "not shortest", call);
}

const char *snl_verdict(const snl_board *board, const snl_answer *answer, snl_call *call) {
    switch (answer->kind) {
    case SNL_ANSWER_NUMBER:
        return verdict_on_length(board, answer->number, "wrong number", call);
    case SNL_ANSWER_ROLLS:
        return verdict_on_rolls(board, answer->rolls, call);
    case SNL_ANSWER_BAD_ROLLS:
        return "bad roll";
    default:
        return "unreadable";
    }
}
