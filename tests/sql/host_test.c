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
                                      .mprintf = sqlite3_mprintf};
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_with_small_stacks_work_side_by_side),
        cmocka_unit_test(a_decimal_comma_changes_nothing),
        cmocka_unit_test(loading_twice_does_no_harm),
        cmocka_unit_test(only_the_entry_point_is_exported),
        cmocka_unit_test(an_old_host_gets_a_message),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
