// snl_import: a row for each board in a text of any kind.
#include "sqlite/optional/functions.h"

#include "core/format/read.h"
#include "core/format/write.h"
#include "import/import.h"

enum { IMPORT_NUMBER, IMPORT_LINE, IMPORT_NAME, IMPORT_BOARD, IMPORT_WARNING, IMPORT_ERROR };
static const char *const import_columns[] = {
    [IMPORT_NUMBER] = "number INTEGER", [IMPORT_LINE] = "line INTEGER",
    [IMPORT_NAME] = "name TEXT",        [IMPORT_BOARD] = "board TEXT",
    [IMPORT_WARNING] = "warning TEXT",  [IMPORT_ERROR] = "error TEXT",
};

static bool prepare_import(snl_rows *rows) {
    snl_call *call = &rows->call;
    int64_t squares = 0;
    if (!snl_is_null(rows->arguments[1])) {
        if (!snl_decode_integer(rows->arguments[1], "squares", &squares, call)) {
            return false;
        }
        if (squares < 1 || squares > SNL_MAX_SQUARES) {
            return snl_refuse(call, "squares: %lld is out of range; use 1 to %d",
                              (long long)squares, SNL_MAX_SQUARES);
        }
    }
    snl_bytes text;
    return snl_decode_bytes(rows->arguments[0], &text, call) &&
           snl_import_text(text, (uint32_t)squares, call, rows->state);
}

static bool seek_import(snl_rows *rows) {
    return snl_seek_between(rows, 1, ((const snl_imports *)rows->state)->count);
}

static bool give_imported_board(const snl_imported *row, int column, snl_call *call,
                                sqlite3_context *context) {
    snl_board board;
    snl_buffer text = {.call = call};
    if (!snl_read_board((snl_bytes){.bytes = row->board, .size = row->board_size}, &snl_no_rules,
                        &board, call)) {
        return false;
    }
    if (column == IMPORT_WARNING) {
        snl_buffer_add_text(&text, snl_imported_message(row));
        return snl_result_warning(context, &board, &text);
    }
    snl_write_jump_list(&board, &text);
    return snl_result_text(context, &text);
}

static bool import_column(snl_rows *rows, int column, sqlite3_context *context) {
    const snl_imports *imports = rows->state;
    const snl_imported *row = &imports->rows[rows->key - 1];
    if (column == IMPORT_NUMBER || column == IMPORT_LINE) {
        return snl_result_count(context, column == IMPORT_LINE ? row->line : rows->key);
    }
    if (column == IMPORT_BOARD || column == IMPORT_WARNING) {
        const snl_mark before = snl_mark_now(&rows->call);
        const bool was_given =
            !row->board || give_imported_board(row, column, &rows->call, context);
        snl_rewind(&rows->call, before);
        return was_given;
    }
    const char *text = column == IMPORT_NAME ? (*row->texts ? row->texts : NULL)
                       : row->board          ? NULL
                                             : snl_imported_message(row);
    sqlite3_result_text(context, text, -1, SQLITE_TRANSIENT); // NULL gives NULL
    return true;
}

// SELECT board FROM snl_import('snakes = {98: 2}; ladders = {3: 22}')  -->  '{"squares":100,...}'
const snl_table snl_import_table = {
    .name = "snl_import",
    .columns = import_columns,
    .column_count = SNL_COUNT(import_columns),
    .arguments = {"text", "squares"},
    .required = 1,
    .state_size = sizeof(snl_imports),
    .prepare = prepare_import,
    .seek = seek_import,
    .column = import_column,
};
