// A call's memory, buffers and interruption.
#include "testing.h"

#include "core/format/write.h"
#include "core/search/backward.h"
#include "core/search/forward.h"
#include "core/search/games.h"
#include "core/search/trap.h"
#include "design/random.h"
#include "oracle/compare.h"
#include "oracle/jsonb.h"

TEST(a_buffer_prints_whatever_printf_does) {
    snl_call call = heap_call();
    snl_buffer out = {.call = &call};
#define VALUES                                                                                     \
    "%s%d %u %5d%% %lld %c %-3s|%x %.2s %u", "a", INT32_MIN, UINT32_MAX, 42, -(1LL << 40), 'z',    \
        "b", 255U, "cde", 7U
    snl_buffer_print(&out, VALUES);
    snl_buffer_print(&out, "%2000d", 1);
    assert_int_equal(out.size, strlen(FORMAT(VALUES)) + 2000);
    assert_memory_equal(out.data, FORMAT(VALUES), out.size - 2000);
    snl_call_end(&call);
}

TEST(storage_is_used_first_and_is_poisoned_outside_its_pieces) {
    _Alignas(SNL_ARENA_ALIGNMENT) uint8_t storage[64];
    snl_call call = heap_call();
    snl_call_begin(&call, call.host, NULL, storage, sizeof storage);
    const snl_mark empty = snl_mark_now(&call);
    assert_ptr_equal(snl_take(&call, 16, 1), storage);
    assert_null(call.arena.now.newest_block);
    assert_non_null(snl_take(&call, 32, 1));
    assert_non_null(call.arena.now.newest_block);
#ifdef SNL_HAVE_ASAN
    assert_false(__asan_address_is_poisoned(storage + 15));
    assert_true(__asan_address_is_poisoned(storage + 16));
#endif
    snl_rewind(&call, empty);
    assert_null(call.arena.now.newest_block);
#ifdef SNL_HAVE_ASAN
    assert_true(__asan_address_is_poisoned(storage));
#endif
    snl_call_end(&call);
    memset(storage, 0, sizeof storage);
}

// The handle counts down to the poll that finds an interrupt.
static snl_halt interrupt_at_zero(void *handle) {
    return --*(int32_t *)handle > 0 ? SNL_RUNNING : SNL_INTERRUPTED;
}

static const snl_host interrupting_host = {.allocator = {.resize = realloc, .release = free},
                                           .poll = interrupt_at_zero};

typedef enum job {
    READ,
    READ_JSONB,
    READ_PLAINLY,
    FEWEST,
    PATH,
    COUNT_GAMES,
    TO_FINISH,
    FROM_START,
    TRAP,
    REPLAY,
    WRITE_LIST,
    WRITE_GRID,
    RANDOM,
    JOBS
} job;

typedef struct subject {
    char *text;
    blob binary;
    snl_board board;
    snl_rolls ones;
} subject;

static bool run_job(job which, const subject *it, snl_call *call) {
    const snl_bytes text = {.bytes = (void *)it->text, .size = strlen(it->text)};
    const snl_bytes binary = {
        .bytes = (void *)it->binary.bytes, .size = it->binary.size, .is_blob = true};
    snl_board board;
    int32_t moves = 0;
    double count = 0;
    snl_replay replay;
    snl_buffer out = {.call = call};
    call->barred = which == READ_PLAINLY ? UINT32_MAX : 0;
    switch (which) {
    case FEWEST:
        return snl_fewest_moves(&it->board, call, &moves);
    case PATH:
        return snl_shortest_game(&it->board, call, &replay);
    case COUNT_GAMES:
        return snl_count_shortest_games(&it->board, call, &count);
    case TO_FINISH:
        return snl_moves_to_finish(&it->board, call);
    case FROM_START:
        return snl_moves_from_start(&it->board, call);
    case TRAP:
        return snl_lowest_trap(&it->board, call, &moves);
    case REPLAY:
        return snl_replay_rolls(&replay, &it->board, it->ones, call);
    case WRITE_LIST:
        snl_write_jump_list(&it->board, &out);
        return !call->halt;
    case WRITE_GRID:
        return snl_write_grid(&it->board, &out) && !call->halt;
    case RANDOM:
        return snl_random_board((snl_recipe){.side = 30, .snakes = 99, .ladders = 99}, &board,
                                call);
    default:
        return snl_read_board(which == READ_JSONB ? binary : text, &snl_no_rules, &board, call);
    }
}

// Brings the first poll on by ever fewer steps, so that it falls in each of the job's loops in
// turn. Returns how many steps the job reports, roughly.
static int64_t interrupt_everywhere(job which, const subject *it) {
    for (int64_t steps = 1;; steps += 1 + steps / 8) {
        int32_t polls_left = 1;
        snl_call call;
        snl_call_begin(&call, &interrupting_host, &polls_left, NULL, 0);
        call.steps_to_poll = steps;
        const bool finished = run_job(which, it, &call);
        snl_call_end(&call);
        assert_int_equal(call.halt, polls_left ? SNL_RUNNING : SNL_INTERRUPTED);
        assert_in_range(polls_left, 0, 1); // a halted call asks no more
        assert_int_equal(finished, polls_left);
        if (finished) {
            return steps;
        }
    }
}

TEST(every_long_loop_reports_its_work_and_stops_when_interrupted) {
    enum { SIDE = 80, SQUARES = SIDE * SIDE };
    static uint8_t ones[SQUARES];
    memset(ones, 1, sizeof ones);
    game example = game_create(SQUARES);
    for (int32_t square = 4; square < SQUARES - 9; square += 3) {
        example.jump[square] = square + 1;
    }
    for (int32_t form = 0; form < 3; form++) {
        example.chain = form == 2;
        snl_call call = heap_call();
        subject it = {.text = form ? game_as_jump_list(&example) : game_as_grid(&example, ","),
                      .ones = {.values = ones, .count = SQUARES}};
        it.binary = jsonb_of(it.text, NULL);
        assert_true(read_text(it.text, &it.board, &call));
        for (job which = READ; which < (form ? FEWEST : JOBS); which++) {
            assert_in_range(interrupt_everywhere(which, &it), SQUARES / 2, 500 * SQUARES);
        }
        snl_call_end(&call);
        free(it.binary.bytes);
        free(it.text);
    }
    game_free(&example);
}

static snl_halt count_poll(void *handle) {
    ++*(int64_t *)handle;
    return SNL_RUNNING;
}

static const snl_host counting_host = {.allocator = {.resize = realloc, .release = free},
                                       .poll = count_poll};

TEST(filling_a_large_array_can_be_interrupted) {
    enum { SIZE = 2 * SNL_STEPS_PER_POLL + 1 };
    int32_t polls_left = 3;
    snl_call call;
    snl_call_begin(&call, &interrupting_host, &polls_left, NULL, 0);
    const uint8_t *piece = snl_take_filled(&call, SIZE, 1, 7);
    assert_true(piece[0] == 7 && memcmp(piece, piece + 1, SIZE - 1) == 0);
    assert_int_equal(polls_left, 1);
    assert_null(snl_take_zeroed(&call, SIZE, 1));
    assert_int_equal(call.halt, SNL_INTERRUPTED);
    snl_call_end(&call);
}

TEST(a_few_long_strings_count_as_much_work) {
    text_builder text;
    text_begin(&text);
    fprintf(text.out, "{\"a\":\"%*s\",\"b\":\"%*s\",\"size\":9,\"jumps\":[]}", SNL_STEPS_PER_POLL,
            "", SNL_STEPS_PER_POLL, "");
    char *json = text_finish(&text);
    int64_t polls = 0;
    snl_call call;
    snl_board board;
    snl_call_begin(&call, &counting_host, &polls, NULL, 0);
    assert_true(read_text(json, &board, &call));
    assert_int_equal(polls, 2);
    snl_call_end(&call);
    free(json);
}

// Its one chain is walked twice, and each walk is long enough for a poll.
TEST(chaining_polls_on_both_walks_along_a_chain) {
    enum { LINKS = SNL_STEPS_PER_POLL / 32 };
    int64_t polls = 0;
    snl_call call;
    snl_board board;
    snl_call_begin(&call, &counting_host, &polls, NULL, 0);
    assert_true(snl_board_create(&board, LINKS + 1, 10, &call));
    for (uint32_t square = 1; square <= LINKS; square++) {
        snl_board_add_jump(&board, square, square + 1);
    }
    assert_true(snl_board_chain_jumps(&board, &call));
    assert_int_equal(polls, 2);
    assert_int_equal(snl_after_jumps(&board, 1), LINKS + 1);
    snl_call_end(&call);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buffer_prints_whatever_printf_does),
        cmocka_unit_test(storage_is_used_first_and_is_poisoned_outside_its_pieces),
        cmocka_unit_test(every_long_loop_reports_its_work_and_stops_when_interrupted),
        cmocka_unit_test(filling_a_large_array_can_be_interrupted),
        cmocka_unit_test(a_few_long_strings_count_as_much_work),
        cmocka_unit_test(chaining_polls_on_both_walks_along_a_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
