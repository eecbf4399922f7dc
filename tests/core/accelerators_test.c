// Every accelerator is taken on the work that it is for, and agrees with its plain method.
#include "testing.h"

#include "chance/report.h"
#include "core/base/cpu.h"
#include "oracle/compare.h"
#include "players/match.h"

typedef struct outcome {
    double figures[SNL_BOARD_FIGURES + 1];
    uint32_t taken;
} outcome;

// Every figure for one player, and the mean rounds of two.
static outcome outcome_of(const char *text, uint32_t barred) {
    static const char players[] = RAW({"players":2,"again":6});
    snl_call call = heap_call();
    call.barred = barred;
    snl_board board;
    assert_true(read_text(text, &board, &call));
    snl_report report = {.board = &board, .call = &call};
    outcome result;
    for (int32_t figure = 0; figure < SNL_BOARD_FIGURES; figure++) {
        assert_true(snl_report_figure(&report, (snl_board_figure)figure, &result.figures[figure]));
    }
    snl_match match = {.call = NULL};
    result.figures[SNL_BOARD_FIGURES] = 0;
    if (board.squares < 1000) {
        assert_true(
            snl_match_open(&match, &board, exact_copy(players, strlen(players), &call), &call));
        assert_true(
            snl_match_find(&match, SNL_MATCH_MEAN_ROUNDS, &result.figures[SNL_BOARD_FIGURES]));
    }
    result.taken = call.taken;
    snl_call_end(&call);
    return result;
}

static const char *board_for(uint32_t accelerator) {
    // clang-format off
    return accelerator == SNL_FAST_SCANNER ? "[[-1,-1,-1],[-1,9,-1],[-1,7,-1]]"
         : accelerator == SNL_FAST_BOUND   ? RAW({"squares":70000,"die":[1,2,3,4,5,6,6],"jumps":[]})
         : RAW({"squares":100,"jumps":[[4,14],[28,84],[47,26],[62,19],[88,24],[97,3]]});
    // clang-format on
}

TEST(each_is_taken_and_changes_no_answer) {
    const uint32_t need_avx2 = SNL_FAST_SMALL_SEARCH | SNL_FAST_AVX2_LANES | SNL_FAST_AVX2_ADVANCE;
    for (uint32_t accelerator = 1; accelerator < SNL_ALL_ACCELERATORS; accelerator *= 2) {
        const outcome fast = outcome_of(board_for(accelerator), 0);
        const outcome plain = outcome_of(board_for(accelerator), accelerator);
        assert_int_equal(fast.taken & accelerator,
                         snl_cpu_has_avx2() ? accelerator : accelerator & ~need_avx2);
        assert_false(plain.taken & accelerator);
        for (size_t i = 0; i < COUNT(fast.figures); i++) {
            if (!isnan(fast.figures[i]) || !isnan(plain.figures[i])) {
                assert_close(fast.figures[i], plain.figures[i]);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_is_taken_and_changes_no_answer)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
