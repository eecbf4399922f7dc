// The two promises of the reference's "Compatibility": the database that each release made still
// opens, and gives the answers that it gave. tests/releases/record.sh describes the files.
#include "sql/connection.h"

#include <glob.h>

// Moves past `text` if the record goes on with it.
static bool take(const char **record, const char *text) {
    const size_t size = strlen(text);
    if (strncmp(*record, text, size) != 0) {
        return false;
    }
    *record += size;
    return true;
}

// The last digits of a REAL may change, but not its type, nor an exact 0.
static bool take_real(const char **record, double value) {
    char *end = NULL;
    const double recorded = strtod(*record, &end);
    const bool is_real = *record + strspn(*record, "-0123456789") < end;
    *record = end;
    return is_real && fabs(value - recorded) <= 1e-9 * fabs(recorded);
}

static bool take_literal(const char **record, const char *format, const void *text) {
    char *literal = sqlite3_mprintf(format, text);
    const bool same = take(record, literal);
    sqlite3_free(literal);
    return same;
}

static bool take_name(const char **record, sqlite3_stmt *statement, int column) {
    return take_literal(record, "%Q", sqlite3_column_name(statement, column));
}

static bool take_value(const char **record, sqlite3_stmt *statement, int column) {
    switch (sqlite3_column_type(statement, column)) {
    case SQLITE_FLOAT:
        return take_real(record, sqlite3_column_double(statement, column));
    case SQLITE_INTEGER:
        return take_literal(record, "%s", sqlite3_column_text(statement, column));
    case SQLITE_BLOB:
        return false; // no question selects one
    default:
        return take_literal(record, "%Q", sqlite3_column_text(statement, column));
    }
}

static void expect_line(const char **record, sqlite3_stmt *statement,
                        bool (*take_cell)(const char **, sqlite3_stmt *, int)) {
    const char *line = *record;
    const int columns = sqlite3_column_count(statement);
    for (int i = 0; i < columns; i++) {
        if (!take_cell(record, statement, i) || !take(record, i + 1 < columns ? "," : "\n")) {
            fail_msg("%s\ngives %s = %s, where the release gave\n%.*s", sqlite3_sql(statement),
                     sqlite3_column_name(statement, i), sqlite3_column_text(statement, i),
                     (int)strcspn(line, "\n"), line);
        }
    }
}

static void expect_answer(const char **record, sqlite3 *connection, const char *question) {
    for (const char *rest = question; *rest;) {
        sqlite3_stmt *statement = NULL;
        if (sqlite3_prepare_v2(connection, rest, -1, &statement, &rest) != SQLITE_OK) {
            fail_msg("%s\n%s", question, sqlite3_errmsg(connection));
        }
        for (int32_t row = 0; sqlite3_step(statement) == SQLITE_ROW; row++) {
            if (row == 0) {
                expect_line(record, statement, take_name);
            }
            expect_line(record, statement, take_value);
        }
        const int status = sqlite3_finalize(statement);
        if (status != SQLITE_OK && !(status == SQLITE_ERROR && take(record, "error\n"))) {
            fail_msg("%s\n%s", question, sqlite3_errmsg(connection));
        }
    }
    if (**record && **record != '?') {
        fail_msg("%s\nno longer gives\n%.*s", question, (int)strcspn(*record, "\n"), *record);
    }
}

static void expect_answers(const char *record, sqlite3 *connection) {
    assert_string_equal(ask_on(connection, "PRAGMA integrity_check").text, "ok");
    do {
        assert_true(take(&record, "? "));
        char *question = strndup(record, strcspn(record, "\n"));
        record += strlen(question) + 1;
        expect_answer(&record, connection, question);
        free(question);
    } while (*record);
}

static void check_release(const char *folder) {
    const char *path = FORMAT("%sboards.db", folder);
    sqlite3 *original = NULL;
    assert_int_equal(sqlite3_open_v2(path, &original, SQLITE_OPEN_READONLY, NULL), SQLITE_OK);
    sqlite3 *copy = connect_to_copy_of(original);
    sqlite3_close(original);

    char *record = read_file(FORMAT("%sanswers.txt", folder));
    expect_answers(record, copy);
    assert_string_equal(ask_on(copy, "VACUUM").text, "");
    expect_answers(record, copy);
    free(record);
    assert_int_equal(sqlite3_close(copy), SQLITE_OK);
}

TEST(each_release_keeps_its_database_and_its_answers) {
    glob_t folders;
    assert_int_equal(glob("tests/releases/[0-9]*/", 0, NULL, &folders), 0);
    for (size_t i = 0; i < folders.gl_pathc; i++) {
        check_release(folders.gl_pathv[i]);
    }
    globfree(&folders);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_release_keeps_its_database_and_its_answers),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
