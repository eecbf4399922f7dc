// The test set that docs/recipes.md makes, against every wrong solver.
#include "oracle/mistakes.h"
#include "sql/connection.h"

enum { BOARDS = 80, LEAST_CATCHES = 3 };

typedef struct test_case {
    game board;
    game misread; // by a solver whose zigzag starts from the top row, and not from the bottom
    int32_t answer;
} test_case;

static test_case cases[BOARDS];

static game read_grid(int32_t seed, int32_t side, bool from_top) {
    game board = game_create(side * side);
    sqlite3_stmt *cells =
        prepare_on(db, FORMAT("SELECT r.key, c.key, c.value FROM tests, json_each(grid) r, "
                              "json_each(r.value) c WHERE seed = %d AND c.value > 0",
                              seed));
    while (sqlite3_step(cells) == SQLITE_ROW) {
        const int32_t row = sqlite3_column_int(cells, 0);
        const int32_t column = sqlite3_column_int(cells, 1);
        const int32_t rows_below = side - 1 - row;
        const bool is_leftward = from_top ? row % 2 == 0 : rows_below % 2 == 1;
        board.jump[rows_below * side + (is_leftward ? side - column : column + 1)] =
            sqlite3_column_int(cells, 2);
    }
    sqlite3_finalize(cells);
    return board;
}

static int follow_recipe(void **state) {
    assert_int_equal(open_connection(state), 0);
    char *page = read_file("docs/recipes.md");
    char *recipe = strstr(page, "CREATE TABLE tests");
    assert_non_null(recipe);
    recipe[strcspn(recipe, ";")] = '\0';
    assert_answer(recipe, "");
    free(page);
    assert_int_equal(ask_number("SELECT count(*) FROM tests"), BOARDS);
    sqlite3_stmt *tests = prepare_on(db, "SELECT seed, json_array_length(grid), answer FROM tests");
    for (test_case *next = cases; sqlite3_step(tests) == SQLITE_ROW; next++) {
        const int32_t seed = sqlite3_column_int(tests, 0);
        const int32_t side = sqlite3_column_int(tests, 1);
        assert_in_range(side, 2, 20);
        *next = (test_case){read_grid(seed, side, false), read_grid(seed, side, true),
                            sqlite3_column_int(tests, 2)};
    }
    return sqlite3_finalize(tests);
}

static int free_cases(void **state) {
    for (size_t i = 0; i < BOARDS; i++) {
        game_free(&cases[i].board);
        game_free(&cases[i].misread);
    }
    return close_connection(state);
}

static const habits right_solver = {TAKES_ONE_JUMP, STOOD, STOOD, false, 0};

// With the rolls in the order that suits the solver best.
static int32_t failures_of(habits solver) {
    int32_t failures[2] = {0, 0};
    for (size_t i = 0; i < 2 * BOARDS; i++) {
        solver.high_rolls_first = i % 2;
        failures[i % 2] += solve_with_habits(&cases[i / 2].board, solver) != cases[i / 2].answer;
    }
    return failures[0] < failures[1] ? failures[0] : failures[1];
}

TEST(a_right_solver_passes) {
    for (const test_case *next = cases; next < cases + BOARDS; next++) {
        assert_int_equal(solve_with_habits(&next->board, right_solver), next->answer);
    }
}

TEST(each_bad_habit_with_jumps_or_the_visited_set_fails) {
    for (jump_habit jumps = TAKES_TWO_JUMPS; jumps <= IGNORES_SNAKES; jumps++) {
        assert_in_range(failures_of((habits){jumps, STOOD, STOOD, false, 0}), LEAST_CATCHES,
                        BOARDS);
    }
    static const int32_t sets[][2] = {{LANDED, STOOD},
                                      {LANDED, LANDED | STOOD},
                                      {STOOD, LANDED | STOOD},
                                      {LANDED | STOOD, STOOD},
                                      {LANDED | STOOD, LANDED | STOOD}};
    for (size_t i = 0; i < COUNT(sets); i++) {
        assert_in_range(failures_of((habits){TAKES_ONE_JUMP, sets[i][0], sets[i][1], false, 0}),
                        LEAST_CATCHES, BOARDS);
    }
}

TEST(a_solver_that_gives_up_at_depth_20_fails) {
    habits solver = right_solver;
    solver.most_moves = 20;
    assert_int_equal(failures_of(solver), 10);
}

TEST(a_memoised_depth_first_search_fails) {
    int32_t failures[2] = {0, 0};
    for (size_t i = 0; i < 2 * BOARDS; i++) {
        failures[i % 2] += solve_depth_first(&cases[i / 2].board, i % 2) != cases[i / 2].answer;
    }
    assert_int_equal(failures[0], 10);
    assert_int_equal(failures[1], 30);
}

TEST(a_zigzag_from_the_wrong_row_fails_but_only_on_odd_sides) {
    int32_t failures[2] = {0, 0}; // on even sides, and on odd ones
    for (const test_case *next = cases; next < cases + BOARDS; next++) {
        failures[next->board.squares % 2] +=
            solve_with_habits(&next->misread, right_solver) != next->answer;
    }
    assert_int_equal(failures[0], 0);
    assert_int_equal(failures[1], 19);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_solver_passes),
        cmocka_unit_test(each_bad_habit_with_jumps_or_the_visited_set_fails),
        cmocka_unit_test(a_solver_that_gives_up_at_depth_20_fails),
        cmocka_unit_test(a_memoised_depth_first_search_fails),
        cmocka_unit_test(a_zigzag_from_the_wrong_row_fails_but_only_on_odd_sides),
    };
    return cmocka_run_group_tests(tests, follow_recipe, free_cases);
}
