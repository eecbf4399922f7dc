#include "core/players_trial.h"

#include "testing.h"

static const char *kept_in(snl_call *call, const char *text) {
    return (const char *)exact_copy(text, strlen(text) + 1, call).bytes;
}

void begin_trial(trial *made, char *board, const char *players) {
    made->call = heap_call();
    made->board = kept_in(&made->call, board);
    made->players = kept_in(&made->call, players);
    free(board);
    made->match =
        open_match(made->board, exact_copy(players, strlen(players), &made->call), &made->call);
    if (!made->match) {
        fail_msg("%s\n%s\n%s", made->board, players, made->call.refusal.text);
    }
}

void end_trial(trial *made) {
    snl_call_end(&made->call);
}

double trial_figure(trial *made, snl_match_figure figure) {
    double value = 0;
    if (!snl_match_find(made->match, figure, &value)) {
        fail_msg("%s\n%s\n%s", made->board, made->players, made->call.refusal.text);
    }
    return value;
}

const snl_solos *solos_of(const trial *made) {
    return &made->match->race.solos;
}

char *tightrope(int32_t steps, bool is_lost) {
    game board = game_create(4 + 2 * steps);
    board.start = 4;
    strcpy(board.die, "2");
    for (int32_t square = 2; square < board.squares; square++) {
        board.jump[square] = square < 4 || (square % 2 && is_lost) ? 1 : square % 2 ? 4 : square;
    }
    char *text = game_as_jump_list(&board);
    game_free(&board);
    return text;
}
