#include "sql/connection.h"

#include "oracle/game.h"

sqlite3 *db;

sqlite3 *connect_without_snl(void) {
    sqlite3 *connection = NULL;
    sqlite3_open(":memory:", &connection);
    sqlite3_enable_load_extension(connection, 1);
    sqlite3_exec(connection, "PRAGMA trusted_schema = OFF", NULL, NULL, NULL);
    return connection;
}

int load_snl(sqlite3 *connection, char **error) {
    return sqlite3_load_extension(connection, getenv("SNL_LIBRARY"), NULL, error);
}

sqlite3 *connect_with_snl(void) {
    sqlite3 *connection = connect_without_snl();
    char *error = NULL;
    if (load_snl(connection, &error) != SQLITE_OK) {
        fprintf(stderr, "cannot load SNL_LIBRARY: %s\n", error);
        sqlite3_free(error);
        sqlite3_close(connection);
        return NULL;
    }
    return connection;
}

sqlite3 *connect_to_copy_of(sqlite3 *original) {
    sqlite3 *copy = connect_with_snl();
    assert_non_null(copy);
    sqlite3_backup *backup = sqlite3_backup_init(copy, "main", original, "main");
    assert_non_null(backup);
    assert_int_equal(sqlite3_backup_step(backup, -1), SQLITE_DONE);
    assert_int_equal(sqlite3_backup_finish(backup), SQLITE_OK);
    return copy;
}

static void interrupt(sqlite3_context *context, int count, sqlite3_value **arguments) {
    (void)count;
    sqlite3_interrupt(sqlite3_context_db_handle(context));
    sqlite3_result_value(context, arguments[0]);
}

void define_interrupt(void) {
    assert_int_equal(
        sqlite3_create_function(db, "interrupt", 1, SQLITE_UTF8, NULL, interrupt, NULL, NULL),
        SQLITE_OK);
}

sqlite3_stmt *prepare_on(sqlite3 *connection, const char *sql) {
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(connection, sql, -1, &statement, NULL) != SQLITE_OK) {
        fail_msg("%s\n%s", sql, sqlite3_errmsg(connection));
    }
    return statement;
}

// FNV-1a.
static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3;
    }
    return hash;
}

static uint64_t hash_column(uint64_t hash, sqlite3_stmt *statement, int column) {
    const int type = sqlite3_column_type(statement, column);
    hash = hash_bytes(hash, &type, sizeof type);
    if (type == SQLITE_INTEGER) {
        const int64_t integer = sqlite3_column_int64(statement, column);
        return hash_bytes(hash, &integer, sizeof integer);
    }
    if (type == SQLITE_FLOAT) {
        const double real = sqlite3_column_double(statement, column);
        return hash_bytes(hash, &real, sizeof real);
    }
    const void *bytes = sqlite3_column_blob(statement, column);
    return hash_bytes(hash, bytes, bytes ? (size_t)sqlite3_column_bytes(statement, column) : 0);
}

digest digest_of(sqlite3_stmt *statement) {
    digest result = {.rows = 0};
    for (; sqlite3_step(statement) == SQLITE_ROW; result.rows++) {
        uint64_t row = 0xcbf29ce484222325;
        for (int i = 0; i < sqlite3_column_count(statement); i++) {
            row = hash_column(row, statement, i);
        }
        result.hash = hash_bytes(result.hash, &row, sizeof row);
        result.unordered_hash += hash_bytes(1, &row, sizeof row);
    }
    result.status = sqlite3_reset(statement);
    return result;
}

bool same_rows(digest a, digest b) {
    return a.status == b.status && a.rows == b.rows && a.unordered_hash == b.unordered_hash;
}

bool same_digest(digest a, digest b) {
    return same_rows(a, b) && a.hash == b.hash;
}

char *read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    text_builder text;
    text_begin(&text);
    for (int byte = 0; (byte = getc(file)) != EOF;) {
        putc(byte, text.out);
    }
    fclose(file);
    return text_finish(&text);
}

int open_connection(void **state) {
    (void)state;
    static const char *const scripts[] = {"sql/schema.sql", "sql/samples.sql"};
    const char *wanted_host = getenv("SNL_HOST");
    if (wanted_host && strcmp(wanted_host, sqlite3_libversion()) != 0) {
        fprintf(stderr, "SNL_HOST is %s, but this is SQLite %s\n", wanted_host,
                sqlite3_libversion());
        return SQLITE_ERROR;
    }
    db = connect_with_snl();
    int status = db ? ask_on(db, "CREATE TABLE it(board)").status : SQLITE_ERROR;
    for (size_t i = 0; i < COUNT(scripts) && status == SQLITE_OK; i++) {
        char *sql = read_file(scripts[i]);
        status = ask_on(db, sql).status;
        free(sql);
    }
    return status;
}

int close_connection(void **state) {
    (void)state;
    return sqlite3_close(db);
}

static int add_row(void *context, int count, char **values, char **names) {
    (void)names;
    answer *result = context;
    for (int i = 0; i < count; i++) {
        const size_t size = strlen(result->text);
        const char *separator = i ? "|" : size ? "; " : "";
        snprintf(result->text + size, sizeof result->text - size, "%s%s", separator,
                 values[i] ? values[i] : "NULL");
    }
    return 0;
}

answer ask_on(sqlite3 *connection, const char *sql) {
    answer result = {.text = ""};
    result.status = sqlite3_exec(connection, sql, add_row, &result, NULL);
    if (result.status != SQLITE_OK) {
        snprintf(result.text, sizeof result.text, "%s", sqlite3_errmsg(connection));
    }
    return result;
}

double ask_number(const char *sql) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
    if (sqlite3_step(statement) != SQLITE_ROW || sqlite3_column_type(statement, 0) == SQLITE_NULL) {
        fail_msg("no number from %s: %s", sql, sqlite3_errmsg(db));
    }
    const double number = sqlite3_column_double(statement, 0);
    sqlite3_finalize(statement);
    return number;
}

void keep_board(const char *text) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(db, "REPLACE INTO it(rowid, board) VALUES (1, ?)", -1, &statement, NULL);
    sqlite3_bind_text(statement, 1, text, -1, SQLITE_STATIC);
    assert_int_equal(sqlite3_step(statement), SQLITE_DONE);
    sqlite3_finalize(statement);
}
