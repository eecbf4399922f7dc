// The entry point, called by hand: with no table of routines, and by a host that lacks some.
#include "sql/connection.h"

#include <dlfcn.h>

#define SQLITE_CORE // this program calls SQLite directly, and wants only the table's type
#include <sqlite3ext.h>

static int call_entry_point(sqlite3 *connection, char **error, const sqlite3_api_routines *api) {
    void *library = dlopen(getenv("SNL_LIBRARY"), RTLD_NOW);
    assert_non_null(library);
    const void *symbol = dlsym(library, "sqlite3_snl_init");
    sqlite3_loadext_entry init = NULL;
    memcpy(&init, &symbol, sizeof init);
    const int status = init(connection, error, api);
    dlclose(library);
    return status;
}

// The refusal must register nothing, and leave the connections that have snl as they were.
static void assert_no_trace(sqlite3 *refused) {
    assert_string_equal(ask_on(refused, "SELECT snl_version()").text,
                        "no such function: snl_version");
    assert_answer("SELECT count(*) FROM snl_path(" SIX ")", "4");
    sqlite3_close(refused);
}

TEST(the_loadable_library_refuses_a_null_api) {
    sqlite3 *connection = connect_without_snl();
    char *error = NULL;
    assert_int_equal(call_entry_point(connection, &error, NULL), SQLITE_MISUSE);
    assert_null(error);
    assert_int_equal(call_entry_point(connection, NULL, NULL), SQLITE_MISUSE);
    assert_no_trace(connection);
}

// SQLite leaves the entry of an omitted routine NULL.
TEST(a_host_without_virtual_tables_gets_a_message) {
    const sqlite3_api_routines routines = {.libversion_number = sqlite3_libversion_number,
                                           .malloc = sqlite3_malloc};
    sqlite3 *connection = connect_without_snl();
    char *error = NULL;
    assert_int_equal(call_entry_point(connection, NULL, &routines), SQLITE_ERROR);
    assert_int_equal(call_entry_point(connection, &error, &routines), SQLITE_ERROR);
    assert_string_equal(error, "snl needs virtual tables, and this SQLite was built with "
                               "SQLITE_OMIT_VIRTUALTABLE");
    sqlite3_free(error);
    assert_no_trace(connection);
}

// tests/scripts/clients.sh does this with two real copies of SQLite.
TEST(a_second_host_is_refused_while_the_first_has_connections) {
    const sqlite3_api_routines routines = {.libversion_number = sqlite3_libversion_number,
                                           .create_module_v2 = sqlite3_create_module_v2,
                                           .malloc = sqlite3_malloc};
    sqlite3 *connection = connect_without_snl();
    char *error = NULL;
    assert_int_equal(call_entry_point(connection, &error, &routines), SQLITE_ERROR);
    assert_non_null(strstr(error, "snl is in use by another SQLite in this process"));
    sqlite3_free(error);
    assert_no_trace(connection);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_loadable_library_refuses_a_null_api),
        cmocka_unit_test(a_host_without_virtual_tables_gets_a_message),
        cmocka_unit_test(a_second_host_is_refused_while_the_first_has_connections),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
