#include "design/trial.h"

#include "core/search/backward.h"
#include "core/search/trap.h"

// A little under 1%, so that rounding in a user's own check cannot take a mean outside that.
static const double target_tolerance = 0.01 - 1e-8;

bool snl_lay_jumps(snl_brief *brief, const snl_jump *jumps, snl_call *call) {
    snl_board *board = &brief->board;
    memset(board->jumps, 0, snl_board_words(board) * sizeof *board->jumps);
    for (uint32_t i = 0; i < brief->snakes + brief->ladders; i++) {
        snl_board_add_jump(board, jumps[i].from, jumps[i].to);
    }
    // A jump that has moved touches no other, so it can make no cycle.
    return !board->chain || snl_board_chain_jumps(board, call);
}

// A square whose jump leads to a trap is counted too, so that moving that jump shows as progress.
static void count_traps(const snl_board *board, snl_call *call, snl_trial *trial) {
    uint64_t *can_finish = snl_board_empty_set(board, call);
    trial->traps = 1; // for a trap that comes from the rules about turns
    if (!can_finish) {
        return;
    }
    snl_set_add(can_finish, board->squares);
    snl_add_squares_leading_to(board, can_finish, call);
    for (uint32_t square = 1; square < board->squares; square++) {
        if (!snl_set_has(can_finish, snl_after_jumps(board, square))) {
            trial->traps++;
            trial->highest_trap = snl_set_has(board->jumps, square) ? trial->highest_trap : square;
        }
    }
}

// The board's own test for traps is quick, but it knows nothing of where the players stand or how
// they take turns.
static bool is_sure_for_all(snl_match *match) {
    const snl_board *board = match->players.board;
    int32_t trap = 0;
    bool is_sure = false;
    if (!snl_lowest_trap(board, match->call, &trap) || trap != SNL_UNREACHABLE ||
        !snl_match_can_be_won(match, &is_sure) || !is_sure) {
        return false;
    }
    if (match->players.squares[0] != board->squares && snl_match_open_race(match)) {
        for (uint32_t seat = 0; seat < match->players.count; seat++) {
            is_sure &= match->race.solos.seats[seat].is_sure;
        }
    }
    return is_sure;
}

static void play_trial(const snl_brief *brief, double target, snl_call *call, snl_trial *trial) {
    snl_match match = {.players = brief->players, .call = call};
    if (!is_sure_for_all(&match)) {
        count_traps(&brief->board, call, trial);
        trial->miss = SNL_TOO_LONG * (1.0 + trial->traps);
    } else if (target > 0) {
        if (!snl_match_find(&match, brief->figure, &trial->mean)) {
            trial->mean = SNL_TOO_LONG;
        }
        if (fabs(trial->mean - target) > target_tolerance * target) {
            trial->miss = fmax(trial->mean / target, target / trial->mean);
        }
    }
}

bool snl_try_jumps(snl_brief *brief, const snl_jump *jumps, double target, snl_call *call,
                   snl_trial *trial) {
    const snl_mark before = snl_mark_now(call);
    *trial = (snl_trial){.traps = 0};
    if (snl_lay_jumps(brief, jumps, call)) {
        play_trial(brief, target, call, trial);
    }
    snl_rewind(call, before);
    return !call->halt;
}
