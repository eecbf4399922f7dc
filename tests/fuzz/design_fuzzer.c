// libFuzzer's entry point for snl_design. An input is two bytes that choose a seeded board to tune,
// or none, and then the brief. What is designed must keep every promise, by the oracle.
#include "core/format/write.h"
#include "design/design.h"
#include "fuzz/require.h"
#include "oracle/compare_players.h"
#include "oracle/order.h"

enum { HEADER_SIZE = 2, MOST_POLLS = 40 };

// A search may rightly take seconds, so most are stopped, which tests that as well.
static snl_halt stop_in_the_end(void *polls) {
    return ++*(int32_t *)polls > MOST_POLLS ? SNL_INTERRUPTED : SNL_RUNNING;
}

// On a large board the oracle knows no rules about turns, so the target is not checked there.
static order order_of(const snl_brief *brief) {
    const snl_board *board = &brief->board;
    const bool is_small = board->squares <= PARTY_MOST_SQUARES;
    order made = {.board = game_create((int32_t)board->squares),
                  .is_tuning = brief->is_tuning,
                  .columns = (int32_t)board->columns,
                  .snakes = brief->is_tuning ? 0 : (int32_t)brief->snakes,
                  .ladders = brief->is_tuning ? 0 : (int32_t)brief->ladders,
                  .party = is_small ? party_of(&brief->players) : (party){.count = 1},
                  .target = is_small ? brief->target : 0,
                  .in_turns = brief->figure == SNL_MATCH_MEAN_TURNS};
    made.board.start = (int32_t)board->start;
    made.board.overshoot = (game_overshoot)board->overshoot;
    made.board.chain = board->chain;
    memset(made.board.ways, 0, sizeof made.board.ways);
    for (uint32_t i = 0; i < board->die->count; i++) {
        made.board.ways[board->die->rolls[i]] = (int32_t)board->die->weights[i];
    }
    for (uint32_t square = 0; square <= board->squares; square++) {
        made.board.jump[square] = (int32_t)snl_board_jump_from(board, square);
        made.free[square] = snl_set_has(brief->free, square);
    }
    return made;
}

static bool design_and_check(snl_brief *brief, snl_call *call) {
    order wanted = order_of(brief);
    snl_buffer text = {.call = call};
    const bool is_designed = snl_design_board(brief, call);
    if (is_designed) {
        snl_write_jump_list(&brief->board, &text);
        snl_buffer_add(&text, "", 1);
    }
    if (is_designed && !call->halt) {
        game result = order_result(&wanted, text.data);
        const char *fault = order_fault(&wanted, &result);
        require(!fault, fault);
        game_free(&result);
    }
    game_free(&wanted.board);
    return is_designed;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const snl_host host = {.allocator = {.resize = realloc, .release = free},
                                  .poll = stop_in_the_end};
    if (size < HEADER_SIZE) {
        return 0;
    }
    order example = order_example(bytes[0] + 256 * bytes[1]);
    char *board_text = order_as_board(&example);
    int32_t polls = 0;
    snl_call call;
    snl_call_begin(&call, &host, &polls, NULL, 0);
    const snl_bytes text = exact_blob(bytes + HEADER_SIZE, size - HEADER_SIZE, &call);
    const snl_bytes board =
        exact_copy(board_text ? board_text : "", board_text ? strlen(board_text) : 0, &call);
    snl_brief brief;
    if (!snl_read_brief(text, board_text ? &board : NULL, &brief, &call) ||
        !design_and_check(&brief, &call)) {
        require(call.halt || is_tidy_message(call.refusal.text), "a refusal must be one tidy line");
    }
    snl_call_end(&call);
    free(board_text);
    game_free(&example.board);
    return 0;
}
