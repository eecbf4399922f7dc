#include "sql/imported.h"

// clang-format off
static const char describe_rows[] =
    "SELECT group_concat(printf('==> %d|%s|%s|%s%s', line, name, iif(board IS NULL, 'error', "
    "    json_extract(board, '$.squares') || "
    "    (SELECT coalesce(group_concat(' ' || key || '=' || value, ''), '') FROM json_each(board) "
    "     WHERE key NOT IN ('squares', 'jumps') AND key || value NOT IN "
    "         ('columns10', 'start1', 'die6', 'overshootstay', 'chain0')) || ' ' || "
    "    (SELECT replace(coalesce(group_concat(key || '>' || value, ' '), 'blank'), "
    "                    '4>14 16>6 28>84 47>26 51>67 98>22', 'usual') "
    "     FROM json_each(board, '$.jumps'))), warning, error) || char(10), '') "
    "FROM snl_import(?1, ?2) ";
// clang-format on

char *rows_of(const void *bytes, size_t size, const char *squares) {
    sqlite3_stmt *statement = prepare_on(db, describe_rows);
    sqlite3_bind_blob64(statement, 1, size ? bytes : "", size, SQLITE_STATIC);
    if (squares) {
        sqlite3_bind_int64(statement, 2, strtol(squares, NULL, 10));
    }
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    char *rows = strdup((const char *)sqlite3_column_text(statement, 0));
    sqlite3_finalize(statement);
    return rows;
}
