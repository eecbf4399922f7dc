#include "oracle/compare.h"

#include "core/base/utf8.h"
#include "core/format/grid.h"
#include "core/scan/kernels.h"
#include "core/scan/scan.h"
#include "core/search/backward.h"
#include "core/search/forward.h"
#include "core/search/games.h"
#include "oracle/naive.h"

#include <math.h>
#include <stdlib.h>

static snl_halt never_interrupted(void *handle) {
    (void)handle;
    return SNL_RUNNING;
}

snl_call heap_call(void) {
    static const snl_host heap = {.allocator = {.resize = realloc, .release = free},
                                  .poll = never_interrupted};
    snl_call call = {.refusal = {.text = ""}};
    snl_call_begin(&call, &heap, NULL, NULL, 0);
    return call;
}

snl_bytes exact_copy(const void *bytes, size_t size, snl_call *call) {
    uint8_t *copy = snl_take(call, size, 1);
    if (!copy) {
        abort();
    }
    return (snl_bytes){.bytes = memcpy(copy, bytes, size), .size = size};
}

bool read_text(const char *text, snl_board *board, snl_call *call) {
    return snl_read_board(exact_copy(text, strlen(text), call), &snl_no_rules, board, call);
}

static bool same_die(const snl_die *a, const snl_die *b) {
    bool same = a->count == b->count;
    for (uint32_t i = 0; same && i < a->count; i++) {
        same = a->rolls[i] == b->rolls[i] && a->weights[i] == b->weights[i];
    }
    return same;
}

bool same_board(const snl_board *a, const snl_board *b) {
    bool same = a->squares == b->squares && a->columns == b->columns && a->start == b->start &&
                a->overshoot == b->overshoot && a->chain == b->chain && same_die(a->die, b->die) &&
                memcmp(a->jumps, b->jumps, snl_board_words(a) * sizeof *a->jumps) == 0;
    for (uint32_t from = 0; same && (from = snl_board_next_jump(a, from));) {
        same = a->jump_to[from] == b->jump_to[from];
    }
    return same;
}

bool is_tidy_message(const char *message) {
    const uint8_t *at = (const uint8_t *)message;
    const uint8_t *end = at + strlen(message);
    bool tidy = at < end && end - at <= SNL_MAX_MESSAGE;
    while (at < end) {
        const uint32_t code = snl_utf8_next(&at, end);
        tidy &= code >= ' ' && code != SNL_NOT_UTF8;
    }
    return tidy;
}

snl_bytes exact_blob(const void *bytes, size_t size, snl_call *call) {
    snl_bytes copy = exact_copy(bytes, size, call);
    copy.is_blob = true;
    return copy;
}

const char *scanner_fault(const void *bytes, size_t size, bool *accepted) {
    snl_call call = heap_call();
    call.barred = SNL_FAST_SCANNER;
    const snl_cursor start = snl_json_open(exact_blob(bytes, size, &call), "", &call);
    const bool is_array = snl_json_kind(&start) == SNL_JSON_ARRAY;
    snl_cursor json = start;
    snl_board read;
    const bool valid = is_array && snl_read_grid(&json, &read);
    const bool is_all = valid && snl_json_finish(&json);
    const char *fault = NULL;
    *accepted = false;
    for (size_t i = 0; is_array && snl_usable_kernels()[i].name; i++) {
        const snl_kernels kernels = snl_usable_kernels()[i];
        snl_cursor scan = start;
        snl_board scanned;
        const bool took = snl_scan_grid_with(&kernels, &scan, &scanned);
        const bool took_all = took && snl_json_finish(&scan);
        if (i == 0) {
            *accepted = took_all;
        }
        if (took_all != *accepted || (took && !(valid && same_board(&scanned, &read) &&
                                                took_all == is_all && scan.at == json.at))) {
            fault = kernels.name;
        }
    }
    snl_call_end(&call);
    return fault;
}

const char *accelerator_fault(const void *bytes, size_t size, uint32_t *taken) {
    snl_call fast = heap_call();
    snl_call plain = heap_call();
    plain.barred = UINT32_MAX;
    const snl_bytes blob = exact_blob(bytes, size, &fast);
    snl_board boards[2];
    const bool valid = snl_read_board(blob, &snl_no_rules, &boards[0], &fast);
    const char *fault = NULL;
    if (valid != snl_read_board(blob, &snl_no_rules, &boards[1], &plain) || plain.taken) {
        fault = "validity";
    } else if (valid && !same_board(&boards[0], &boards[1])) {
        fault = "board";
    } else if (!valid && strcmp(fast.refusal.text, plain.refusal.text) != 0 &&
               !strstr(plain.refusal.text, "which is at most")) {
        fault = "message"; // but a square beyond every board may be refused as beyond this one
    } else if (!valid && !is_tidy_message(fast.refusal.text)) {
        fault = "form of the message";
    }
    *taken = valid ? fast.taken : 0;
    snl_call_end(&fast);
    snl_call_end(&plain);
    return fault;
}

static bool same_rolls(snl_replay replay, const naive_square *found, int32_t square) {
    bool same = (int32_t)replay.moves == (found[square].moves < 0 ? 0 : found[square].moves);
    for (uint32_t i = replay.moves; same && i-- > 0; square = found[square].previous) {
        same = replay.rolls[i] == found[square].roll;
    }
    return same;
}

// Checks all squares of a small board, and a few dozen of a large one.
static bool same_moves_to_finish(const int32_t *moves, const game *game) {
    bool same = moves != NULL;
    for (int32_t square = game->squares; same && square >= 0; square -= 1 + game->squares / 40) {
        naive_square *found = naive_search(game, square);
        same = moves[square] == found[game->squares].moves;
        free(found);
    }
    return same;
}

static const char *search_fault_barring(uint32_t barred, const snl_board *board, const game *game) {
    snl_call call = heap_call();
    call.barred = barred;
    naive_square *found = naive_search(game, game->start);
    const naive_square finish = found[game->squares];
    const char *fault = NULL;
    int32_t moves = 0;
    snl_replay replay;
    double count = 0;
    if (!snl_fewest_moves(board, &call, &moves) || moves != finish.moves) {
        fault = "fewest moves";
    } else if (!snl_shortest_game(board, &call, &replay) ||
               !same_rolls(replay, found, game->squares)) {
        fault = "shortest game";
    } else if (!snl_count_shortest_games(board, &call, &count) ||
               (count != finish.ways && (count < 0x1p53 || fabs(count / finish.ways - 1) > 1e-9))) {
        fault = "count of shortest games";
    } else if (!same_moves_to_finish(snl_moves_to_finish(board, &call), game)) {
        fault = "moves to finish";
    }
    const int32_t *from_start = snl_moves_from_start(board, &call);
    for (int32_t square = 0; !fault && square <= game->squares; square++) {
        fault = from_start[square] == found[square].moves ? NULL : "moves from start";
    }
    free(found);
    snl_call_end(&call);
    return fault;
}

const char *search_fault(const snl_board *board, const game *game) {
    const char *fault = search_fault_barring(0, board, game);
    return fault ? fault : search_fault_barring(UINT32_MAX, board, game);
}
