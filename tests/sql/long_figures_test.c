// Chance figures that take long: they can be interrupted, and a join does not start them again.
#include "sql/allocations.h"

static const char small[] = RAW({"squares":100,"jumps":[[9,2]]});
// Reading and searching it are finished before the first poll, and no chance figure is.
static const char large[] = RAW({"squares":200000,"start":199000,"jumps":[[199009,199002]]});

static int status_of_first_step(const char *sql, const char *board) {
    sqlite3_stmt *statement = prepare_on(db, sql);
    sqlite3_bind_text(statement, 1, board, -1, SQLITE_STATIC);
    const int status = sqlite3_step(statement);
    sqlite3_finalize(statement);
    return status;
}

// SQLite itself looks for an interrupt only between rows, as the small board shows. So if the first
// row does not come, snl has noticed.
TEST(an_interrupt_is_noticed_within_a_row) {
    static const char *const queries[] = {
        "SELECT interrupt(1), mean_moves FROM snl_stats(?1)",
        "SELECT interrupt(1), stddev_moves FROM snl_stats(?1)",
        "SELECT interrupt(1), median_moves FROM snl_stats(?1)",
        "SELECT interrupt(status), mean_moves, error FROM snl_stats(?1)",
        "SELECT interrupt(1), mean_moves FROM snl_squares(?1)",
        "SELECT interrupt(1), mean_visits FROM snl_squares(?1)",
        "SELECT interrupt(1), mean_uses FROM snl_jumps(?1)",
        "SELECT interrupt(1), mean_moves_without FROM snl_jumps(?1)",
        "SELECT interrupt(1), mean_rounds FROM snl_game(?1, 2)",
        "SELECT interrupt(1), error FROM snl_game(?1, 2)",
        "SELECT interrupt(1), win_probability FROM snl_seats(?1, 2)",
        "SELECT * FROM snl_distribution(interrupt(?1))",
        "SELECT * FROM snl_rounds(interrupt(?1), 2)",
        "SELECT interrupt(1), probability FROM snl_positions(?1, 200)",
    };
    define_interrupt();
    for (size_t i = 0; i < COUNT(queries); i++) {
        assert_int_equal(status_of_first_step(queries[i], small), SQLITE_ROW);
        assert_int_equal(status_of_first_step(queries[i], large), SQLITE_INTERRUPT);
        const int64_t before = sqlite3_memory_used();
        assert_int_equal(status_of_first_step(queries[i], large), SQLITE_INTERRUPT);
        assert_int_equal(sqlite3_memory_used(), before);
    }
    // Opening this one is interrupted, which must not be taken for a board past the limits.
    assert_int_equal(status_of_first_step("SELECT interrupt(1), finish_probability, status, error "
                                          "FROM snl_stats(?1)",
                                          RAW({"squares":2000000,"jumps":[]})), SQLITE_INTERRUPT);
    assert_answer("SELECT status FROM snl_stats(" SIX ")", "ok");
}

// To start again would be to take the board's arrays again, which do not fit in a cursor's storage.
TEST(a_probe_does_not_start_again) {
    static const char board[] =
        RAW({"squares":20000,"start":19900,"jumps":[[19909,19902],[19950,19990]]});
    static const char *const joins[] = {
        "SELECT sum(probability) FROM probes CROSS JOIN snl_distribution(?1) ON moves = 40 - n",
        "SELECT sum(mean_visits) FROM probes CROSS JOIN snl_squares(?1) ON square = 19990 - n",
        "SELECT sum(mean_moves_without) FROM probes CROSS JOIN snl_jumps(?1) ON from_square > n",
        "SELECT sum(win_probability) FROM probes CROSS JOIN snl_seats(?1, 20) ON seat = n",
        "SELECT sum(probability) FROM probes CROSS JOIN snl_rounds(?1, 2) ON rounds = 40 - n",
        "SELECT sum(probability) FROM probes CROSS JOIN snl_positions(?1, 9) ON square = 19990 - n",
        "SELECT sum(p90_moves) FROM probes CROSS JOIN snl_stats(?1)",
    };
    for (size_t i = 0; i < COUNT(joins); i++) {
        assert_answer("CREATE TABLE probes AS SELECT 1 AS n", "");
        const usage one = usage_of(joins[i], board);
        assert_answer("INSERT INTO probes VALUES (2), (9), (3), (20), (1)", "");
        assert_int_equal(usage_of(joins[i], board).allocations, one.allocations);
        assert_answer("DROP TABLE probes", "");
    }
}

TEST(probes_in_any_order_give_the_rows_of_a_scan) {
    assert_answer("CREATE TABLE scan AS SELECT * FROM snl_distribution(" SIX ");"
                  "WITH RECURSIVE p(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM p LIMIT 301) "
                  "SELECT count(*) = (SELECT count(*) FROM scan), "
                  "min((d.moves, d.probability, d.cumulative) IN (SELECT * FROM scan)) "
                  "FROM p CROSS JOIN snl_distribution(" SIX ") d ON d.moves = n * 37 % 301",
                  "1|1");
    assert_answer("WITH p(n) AS (VALUES (18), (17), (3), (0), (99), (14)) SELECT n, from_square "
                  "FROM p CROSS JOIN snl_jumps(" SIX ") ON from_square BETWEEN n AND n + 2",
                  "17|17; 0|2; 14|14");
}

TEST(an_empty_range_does_no_work) {
    keep_board(RAW({"squares":1000000,"die":1,"jumps":[]})); // any row would be past its limit
    assert_answer("SELECT * FROM it, snl_distribution(board) WHERE moves > 2e6 AND moves < 1.5e6",
                  "");
    assert_answer("SELECT * FROM it, snl_rounds(board, 2) WHERE rounds < 999999", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_interrupt_is_noticed_within_a_row),
        cmocka_unit_test(a_probe_does_not_start_again),
        cmocka_unit_test(probes_in_any_order_give_the_rows_of_a_scan),
        cmocka_unit_test(an_empty_range_does_no_work),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
