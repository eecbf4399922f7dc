// The chance figures report their work, so that they can be interrupted, and do none twice.
// They also stop cleanly wherever memory runs out.
#include "testing.h"

#include "chance/advance.h"
#include "chance/by_jump.h"
#include "chance/by_length.h"
#include "chance/by_square.h"
#include "chance/report.h"
#include "chance/totals.h"
#include "chance/variance.h"
#include "chance/visits.h"
#include "core/chance_halts.h"
#include "core/subject.h"

typedef struct watcher {
    int64_t polls;
    snl_halt answer;
} watcher;

static snl_halt count_poll(void *handle) {
    watcher *watch = handle;
    watch->polls++;
    return watch->answer;
}

// From now on, with a whole allowance of steps.
static void watch_call(snl_call *call, watcher *watch) {
    static const snl_host host = {.poll = count_poll}; // the arena has its allocator already
    call->host = &host;
    call->handle = watch;
    call->steps_to_poll = SNL_STEPS_PER_POLL;
}

// Starts the count again. A poll stands for at least its allowance.
static int64_t take_steps_spent(snl_call *call) {
    watcher *watch = call->handle;
    const int64_t steps = (watch->polls + 1) * SNL_STEPS_PER_POLL - call->steps_to_poll;
    watch->polls = 0;
    call->steps_to_poll = SNL_STEPS_PER_POLL;
    return steps;
}

#define assert_spends(it, action, least)                                                           \
    do {                                                                                           \
        assert_true(action);                                                                       \
        assert_in_range(take_steps_spent(&(it).call), least, INT64_MAX);                           \
    } while (0)

// Each bound counts the terms that the stage must add.
TEST(each_pass_over_the_squares_is_reported) {
    enum { SQUARES = 200000, TERMS = 6 * SQUARES };
    game example = game_create(SQUARES);
    example.jump[9] = 2;
    subject it;
    snl_occupancy occupancy;
    watcher watch = {.answer = SNL_RUNNING};
    open_subject(&it, &example);
    watch_call(&it.call, &watch);
    it.chance = (snl_chance){.call = NULL};
    assert_spends(it, snl_chance_open(&it.chance, &it.board, &it.call), SQUARES);
    assert_spends(it, snl_prepare_hubs(&it.chance.model, &it.call), 4 * TERMS);
    assert_spends(it, snl_solve_moves(&it.chance), 2 * TERMS);
    assert_spends(it, figure_of(&it, snl_stddev_moves) > 0, 3 * TERMS);
    assert_spends(it, snl_mean_visits(&it.chance), 2 * TERMS);
    assert_spends(it, snl_occupancy_open(&occupancy, &it.chance), 2 * SQUARES);
    assert_spends(it, snl_advance_occupancy(&occupancy, 10, INFINITY), 10 * SQUARES);
    snl_call_end(&it.call);
    game_free(&example);
}

TEST(the_lanes_are_reported) {
    enum { SQUARES = 50000 };
    game example = game_create(SQUARES);
    subject it;
    watcher watch = {.answer = SNL_RUNNING};
    open_subject(&it, &example);
    watch_call(&it.call, &watch);
    assert_spends(it, snl_prepare_hubs(&it.chance.model, &it.call), 2 * SQUARES);
    assert_true(it.call.taken & SNL_FAST_LANES);
    snl_call_end(&it.call);
    game_free(&example);
}

TEST(elimination_is_reported) {
    enum { HUBS = 200, SQUARES = 10 * HUBS + 10 };
    game example = game_create(SQUARES);
    for (int32_t square = 10; square < SQUARES; square += 10) {
        example.jump[square] = square - 5;
    }
    subject it;
    snl_wide values[HUBS + 1] = {{0}};
    watcher watch = {.answer = SNL_RUNNING};
    open_subject(&it, &example);
    watch_call(&it.call, &watch);
    const snl_hubs *hubs = &it.chance.model.hubs;
    assert_spends(it, snl_prepare_hubs(&it.chance.model, &it.call), HUBS * HUBS * HUBS / 3);
    assert_spends(it, snl_hubs_solve(hubs, values, &it.call), HUBS * HUBS);
    assert_spends(it, snl_hubs_count_stays(hubs, 0, values, &it.call), HUBS * HUBS);
    snl_call_end(&it.call);
    game_free(&example);
}

// The sum of a figure of each kind, or NAN if one fails.
static double sum_of_figures(const snl_board *board, snl_call *call) {
    snl_report report = {.board = board, .call = call};
    snl_by_square squares;
    snl_by_jump jumps;
    snl_by_length lengths;
    double figures[6] = {0};
    const bool found = snl_report_figure(&report, SNL_P99_MOVES, &figures[0]) &&
                       snl_report_figure(&report, SNL_STDDEV_MOVES, &figures[1]) &&
                       snl_by_square_open(&squares, board, call) &&
                       snl_figure_of_square(&squares, SNL_MEAN_VISITS, 6, &figures[2]) &&
                       snl_figure_of_square(&squares, SNL_MOVES_TO_FINISH, 6, &figures[5]) &&
                       snl_by_jump_open(&jumps, board, call) &&
                       snl_figure_of_jump(&jumps, SNL_MEAN_USES, 0, &figures[3]) &&
                       snl_figure_of_jump(&jumps, SNL_MEAN_MOVES_WITHOUT, 0, &figures[4]) &&
                       snl_by_length_open(&lengths, board, call) &&
                       snl_reach_length(&lengths, lengths.first + 60);
    double sum = 0;
    for (size_t i = 0; i < COUNT(figures); i++) {
        sum += isnan(figures[i]) ? 0 : figures[i];
    }
    return found ? sum : NAN;
}

// The first poll is brought forward, to each of so many points that are spread over all the work.
static void assert_can_be_interrupted(subject *it, int64_t points) {
    watcher watch = {.answer = SNL_RUNNING};
    watch_call(&it->call, &watch);
    assert_false(isnan(sum_of_figures(&it->board, &it->call)));
    const int64_t steps = take_steps_spent(&it->call);
    for (int64_t point = 0; point < points; point++) {
        snl_call call = heap_call();
        watch = (watcher){.answer = SNL_INTERRUPTED};
        watch_call(&call, &watch);
        call.steps_to_poll = 1 + steps * point / points;
        assert_true(isnan(sum_of_figures(&it->board, &call)));
        assert_int_equal(call.halt, SNL_INTERRUPTED);
        assert_int_equal(watch.polls, 1);
        assert_string_equal(call.refusal.text, "");
        snl_call_end(&call);
    }
}

// Each piece of memory is an allocation of its own, and each fails in turn.
static void assert_can_run_out_of_memory(const subject *it) {
    int64_t failures = 0;
    for (snl_halt halt = SNL_OUT_OF_MEMORY; halt == SNL_OUT_OF_MEMORY; failures++) {
        snl_call call = call_that_halts(failures, INT64_MAX);
        const double sum = sum_of_figures(&it->board, &call);
        halt = call.halt;
        assert_int_equal(isnan(sum) != 0, halt == SNL_OUT_OF_MEMORY);
        assert_int_equal(halt == SNL_OUT_OF_MEMORY, an_allocation_has_failed());
        snl_call_end(&call);
    }
    assert_true(failures > 30);
}

// Frees `example`.
static void assert_halts_anywhere(game *example, int64_t points) {
    subject it;
    open_subject(&it, example);
    assert_can_run_out_of_memory(&it);
    assert_can_be_interrupted(&it, points);
    snl_call_end(&it.call);
    game_free(example);
}

TEST(a_halt_ends_the_work_wherever_it_comes) {
    game chained = game_create(20);
    chained.chain = true;
    chained.jump[3] = 8;
    chained.jump[8] = 14;
    chained.jump[17] = 5;
    assert_halts_anywhere(&chained, 4000);

    game pit = gauntlet(5, 3, 1);
    pit.jump[2] = pit.jump[3] = 1;
    assert_halts_anywhere(&pit, 2000);

    game rare = gauntlet(5, 700, 1); // conditioned, with a trap and no spread
    rare.jump[2] = rare.jump[3] = 1;
    assert_halts_anywhere(&rare, 60);

    game endless = gauntlet(5, 22, 4); // with a trap, so that only the bound can end it
    endless.jump[2] = endless.jump[3] = 1;
    endless.jump[endless.squares - 1] = 1;
    assert_halts_anywhere(&endless, 500);

    game many_hubs = game_create(130);
    for (int32_t square = 8; square < many_hubs.squares; square += 3) {
        many_hubs.jump[square] = square - 1;
    }
    assert_halts_anywhere(&many_hubs, 200);

    game long_plain = game_create(3000);
    strcpy(long_plain.die, "[40,41]");
    long_plain.overshoot = GAME_WIN;
    long_plain.jump[2] = 3;
    assert_halts_anywhere(&long_plain, 200);
}

TEST(a_small_board_never_polls) {
    game example = game_create(100);
    game_scatter_jumps(&example, &(uint64_t){3}, 20);
    example.jump[100] = 100;
    subject it;
    watcher watch = {.answer = SNL_INTERRUPTED};
    open_subject(&it, &example);
    watch_call(&it.call, &watch);
    assert_true(sum_of_figures(&it.board, &it.call) > 0);
    assert_int_equal(watch.polls, 0);
    snl_call_end(&it.call);
    game_free(&example);
}

TEST(a_figure_that_is_asked_for_again_costs_nothing) {
    game example = gauntlet(2, 6, 1);
    subject it;
    watcher watch = {.answer = SNL_RUNNING};
    open_subject(&it, &example);
    watch_call(&it.call, &watch);
    snl_report report = {.board = &it.board, .call = &it.call};
    snl_by_length lengths;
    snl_by_jump jumps;
    assert_true(snl_by_length_open(&lengths, &it.board, &it.call));
    assert_true(snl_by_jump_open(&jumps, &it.board, &it.call));
    for (int32_t round = 0; round < 2; round++) {
        double figure = 0;
        for (uint32_t i = 0; i < jumps.count; i++) {
            assert_true(snl_reach_length(&lengths, 500 - 50 * i));
            assert_true(snl_figure_of_jump(&jumps, SNL_MIN_MOVES_WITHOUT, i, &figure));
            assert_true(snl_figure_of_jump(&jumps, SNL_MEAN_MOVES_WITHOUT, i, &figure));
        }
        for (snl_board_figure which = 0; which < SNL_BOARD_FIGURES; which++) {
            assert_true(snl_report_figure(&report, which, &figure));
        }
        assert_int_equal(take_steps_spent(&it.call) == 0, round);
    }
    assert_close(snl_figures_of_length(&lengths, 6).probability, 1.0 / 64);
    snl_call_end(&it.call);
    game_free(&example);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pass_over_the_squares_is_reported),
        cmocka_unit_test(the_lanes_are_reported),
        cmocka_unit_test(elimination_is_reported),
        cmocka_unit_test(a_halt_ends_the_work_wherever_it_comes),
        cmocka_unit_test(a_small_board_never_polls),
        cmocka_unit_test(a_figure_that_is_asked_for_again_costs_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
