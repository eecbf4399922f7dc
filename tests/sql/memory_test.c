// Memory: how much is taken, and what happens when there is none.
#include "sql/allocations.h"

#include "oracle/game.h"

// clang-format off
// Large enough that even a set of its squares does not fit in a cursor's own storage. The game
// starts near the end, where it meets a chain, a trap and a snake.
static const char large[] =
    RAW({"squares":530000, "start":529980, "die":2, "chain":true,
         "jumps":{"2":1, "3":1, "529981":529984, "529984":529988, "529983":1, "529995":529990}});

// Its work overflows that storage only part of the way through.
static const char middling[] =
    RAW({"squares":9000, "die":[1,2,3], "start":0, "overshoot":"bounce",
         "jumps":{"5":8900, "8700":3, "8990":7000}});
// clang-format on

static const char small_grid[] = "[[-1,-1,-1],[-1,9,-1],[-1,-1,1]]";

static void survives(const char *sql, const char *board) {
    assert_survives_failed_allocations_with(sql, board, SQLITE_OK);
}

static void raises(const char *sql, const char *board) {
    assert_survives_failed_allocations_with(sql, board, SQLITE_ERROR);
}

TEST(scalar_functions_survive_every_failed_allocation) {
    static const char reading[] = "SELECT snl_min_moves(?1), snl_min_moves(?1, '{\"die\":9}'), "
                                  "snl_json(?1)";
    static const char checking[] = "SELECT snl_valid(?1), snl_error(?1), snl_valid(?1, '{'), "
                                   "snl_error(?1, '{'), snl_valid(CAST(?1 AS BLOB))";
    static const char drawing[] = "SELECT snl_svg(?1), snl_text(?1, NULL, '1')";
    static const char writing[] = "SELECT snl_grid(?1)";
    game example = game_create(10000);
    game_scatter_jumps(&example, &(uint64_t){7}, 5);
    char *boards[] = {game_as_grid(&example, ","), game_as_grid(&example, " ,"),
                      game_as_jump_list(&example), strdup(small_grid)};
    for (size_t i = 0; i < COUNT(boards); i++) {
        survives(reading, boards[i]);
        survives(checking, boards[i]);
        survives(drawing, boards[i]);
        survives(writing, boards[i]);
        free(boards[i]);
    }
    game_free(&example);
    survives(reading, large);
    survives(checking, large);
    raises(drawing, large);
    raises(writing, large);
    raises(reading, "[[");
    survives(checking, "[[");
    assert_survives_failed_allocations("SELECT snl_valid(zeroblob(9)), snl_valid(1.5)");
    assert_survives_failed_allocations("SELECT snl_random(300, 900, 900, '1'), snl_version()");
}

TEST(tables_survive_every_failed_allocation) {
    static const char *const queries[] = {
        "SELECT *, snl_board, snl_rules FROM snl_path(?1, '{}')",
        "SELECT status, error, min_moves, shortest_games, mean_moves FROM snl_stats(?1)",
        "SELECT finish_probability, stddev_moves FROM snl_stats(?1)",
        "SELECT * FROM snl_play(?1, '[' || replace(hex(zeroblob(900)), '00', '2,') || ']') LIMIT 9",
        "SELECT * FROM snl_distribution(?1) LIMIT 2",
        "SELECT * FROM snl_positions(?1, '3') LIMIT 1",
        "SELECT * FROM snl_squares(?1) LIMIT 1",
        "SELECT * FROM snl_jumps(?1) LIMIT 1",
    };
    for (size_t i = 0; i < COUNT(queries); i++) {
        survives(queries[i], middling);
        survives(queries[i], small_grid);
        (strstr(queries[i], "snl_stats") ? survives : raises)(queries[i], "[[");
    }
    survives(queries[0], large);
    survives(queries[1], large);
    survives("SELECT median_moves FROM snl_stats(?1, '{\"start\":8800,\"die\":15}')", middling);
}

TEST(a_call_that_runs_the_idle_statement_survives_every_failed_allocation) {
    assert_survives_failed_allocations(
        "SELECT p99_moves FROM snl_stats('{\"squares\":4000,\"jumps\":[[3900,2]]}')");
}

TEST(a_failed_load_leaves_nothing_behind) {
    for (int64_t attempt = 0, happened = true; happened; attempt++) {
        const int64_t at_first = sqlite3_memory_used();
        sqlite3 *connection = connect_without_snl();
        char *error = NULL;
        arm_failure(attempt);
        const int status = load_snl(connection, &error);
        const answer first = status ? (answer){.status = SQLITE_NOMEM}
                                    : ask_on(connection, "SELECT count(*) FROM snl_path(" SIX ")");
        happened = disarm_failure();
        assert_true(first.status != SQLITE_OK || strcmp(first.text, "4") == 0);
        sqlite3_free(error);
        // SQLite can also fail after snl's entry point has succeeded, so it may be all or nothing.
        const answer head = ask_on(connection, "SELECT snl_min_moves(" SIX ")");
        const answer tail = ask_on(connection, "SELECT count(*) + 1 FROM snl_jumps(" SIX ")");
        assert_string_equal(head.text, tail.status ? "no such function: snl_min_moves" : tail.text);
        assert_int_equal(load_snl(connection, NULL), SQLITE_OK);
        assert_string_equal(ask_on(connection, "SELECT count(*) FROM snl_path(" SIX ")").text, "4");
        assert_int_equal(sqlite3_close(connection), SQLITE_OK);
        assert_int_equal(sqlite3_memory_used(), at_first);
    }
}

TEST(the_heap_limit_holds) {
#define HUGE_BOARD "'{\"squares\":16777216,\"jumps\":[]}'"
    assert_answer("PRAGMA hard_heap_limit = 20000000", "20000000");
    assert_int_equal(ask_on(db, "SELECT snl_valid(" HUGE_BOARD ")").status, SQLITE_NOMEM);
    assert_int_equal(ask_on(db, "SELECT * FROM snl_stats(" HUGE_BOARD ")").status, SQLITE_NOMEM);
    assert_answer("SELECT snl_min_moves(" SIX ")", "4");
    sqlite3_hard_heap_limit64(0);
    sqlite3_soft_heap_limit64(0);
}

TEST(the_length_limit_holds) {
    const int before = sqlite3_limit(db, SQLITE_LIMIT_LENGTH, 1000);
    assert_int_equal(ask_on(db, "SELECT snl_svg(" SIX ")").status, SQLITE_TOOBIG);
    assert_int_equal(ask_on(db, "SELECT snl_random(50, 400, 400, 1)").status, SQLITE_TOOBIG);
    assert_int_equal(ask_on(db, "SELECT snl_grid(snl_random(50, 0, 0, 1))").status, SQLITE_TOOBIG);
    assert_answer("SELECT length(snl_text(" SIX ")) > 800", "1");
    sqlite3_limit(db, SQLITE_LIMIT_LENGTH, before);
}

TEST(solving_is_frugal) {
    static const int32_t sides[] = {20, 20, 20, 500, 500, 500};
    static const int32_t percents[] = {0, 10, 100};
    for (size_t i = 0; i < COUNT(sides); i++) {
        game example = game_create(sides[i] * sides[i]);
        game_scatter_jumps(&example, &(uint64_t){8}, percents[i % 3]);
        char *grid = game_as_grid(&example, ",");
        const usage moves = usage_of("SELECT snl_min_moves(?)", grid);
        if (sides[i] == 20) {
            assert_int_equal(moves.allocations,
                             usage_of("SELECT snl_version() > ?", grid).allocations);
        } else {
            assert_in_range(moves.peak_bytes, 1, 5 * example.squares);
            const usage path = usage_of("SELECT count(*) FROM snl_path(?)", grid);
            assert_in_range(path.peak_bytes - (int64_t)strlen(grid), 1, 16 * example.squares);
        }
        free(grid);
        game_free(&example);
    }
}

TEST(a_join_on_one_board_solves_it_once) {
    static const char board[] = RAW({"squares":250000,"jumps":[[9,2],[20,90],[700,5]]});
#define MEANS_AT_ENDS(rows)                                                                        \
    "SELECT mean_moves FROM snl_jumps(?1) CROSS JOIN snl_squares(?1) ON square = to_square "       \
    "LIMIT " rows
    assert_int_equal(usage_of(MEANS_AT_ENDS("3"), board).allocations,
                     usage_of(MEANS_AT_ENDS("1"), board).allocations);
}

TEST(columns_that_are_not_read_take_no_memory) {
    static const char board[] = RAW({"squares":250000,"jumps":[[9,2]]});
    assert_in_range(usage_of("SELECT status, error, min_moves FROM snl_stats(?)", board).peak_bytes,
                    1, 5 * 250000);
    assert_in_range(usage_of("SELECT max(grid_row) FROM snl_squares(?)", board).peak_bytes, 1,
                    5 * 250000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scalar_functions_survive_every_failed_allocation),
        cmocka_unit_test(tables_survive_every_failed_allocation),
        cmocka_unit_test(a_call_that_runs_the_idle_statement_survives_every_failed_allocation),
        cmocka_unit_test(a_failed_load_leaves_nothing_behind),
        cmocka_unit_test(the_heap_limit_holds),
        cmocka_unit_test(the_length_limit_holds),
        cmocka_unit_test(solving_is_frugal),
        cmocka_unit_test(a_join_on_one_board_solves_it_once),
        cmocka_unit_test(columns_that_are_not_read_take_no_memory),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
