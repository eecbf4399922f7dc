// The search, on boards that are often got wrong and against the naive solver.
#include "testing.h"

#include "core/base/cpu.h"
#include "core/search/forward.h"
#include "core/search/games.h"
#include "oracle/compare.h"

// `rolls` has a digit for each move, and is not checked if NULL.
static void assert_solved(const char *text, int32_t moves, const char *rolls) {
    snl_call call = heap_call();
    snl_board board;
    int32_t found = 0;
    snl_replay game;
    assert_true(read_text(text, &board, &call));
    assert_true(snl_fewest_moves(&board, &call, &found));
    assert_int_equal(found, moves);
    assert_true(snl_shortest_game(&board, &call, &game));
    assert_int_equal(game.moves, moves < 0 ? 0 : moves);
    for (uint32_t i = 0; rolls && i < game.moves; i++) {
        assert_int_equal(game.rolls[i], rolls[i] - '0');
    }
    snl_call_end(&call);
}

static void assert_matches_oracle(game *example, char *text) {
    snl_call call = heap_call();
    snl_board board;
    const char *fault =
        read_text(text, &board, &call) ? search_fault(&board, example) : call.refusal.text;
    if (fault) {
        fail_msg("%s, for %s", fault, text);
    }
    snl_call_end(&call);
    free(text);
    game_free(example);
}

TEST(a_jump_that_ends_on_another_does_not_take_it) {
    assert_solved(RAW({"squares":30,"jumps":[[2,15],[15,30]]}), 3, "266");
    assert_solved(RAW({"squares":30,"jumps":[[2,15],[15,30]],"chain":true}), 1, "1");
}

TEST(a_square_that_was_stood_on_can_still_be_landed_on) {
    assert_solved(RAW({"squares":60,"jumps":[[2,12],[12,60]]}), 2, "56");
}

TEST(a_shortest_game_may_need_a_snake) {
    assert_solved(RAW({"squares":99,"jumps":[[2,50],[51,40],[41,99]]}), 3, "111");
}

TEST(six_snakes_in_a_row_are_a_wall_and_five_are_not) {
    assert_solved(RAW({"squares":16,"jumps":{"8":1,"9":1,"10":1,"11":1,"12":1,"13":1}}), -1, "");
    assert_solved(RAW({"squares":16,"jumps":{"8":1,"9":1,"10":1,"11":1,"12":1}}), 3, "663");
}

TEST(a_jump_on_the_start_square_is_not_taken_at_the_start) {
    assert_solved("[[-1,-1,-1],[-1,-1,-1],[9,-1,-1]]", 2, "26");
}

TEST(a_jump_on_the_last_square_leaves_only_ladders) {
    assert_solved("[[-1,-1,1],[-1,-1,-1],[-1,-1,-1]]", -1, "");
    assert_solved("[[-1,9,1],[-1,-1,-1],[-1,-1,-1]]", 2, "16");
    assert_solved("[[-1,-1,9],[-1,-1,-1],[-1,-1,-1]]", 2, "26");
}

TEST(the_last_square_is_top_right_on_odd_sides_and_top_left_on_even) {
    assert_solved("[[-1]]", 0, "");
    assert_solved("[[1,-1],[-1,-1]]", -1, "");
    assert_solved("[[-1,1],[-1,-1]]", 1, "3");
    assert_solved("[[1,-1,-1],[-1,-1,-1],[-1,-1,-1]]", 2, "26");
}

TEST(long_games_overflow_no_counter) {
    assert_solved(RAW({"squares":1600,"jumps":[]}), 267, NULL);
    assert_solved(RAW({"squares":400000,"jumps":[]}), 66667, NULL);
}

TEST(sizes_around_whole_words_match_the_oracle) {
    for (int32_t number = 0; number < 840; number++) {
        uint64_t seed = (uint64_t)number;
        game example = game_create(64 * (1 + number % 8) - 7 + number / 8 % 15);
        example.overshoot = (game_overshoot)(number / 120 % 3);
        game_scatter_jumps(&example, &seed, number / 120 * 4);
        assert_matches_oracle(&example, game_as_jump_list(&example));
    }
}

TEST(seeded_grids_match_the_oracle) {
    uint64_t seed = 4;
    for (int32_t round = 0; round < 300; round++) {
        const int32_t side = 1 + round % 24;
        game example = game_create(side * side);
        game_scatter_jumps(&example, &seed, round % 5 ? draw(&seed, 0, 30) : 90);
        assert_matches_oracle(&example, game_as_grid(&example, round % 3 ? "," : " ,\n"));
    }
}

TEST(every_combination_of_rules_matches_the_oracle) {
    for (int32_t number = 0; number < 12 * GAME_RULE_SETS; number++) {
        game example = game_example(number, number < 8 * GAME_RULE_SETS ? 38 : 330);
        assert_matches_oracle(&example, game_as_jump_list(&example));
    }
}

TEST(a_small_board_under_the_usual_rules_is_searched_in_vectors) {
    static const struct {
        const char *text;
        bool suits;
    } cases[] = {
        {"{\"squares\":511,\"jumps\":[]}", true},
        {"{\"squares\":512,\"jumps\":[]}", false},
        {"{\"squares\":100,\"jumps\":[],\"die\":5}", false},
        {"{\"squares\":100,\"jumps\":[],\"overshoot\":\"win\"}", false},
    };
    for (size_t i = 0; i < 2 * COUNT(cases); i++) {
        snl_call call = heap_call();
        snl_board board;
        int32_t moves = 0;
        snl_replay path;
        assert_true(read_text(cases[i / 2].text, &board, &call));
        assert_true(i % 2 ? snl_fewest_moves(&board, &call, &moves)
                          : snl_shortest_game(&board, &call, &path));
        assert_int_equal(call.taken == SNL_FAST_SMALL_SEARCH,
                         cases[i / 2].suits && snl_cpu_has_avx2());
        snl_call_end(&call);
    }
}

// Levels this wide fill the list of jumps that wait to be followed.
TEST(large_crowded_boards_match_the_oracle) {
    uint64_t seed = 5;
    for (int32_t percent = 10; percent <= 100; percent += 45) {
        game example = game_create(9000);
        game_scatter_jumps(&example, &seed, percent);
        assert_matches_oracle(&example, game_as_jump_list(&example));
    }
}

TEST(what_fast_loops_rely_on_follows_from_the_definition_of_a_move) {
    for (int32_t number = 0; number < GAME_RULE_SETS; number++) {
        game example = game_example(number, 40);
        char *text = game_as_jump_list(&example);
        snl_call call = heap_call();
        snl_board board;
        assert_true(read_text(text, &board, &call));
        for (uint32_t i = 0; i < board.squares * board.die->count; i++) {
            const snl_move move =
                snl_make_move(&board, i % board.squares, board.die->rolls[i / board.squares]);
            if (!snl_overshoots(&board, move.from, move.roll)) {
                assert_true(move.landed == move.from + move.roll && !move.spent);
                continue;
            }
            assert_true(move.from >= snl_home_stretch(&board));
            assert_int_equal(move.spent, snl_overshoots_are_spent(&board));
            assert_true(!move.spent || move.to == move.from);
            assert_true(move.landed >= move.from || snl_overshoots_can_land_behind(&board));
        }
        snl_call_end(&call);
        free(text);
        game_free(&example);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_that_ends_on_another_does_not_take_it),
        cmocka_unit_test(a_square_that_was_stood_on_can_still_be_landed_on),
        cmocka_unit_test(a_shortest_game_may_need_a_snake),
        cmocka_unit_test(six_snakes_in_a_row_are_a_wall_and_five_are_not),
        cmocka_unit_test(a_jump_on_the_start_square_is_not_taken_at_the_start),
        cmocka_unit_test(a_jump_on_the_last_square_leaves_only_ladders),
        cmocka_unit_test(the_last_square_is_top_right_on_odd_sides_and_top_left_on_even),
        cmocka_unit_test(long_games_overflow_no_counter),
        cmocka_unit_test(sizes_around_whole_words_match_the_oracle),
        cmocka_unit_test(seeded_grids_match_the_oracle),
        cmocka_unit_test(every_combination_of_rules_matches_the_oracle),
        cmocka_unit_test(a_small_board_under_the_usual_rules_is_searched_in_vectors),
        cmocka_unit_test(large_crowded_boards_match_the_oracle),
        cmocka_unit_test(what_fast_loops_rely_on_follows_from_the_definition_of_a_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
