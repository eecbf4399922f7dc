// snl_design, against the oracles.
#include "oracle/order.h"
#include "sql/allocations.h"
#include "sql/dealt.h"

// Either the board, which keeps every promise and is for the caller to free, or the error.
typedef struct delivery {
    game board;
    answer error;
} delivery;

static delivery deliver(const order *wanted) {
    delivery got = {.error = {.status = SQLITE_OK}};
    char *brief = order_as_brief(wanted);
    sqlite3_stmt *statement = prepare_on(db, "SELECT snl_design(?1, ?2)");
    sqlite3_bind_text(statement, 1, brief, -1, free);
    sqlite3_bind_text(statement, 2, order_as_board(wanted), -1, free);
    if (sqlite3_step(statement) == SQLITE_ROW) {
        const char *text = (const char *)sqlite3_column_text(statement, 0);
        got.board = order_result(wanted, text);
        const char *fault = order_fault(wanted, &got.board);
        if (fault) {
            fail_msg("%s: %s gave %s", fault, brief, text);
        }
    } else {
        got.error.status = sqlite3_errcode(db);
        snprintf(got.error.text, sizeof got.error.text, "%s", sqlite3_errmsg(db));
    }
    sqlite3_finalize(statement);
    assert_true(got.board.jump ||
                strstr(got.error.text, "snl_design: no board ") == got.error.text);
    return got;
}

static game design(const order *wanted) {
    const delivery got = deliver(wanted);
    assert_string_equal(got.error.text, "");
    return got.board;
}

// For four players, with the usual counts. The caller frees its board.
static order order_of(int32_t rows, int32_t columns, double target) {
    return (order){.board = game_create(rows * columns),
                   .columns = columns,
                   .snakes = rows * columns / 12,
                   .ladders = rows * columns / 12,
                   .party = {.count = 4, .squares = {1, 1, 1, 1}, .enter_on = -1},
                   .target = target};
}

static order classic_order(double target) {
    order classic = order_of(10, 10, target);
    game jumps = order_result(&classic, ask_on(db, "SELECT snl_json(" CLASSIC ")").text);
    game_free(&classic.board);
    classic.board = jumps;
    classic.board.start = classic.snakes = classic.ladders = 0;
    classic.is_tuning = true;
    return classic;
}

static double nearest_in(const char *error) {
    const char *figure = strstr(error, "a mean of ");
    assert_non_null(figure);
    return strtod(figure + strlen("a mean of "), NULL);
}

// --- Promises ---

// The target is near the mean that the order has without one. Even so, on such small boards and
// with such odd dice, there is often no place for the jumps that would meet it.
static bool meets_example(int32_t number, int32_t *without_target) {
    order wanted = order_example(number);
    delivery got = deliver(&wanted);
    const double mean = got.error.status ? -1 : order_mean(&wanted, &got.board);
    *without_target += got.error.status == SQLITE_OK;
    wanted.target = mean * (0.85 + 0.05 * (number % 7));
    game_free(&got.board);
    got = wanted.target >= 1 && wanted.target < 60 ? deliver(&wanted) : (delivery){.board = {0}};
    const bool is_met = got.board.jump != NULL;
    game_free(&got.board);
    game_free(&wanted.board);
    return is_met;
}

TEST(small_boards_keep_every_promise_under_any_rules) {
    int32_t without_target = 0;
    int32_t with_target = 0;
    for (int32_t number = 0; number < GAME_RULE_SETS; number++) {
        with_target += meets_example(number, &without_target);
    }
    assert_in_range(without_target, 125, GAME_RULE_SETS);
    assert_in_range(with_target, 50, GAME_RULE_SETS);
}

static void add_faults_of_designs(order *wanted, int32_t seeds, faults *found) {
    for (int32_t i = 0; i < seeds; i++) {
        wanted->seed++;
        game board = design(wanted);
        assert_false(has_wall(&board));
        count_faults(&board, wanted->columns, found);
        game_free(&board);
    }
}

// The limits are for 170 boards. Those of the style 'tidy' have 12 crossings in 100.
TEST(every_target_from_14_to_30_rounds_is_met_and_looks_tidy) {
    order wanted = order_of(10, 10, 0);
    faults found = {0};
    for (int32_t rounds = 14; rounds <= 30; rounds++) {
        wanted.target = rounds;
        add_faults_of_designs(&wanted, 10, &found);
    }
    assert_faults_at_most(found, (faults){.crossings = 20, .covered_ends = 8, .uniform = 4});
    game_free(&wanted.board);
}

TEST(far_targets_leave_the_jumps_spread_out) {
    static const struct {
        int32_t rows, columns;
        double turns;
    } cases[] = {{10, 10, 38}, {10, 10, 180}, {16, 6, 50}, {6, 16, 130}, {15, 15, 90}};
    faults found = {0};
    for (size_t i = 0; i < COUNT(cases); i++) {
        order wanted = order_of(cases[i].rows, cases[i].columns, cases[i].turns);
        wanted.in_turns = true;
        add_faults_of_designs(&wanted, 4, &found);
        game_free(&wanted.board);
    }
    assert_faults_at_most(found, (faults){.crossings = 4, .covered_ends = 4, .uniform = 6});
}

// Lines that took no notice would cross about 150 of these 380 squares.
TEST(lines_keep_off_the_free_squares) {
    order wanted = order_of(10, 10, 20);
    int32_t drawn_over = 0;
    for (int32_t square = 5; square < 100; square += 5) {
        wanted.free[square] = true;
    }
    for (wanted.seed = 1; wanted.seed <= 20; wanted.seed++) {
        game board = design(&wanted);
        for (int32_t square = 5; square < 100; square += 5) {
            drawn_over += is_drawn_over(&board, 10, square);
        }
        game_free(&board);
    }
    assert_in_range(drawn_over, 0, 25);
    game_free(&wanted.board);
}

TEST(the_narrowest_fullest_and_largest_boards_are_made) {
    static const int32_t shapes[][2] = {{3, 3}, {3, 50}, {50, 3}, {4, 4}, {7, 7}, {50, 50}};
    for (size_t i = 0; i < 3 * COUNT(shapes); i++) {
        order wanted = order_of(shapes[i / 3][0], shapes[i / 3][1], 0);
        wanted.snakes = wanted.board.squares / 5 * (int32_t)(i % 3) / 2;
        wanted.ladders = wanted.board.squares / 5 - wanted.snakes;
        game board = design(&wanted);
        assert_false(has_wall(&board));
        game_free(&board);
        game_free(&wanted.board);
    }
}

TEST(dice_that_cannot_roll_a_1_get_snakes_before_the_finish) {
    assert_answer("CREATE TEMP TABLE made AS "
                  "WITH seeds(seed) AS (VALUES (1), (2), (3), (4), (5), (6), (7), (8)) "
                  "SELECT snl_design(json_object('seed', seed, 'mean_rounds', 35, "
                  "  'rules', json_object('die', '2d6'))) AS board FROM seeds;"
                  "SELECT count(*) FROM made, snl_stats(board) WHERE finish_probability = 1 AND "
                  "  abs(mean_moves - 35) <= 0.35 AND json_extract(board, '$.jumps.99') < 99",
                  "8");
    assert_answer("SELECT group_concat(jump) FROM snl_jumps(snl_design('{\"rules\":"
                  "{\"die\":\"4d6\"}}')) WHERE from_square > 96",
                  "snake,snake,snake");
}

TEST(jumps_keep_off_the_start_and_the_squares_that_lose_a_turn) {
    assert_answer(
        "WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds LIMIT 20) "
        "SELECT count(*), sum(from_square IN (12, 34, 56) OR to_square IN (12, 34, 56)) "
        "FROM seeds, snl_jumps(snl_design(json_set('{\"rules\":{\"start\":12},"
        "\"players\":{\"players\":2,\"lose_turn\":[34,56]}}', '$.seed', seed)))",
        "320|0");
}

// --- Tuning ---

static void assert_moves_between(order *wanted, int32_t seeds, int32_t fewest, int32_t most) {
    for (wanted->seed = 1; wanted->seed <= seeds; wanted->seed++) {
        game board = design(wanted);
        assert_in_range(count_moved(wanted, &board), fewest, most);
        game_free(&board);
    }
}

TEST(the_classic_board_is_tuned_by_moving_few_jumps) {
    order classic = classic_order(17);
    assert_moves_between(&classic, 10, 1, 1);
    classic.target = 22;
    assert_moves_between(&classic, 10, 1, 1);
    classic.target = 12;
    assert_moves_between(&classic, 5, 1, 3);
    classic.target = 19.4;
    assert_moves_between(&classic, 1, 0, 0);
    classic.target = 0;
    classic.free[87] = classic.free[14] = classic.free[50] = true;
    assert_moves_between(&classic, 5, 2, 2);
    game_free(&classic.board);
}

TEST(a_wall_is_mended_by_moving_one_snake) {
    order walled = order_of(10, 10, 0);
    walled.is_tuning = true;
    walled.snakes = walled.ladders = 0;
    for (int32_t square = 52; square < 58; square++) {
        walled.board.jump[square] = 1;
    }
    assert_moves_between(&walled, 5, 1, 1);
    game_free(&walled.board);
}

// --- Briefs that cannot be met ---

TEST(the_nearest_mean_of_a_refusal_can_be_asked_for) {
    for (int32_t i = 0; i < 2; i++) {
        order wanted = i ? classic_order(3) : order_of(6, 6, 1000);
        const delivery refused = deliver(&wanted);
        assert_int_equal(refused.error.status, SQLITE_ERROR);
        assert_non_null(strstr(refused.error.text, i ? "try more ladders" : "try more snakes"));
        wanted.target = nearest_in(refused.error.text);
        game board = design(&wanted);
        game_free(&board);
        game_free(&wanted.board);
    }
}

// Counts down, and stops the query at 0.
static int use_visit(void *visits) {
    return --*(int64_t *)visits <= 0;
}

// With this period, the handler is called about once for every three million steps of work.
static answer ask_within(int64_t visits, const char *sql) {
    sqlite3_progress_handler(db, 1000, use_visit, &visits);
    const answer given = ask_on(db, sql);
    sqlite3_progress_handler(db, 0, NULL, NULL);
    return given;
}

// The first search ends at the limit on trials, and the second at the limit on steps. The third
// has hardly any room, for jumps that may be 1,250 rows long.
TEST(a_search_takes_limited_work) {
    assert_int_equal(
        ask_within(500, "SELECT snl_design('{\"players\":4,\"mean_rounds\":2}')").status,
        SQLITE_ERROR);
    assert_int_equal(
        ask_within(4500,
                   "SELECT snl_design('{\"rows\":40,\"columns\":40,\"mean_rounds\":1000000}')")
            .status,
        SQLITE_ERROR);
    assert_string_equal(
        ask_within(1000,
                   "WITH RECURSIVE n(i) AS (SELECT 1200 UNION ALL SELECT i + 1 FROM n LIMIT 1301) "
                   "SELECT snl_valid(snl_design(json_object('free', json_group_array(i)), "
                   "  (SELECT json_object('squares', 2500, 'columns', 1, 'jumps', "
                   "     json_group_array(json_array(i, i - 1))) FROM n WHERE i % 4 = 0))) FROM n")
            .text,
        "1");
}

// The layout of so small a board is done before the handler's first visit.
TEST(a_search_can_be_interrupted_and_survives_failed_allocations) {
    assert_int_equal(ask_within(20, "SELECT snl_design('{\"mean_rounds\":2}')").status,
                     SQLITE_INTERRUPT);
    assert_int_equal(ask_within(20, "SELECT snl_design('{\"mean_rounds\":2}', " CLASSIC ")").status,
                     SQLITE_INTERRUPT);
    assert_survives_failed_allocations(
        "SELECT snl_design('{\"rows\":16,\"columns\":16,\"players\":9,\"mean_rounds\":31}')");
    assert_survives_failed_allocations(
        "SELECT snl_design('{\"rows\":50,\"columns\":50,\"snakes\":1,\"ladders\":0}')");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_keep_every_promise_under_any_rules),
        cmocka_unit_test(every_target_from_14_to_30_rounds_is_met_and_looks_tidy),
        cmocka_unit_test(far_targets_leave_the_jumps_spread_out),
        cmocka_unit_test(lines_keep_off_the_free_squares),
        cmocka_unit_test(the_narrowest_fullest_and_largest_boards_are_made),
        cmocka_unit_test(dice_that_cannot_roll_a_1_get_snakes_before_the_finish),
        cmocka_unit_test(jumps_keep_off_the_start_and_the_squares_that_lose_a_turn),
        cmocka_unit_test(the_classic_board_is_tuned_by_moving_few_jumps),
        cmocka_unit_test(a_wall_is_mended_by_moving_one_snake),
        cmocka_unit_test(the_nearest_mean_of_a_refusal_can_be_asked_for),
        cmocka_unit_test(a_search_takes_limited_work),
        cmocka_unit_test(a_search_can_be_interrupted_and_survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
