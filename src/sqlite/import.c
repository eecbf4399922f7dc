// snl_import: a row for each board in a text of any kind.
#include "sqlite/functions.h"

#include "format/read.h"
#include "import/import.h"
#include "sqlite/columns.h"
#include "sqlite/valid.h"

enum {
    IMPORT_NUMBER,
    IMPORT_LINE,
    IMPORT_NAME,
    IMPORT_BOARD,
    IMPORT_WARNING,
    IMPORT_ERROR,
    IMPORT_COLUMNS
};

static bool prepare_import(snl_rows *rows) {
    snl_call *call = &rows->call;
    int64_t squares = 0;
    if (!snl_is_null(rows->arguments[1])) {
        if (!snl_decode_integer(rows->arguments[1], "squares", &squares, call)) {
            return false;
        }
        if (squares < 1 || squares > SNL_MAX_SQUARES) {
            return snl_fail(call, "squares: %lld is out of range; use 1 to %d", (long long)squares,
                            SNL_MAX_SQUARES);
        }
    }
    snl_bytes text;
    return snl_decode_bytes(rows->arguments[0], &text, call) &&
           snl_import_text(text, (uint32_t)squares, call, rows->state);
}

static bool seek_import(snl_rows *rows) {
    return snl_seek_between(rows, 1, ((const snl_imports *)rows->state)->count);
}

static bool give_import_warning(const snl_imported *row, snl_call *call, sqlite3_context *context) {
    const snl_mark before = snl_mark_now(call);
    const snl_bytes json = {.bytes = (const uint8_t *)row->board, .size = strlen(row->board)};
    snl_board board;
    const bool was_given = snl_read_board(json, &snl_no_rules, &board, call) &&
                           snl_result_warning(context, &board, row->doubts, call);
    snl_rewind(call, before);
    return was_given;
}

static bool import_column(snl_rows *rows, int column, sqlite3_context *context) {
    const snl_imports *imports = rows->state;
    const snl_imported *row = &imports->rows[rows->key - 1];
    if (column == IMPORT_NUMBER || column == IMPORT_LINE) {
        return snl_result_count(context, column == IMPORT_LINE ? row->line : rows->key);
    }
    if (column == IMPORT_WARNING) {
        return !row->board || give_import_warning(row, &rows->call, context);
    }
    const char *text = column == IMPORT_NAME    ? row->name
                       : column == IMPORT_BOARD ? row->board
                                                : row->error;
    sqlite3_result_text(context, text, -1, SQLITE_TRANSIENT); // NULL gives NULL
    return true;
}

// SELECT board FROM snl_import('snakes = {98: 2}; ladders = {3: 22}')  -->  '{"squares":100,...}'
const snl_table snl_import_table = {
    .name = "snl_import",
    .columns = "number INTEGER, line INTEGER, name TEXT, board TEXT, warning TEXT, error TEXT",
    .column_count = IMPORT_COLUMNS,
    .key = "number",
    .key_is_number = true,
    .arguments = {"text", "squares"},
    .required = 1,
    .state_size = sizeof(snl_imports),
    .prepare = prepare_import,
    .seek = seek_import,
    .column = import_column,
};
