// libFuzzer's entry point for several players. An input is two bytes that choose a seeded game, and
// then the `players` argument. What is accepted must give the naive oracle's figures.
#include "oracle/compare_players.h"

#include <stdlib.h>

enum { HEADER_SIZE = 2, MOST_SQUARES = 20 };

static void stop_if(const char *fault, const char *board) {
    if (fault) {
        fprintf(stderr, "%s is wrong on %s\n", fault, board);
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size < HEADER_SIZE) {
        return 0;
    }
    game board = game_example(bytes[0] + 256 * bytes[1], MOST_SQUARES);
    char *board_text = game_as_jump_list(&board);
    snl_call call = heap_call();
    const snl_bytes argument = exact_blob(bytes + HEADER_SIZE, size - HEADER_SIZE, &call);
    snl_match *match = open_match(board_text, argument, &call);
    if (match) {
        const party players = party_of(&match->players);
        party_figures wanted;
        if (party_solve(&board, &players, &wanted)) {
            stop_if(match_fault(match, &wanted), board_text);
        }
    } else {
        stop_if(is_tidy_message(call.refusal.text) ? NULL : call.refusal.text, board_text);
    }
    snl_call_end(&call);
    free(board_text);
    game_free(&board);
    return 0;
}
