// Living in someone else's process.
#include "sql/connection.h"

#define SQLITE_CORE // for the type of the API table, without its macros
#include <sqlite3ext.h>

#include <dlfcn.h>
#include <locale.h>
#include <pthread.h>

// Uses every function, the deepest JSON and the largest stack frames.
static const char everything[] =
    "WITH deep(opening) AS (SELECT replace(hex(zeroblob(63)), '00', '[')), "
    "b(board) AS (SELECT " SIX " UNION ALL "
    "  VALUES (snl_random(12, 14, 14, 1)), (snl_grid(snl_random(9, 5, 5, 2))) UNION ALL "
    "  SELECT '{\"size\":9.0,\"jumps\":[],\"die\":\"2d4\",\"x\":' "
    "    || opening || replace(opening, '[', ']') || '}' FROM deep) "
    "SELECT snl_min_moves(board, '{\"die\":[1,2]}'), snl_valid(board), snl_error(board || '1.5'), "
    "  snl_json(board), snl_svg(board), snl_text(board), s.*, "
    "  (SELECT sum(roll) FROM snl_path(board)), "
    "  (SELECT sum(landed) FROM snl_play(board, '[2,3]')), "
    "  (SELECT sum(moves * probability) FROM snl_distribution(board)), "
    "  (SELECT sum(rounds * probability) FROM snl_rounds(board, 2)), "
    "  (SELECT sum(square * probability) FROM snl_positions(board, 5)), "
    "  (SELECT sum(mean_visits + moves_to_finish) FROM snl_squares(board)), "
    "  (SELECT sum(mean_uses + mean_moves_without) FROM snl_jumps(board)) "
    "FROM b, snl_stats(board) s";

// It asserts nothing, since cmocka's assertions belong to the main thread.
static digest digest_of_everything(sqlite3 *connection) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(connection, everything, -1, &statement, NULL);
    const digest result = digest_of(statement);
    sqlite3_finalize(statement);
    return result;
}

static digest wanted_of_everything(void) {
    const digest wanted = digest_of_everything(db);
    assert_int_equal(wanted.status, SQLITE_OK);
    assert_int_equal(wanted.rows, 4);
    return wanted;
}

enum { THREADS = 4, ROUNDS = 10, STACK = 128 * 1024 };

static void *ask_everything(void *results) {
    sqlite3 *connection = connect_with_snl();
    for (size_t round = 0; round < ROUNDS; round++) {
        ((digest *)results)[round] = digest_of_everything(connection);
    }
    sqlite3_close(connection);
    return NULL;
}

TEST(threads_with_small_stacks_work_side_by_side) {
    const digest wanted = wanted_of_everything();
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    assert_int_equal(pthread_attr_setstacksize(&attributes, STACK), 0);
    pthread_t threads[THREADS];
    static digest given[THREADS][ROUNDS];
    for (size_t i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_create(&threads[i], &attributes, ask_everything, given[i]), 0);
    }
    for (size_t i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
        for (size_t round = 0; round < ROUNDS; round++) {
            assert_true(same_digest(given[i][round], wanted));
        }
    }
    pthread_attr_destroy(&attributes);
}

TEST(a_decimal_comma_changes_nothing) {
    const digest wanted = wanted_of_everything();
    setenv("LOCPATH", "build/locales", 1);
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8")) {
        skip();
    }
    assert_string_equal(localeconv()->decimal_point, ",");
    assert_true(same_digest(digest_of_everything(db), wanted));
    assert_answer("SELECT snl_min_moves('[[-1.0,0.4e1],[-1,-1]]'), snl_valid('[[1.5]]')", "1|0");
    setlocale(LC_NUMERIC, "C");
}

TEST(loading_twice_does_no_harm) {
    assert_int_equal(load_snl(db, NULL), SQLITE_OK);
    // SQLite refuses to replace a function while a statement runs.
    char *sql = sqlite3_mprintf("SELECT load_extension(%Q)", getenv("SNL_LIBRARY"));
    assert_non_null(strstr(ask_on(db, sql).text, "snl: unable to delete/modify"));
    sqlite3_free(sql);
    assert_answer("SELECT snl_min_moves(" SIX "), count(*) FROM snl_path(" SIX ")", "4|4");
}

TEST(only_the_entry_point_is_exported) {
    void *library = dlopen(getenv("SNL_LIBRARY"), RTLD_NOW);
    assert_non_null(dlsym(library, "sqlite3_snl_init"));
    assert_null(dlsym(library, "snl_fewest_moves"));
    assert_null(dlsym(library, "sqlite3_api"));
    dlclose(library);
}

static int version_number_before_the_oldest(void) {
    return 3031001;
}

static const char *version_before_the_oldest(void) {
    return "3.31.1";
}

// Every other entry of this API table is NULL, so calling one would crash.
TEST(an_old_host_gets_a_message) {
    const sqlite3_api_routines old = {.libversion_number = version_number_before_the_oldest,
                                      .libversion = version_before_the_oldest,
                                      .malloc = sqlite3_malloc};
    void *library = dlopen(getenv("SNL_LIBRARY"), RTLD_NOW);
    const void *symbol = dlsym(library, "sqlite3_snl_init");
    sqlite3_loadext_entry init = NULL;
    memcpy(&init, &symbol, sizeof init);
    char *error = NULL;
    assert_int_equal(init(db, NULL, &old), SQLITE_ERROR);
    assert_int_equal(init(db, &error, &old), SQLITE_ERROR);
    assert_string_equal(error, "snl needs SQLite 3.32.0 or later, and this is 3.31.1");
    sqlite3_free(error);
    dlclose(library);
    assert_answer("SELECT snl_min_moves(" SIX ")", "4");
}

// A call of about a hundred polls.
#define LONG_CALL "snl_random(1000, 90000, 90000, 1, 'tidy')"

static int stop_on_the_second_visit(void *visits) {
    return ++*(int *)visits == 2;
}

static int allow_only(void *allowed, int action, const char *a, const char *b, const char *c,
                      const char *d) {
    (void)b, (void)c, (void)d;
    const bool is_the_querys = action == SQLITE_FUNCTION || (a && strncmp(a, "snl_", 4) == 0);
    return is_the_querys || action == *(int *)allowed ? SQLITE_OK : SQLITE_DENY;
}

// These queries have too few instructions of their own to reach the handler.
TEST(a_progress_handler_stops_a_call) {
    static const char *const queries[] = {
        "SELECT snl_valid(" LONG_CALL ")",
        "SELECT p99_moves FROM snl_stats('{\"squares\":30000,\"jumps\":[[29000,2]]}')",
        "SELECT * FROM snl_rounds('{\"squares\":30000,\"jumps\":[]}', 2) LIMIT 1",
        "SELECT probability FROM snl_positions('{\"squares\":30000,\"jumps\":[]}', 9000) LIMIT 1"};
    int allowed = SQLITE_SELECT;
    assert_answer("SELECT 1 FROM snl_stats(NULL), snl_rounds(NULL, 2), snl_positions(NULL, 1)", "");
    sqlite3_set_authorizer(db, allow_only, &allowed);
    for (size_t i = 0; i < 2 * COUNT(queries); i++) {
        int visits = 0;
        sqlite3_progress_handler(db, i % 2 ? 2000 : 1000, stop_on_the_second_visit, &visits);
        const answer given = ask_on(db, queries[i / 2]);
        sqlite3_progress_handler(db, 0, NULL, NULL);
        assert_string_equal(given.text, "interrupted");
        assert_int_equal(given.status, SQLITE_INTERRUPT);
        assert_int_equal(visits, 2);
    }
    sqlite3_set_authorizer(db, NULL, NULL);
}

TEST(an_authorizer_that_refuses_the_idle_statement_stops_nothing) {
    int allowed = SQLITE_INSERT;
    sqlite3_set_authorizer(db, allow_only, &allowed);
    assert_answer("INSERT INTO it VALUES (snl_valid(" LONG_CALL "))", "");
    sqlite3_set_authorizer(db, NULL, NULL);
    assert_answer("SELECT board, changes() FROM it", "1|1");
}

static int count_idle(unsigned event, void *count, void *statement, void *text) {
    (void)event, (void)statement;
    *(int *)count += strstr(text, "-- /* snl: progress */") == text;
    return 0;
}

TEST(a_trace_sees_a_comment_in_long_calls_and_nothing_in_short_ones) {
    int count = 0;
    sqlite3_trace_v2(db, SQLITE_TRACE_STMT, count_idle, &count);
    assert_answer("SELECT count(snl_min_moves(board)) FROM boards, snl_squares(" SIX ")", "180");
    assert_int_equal(count, 0);
    assert_answer("SELECT snl_valid(" LONG_CALL ")", "1");
    sqlite3_trace_v2(db, 0, NULL, NULL);
    assert_in_range(count, 1, 1000);
}

TEST(a_message_is_cut_to_the_length_limit_between_characters) {
    assert_answer("SELECT count(*) FROM snl_import(NULL), snl_path(NULL)", "0");
    const int before = sqlite3_limit(db, SQLITE_LIMIT_LENGTH, 40);
    assert_error("SELECT snl_min_moves(7) a", "snl_min_moves: $: 7 is a number; pass J");
    assert_error("SELECT 1 FROM snl_path(7)", "snl_path: $: 7 is a number; pass JSON, ");
    assert_error("SELECT 1 FROM snl_path(1, 2, 3)", "snl_path: too many arguments; write snl");
    assert_error("SELECT 1 FROM snl_import('', 'xéééééééééé')", "snl_import: squares: 'xéééééééé");
    assert_error("SELECT 1 FROM snl_import('', 'éééééééééé')", "snl_import: squares: 'éééééééé");
    sqlite3_limit(db, SQLITE_LIMIT_LENGTH, before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_with_small_stacks_work_side_by_side),
        cmocka_unit_test(a_decimal_comma_changes_nothing),
        cmocka_unit_test(loading_twice_does_no_harm),
        cmocka_unit_test(only_the_entry_point_is_exported),
        cmocka_unit_test(an_old_host_gets_a_message),
        cmocka_unit_test(a_progress_handler_stops_a_call),
        cmocka_unit_test(an_authorizer_that_refuses_the_idle_statement_stops_nothing),
        cmocka_unit_test(a_trace_sees_a_comment_in_long_calls_and_nothing_in_short_ones),
        cmocka_unit_test(a_message_is_cut_to_the_length_limit_between_characters),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
