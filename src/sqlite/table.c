#include "sqlite/table.h"

#include "board/read.h"
#include "sqlite/plan.h"

// A cursor is reused for each row of a join, so with this much a table of boards needs no more.
enum { CURSOR_STORAGE = 65536 };

typedef struct table_instance {
    sqlite3_vtab base;
    const snl_table *table;
} table_instance;

typedef struct table_cursor {
    sqlite3_vtab_cursor base;
    const snl_table *table;
    sqlite3_value *arguments[SNL_ARGUMENTS]; // copies, which the hidden columns return
    bool rules_are_read;                     // from arguments[SNL_RULES]
    snl_rules rules;
    snl_rows rows;
    double storage[];
} table_cursor;

// The arguments are part of the key, or else an OR across two boards would lose rows.
static int connect_table(sqlite3 *db, void *client_data, int count, const char *const *words,
                         sqlite3_vtab **result, char **error) {
    (void)count, (void)words, (void)error;
    const snl_table *table = client_data;
    char schema[768];
    sqlite3_snprintf(sizeof schema, schema,
                     "CREATE TABLE x(%s, snl_board HIDDEN, %s snl_rules HIDDEN, "
                     "PRIMARY KEY(snl_board, %s snl_rules, %s)) WITHOUT ROWID",
                     table->columns, table->takes_rolls ? "snl_rolls HIDDEN," : "",
                     table->takes_rolls ? "snl_rolls," : "", table->key);
    const int status = sqlite3_declare_vtab(db, schema);
    if (status != SQLITE_OK) {
        return status;
    }
    table_instance *instance = sqlite3_malloc64(sizeof *instance);
    if (!instance) {
        return SQLITE_NOMEM;
    }
    *instance = (table_instance){.table = table};
    *result = &instance->base;
    sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
    return SQLITE_OK;
}

static int disconnect_table(sqlite3_vtab *instance) {
    sqlite3_free(instance);
    return SQLITE_OK;
}

static int plan_query(sqlite3_vtab *instance, sqlite3_index_info *info) {
    return snl_make_plan(((table_instance *)instance)->table, info);
}

static int open_cursor(sqlite3_vtab *instance, sqlite3_vtab_cursor **result) {
    table_cursor *cursor = sqlite3_malloc64(sizeof *cursor + CURSOR_STORAGE);
    if (!cursor) {
        return SQLITE_NOMEM;
    }
    *cursor = (table_cursor){.table = ((table_instance *)instance)->table};
    *result = &cursor->base;
    return SQLITE_OK;
}

static int close_cursor(sqlite3_vtab_cursor *base) {
    table_cursor *cursor = (table_cursor *)base;
    for (int i = 0; i < SNL_ARGUMENTS; i++) {
        sqlite3_value_free(cursor->arguments[i]);
    }
    snl_arena_close(&cursor->rows.work.arena);
    sqlite3_free(cursor);
    return SQLITE_OK;
}

static int status_of(table_cursor *cursor, bool succeeded) {
    const snl_work *work = &cursor->rows.work;
    if (succeeded || work->arena.exhausted) {
        return succeeded ? SQLITE_OK : SQLITE_NOMEM;
    }
    sqlite3_vtab *instance = cursor->base.pVtab;
    sqlite3_free(instance->zErrMsg);
    instance->zErrMsg = sqlite3_mprintf("%s: %s", cursor->table->name, work->error.message);
    return instance->zErrMsg ? SQLITE_ERROR : SQLITE_NOMEM;
}

// May miss a match: numbers, which no argument can be, never count as the same.
static bool same_argument(sqlite3_value *before, sqlite3_value *now, snl_work *work) {
    if (!before || !now || sqlite3_value_type(before) != sqlite3_value_type(now)) {
        return before == now;
    }
    snl_text old_text;
    snl_text new_text;
    return snl_is_null(now) ||
           (snl_decode_text(before, "", &old_text, work) &&
            snl_decode_text(now, "", &new_text, work) && old_text.size == new_text.size &&
            memcmp(old_text.bytes, new_text.bytes, new_text.size) == 0);
}

// Returns whether any argument differs from the last call's.
static bool keep_arguments(table_cursor *cursor, const snl_request *request) {
    snl_work *work = &cursor->rows.work;
    bool changed = false;
    for (int i = 0; i < SNL_ARGUMENTS; i++) {
        if (!same_argument(cursor->arguments[i], request->arguments[i], work)) {
            sqlite3_value_free(cursor->arguments[i]);
            cursor->arguments[i] = sqlite3_value_dup(request->arguments[i]);
            work->arena.exhausted |= request->arguments[i] && !cursor->arguments[i];
            cursor->rules_are_read &= i != SNL_RULES;
            changed = true;
        }
    }
    return changed;
}

static bool read_arguments(table_cursor *cursor, const snl_request *request) {
    sqlite3_value *const *arguments = request->arguments;
    snl_work *work = &cursor->rows.work;
    snl_text text;
    if (snl_is_null(arguments[SNL_BOARD])) {
        return snl_fail(&work->error, "$: the board is NULL; expected a JSON grid or jump list");
    }
    const bool has_rules = !snl_is_null(arguments[SNL_RULES]);
    if (has_rules && !cursor->rules_are_read) {
        if (!snl_decode_text(arguments[SNL_RULES], "rules ", &text, work) ||
            !snl_read_rules(text, &cursor->rules, &work->error)) {
            return false;
        }
        cursor->rules_are_read = true;
    }
    return snl_decode_text(arguments[SNL_BOARD], "", &text, work) &&
           snl_read_board(text, has_rules ? &cursor->rules : &snl_no_rules, &cursor->rows.board,
                          &work->arena, &work->error);
}

static bool start_afresh(table_cursor *cursor, const snl_request *request) {
    snl_rows *rows = &cursor->rows;
    snl_arena *arena = &rows->work.arena;
    snl_arena_close(arena);
    *arena = snl_arena_over(cursor->storage, CURSOR_STORAGE, &snl_sqlite_allocator);
    rows->state = snl_arena_take_zeroed(arena, 1, cursor->table->state_size);
    rows->board_is_bad = !read_arguments(cursor, request);
    return !arena->exhausted;
}

static bool begin_rows(table_cursor *cursor, const snl_request *request) {
    const snl_table *table = cursor->table;
    snl_rows *rows = &cursor->rows;
    rows->rolls = request->arguments[SNL_ROLLS];
    rows->first_key = request->first_key;
    rows->last_key = request->last_key;
    if (!request->arguments[SNL_BOARD] || (table->takes_rolls && !rows->rolls)) {
        return snl_fail(&rows->work.error, "an argument is missing; write %s(board%s)", table->name,
                        table->takes_rolls ? ", rolls" : "");
    }
    rows->done = (snl_is_null(request->arguments[SNL_BOARD]) && !table->reports_bad_boards) ||
                 (table->takes_rolls && snl_is_null(rows->rolls));
    if (rows->done) {
        return true;
    }
    const bool afresh = keep_arguments(cursor, request) || table->has_endless_rows;
    return !rows->work.arena.exhausted && (!afresh || start_afresh(cursor, request)) &&
           (!rows->board_is_bad || table->reports_bad_boards) && table->first(rows);
}

static int filter_rows(sqlite3_vtab_cursor *base, int plan, const char *plan_text, int count,
                       sqlite3_value **values) {
    (void)plan_text;
    table_cursor *cursor = (table_cursor *)base;
    const snl_request request = snl_read_plan(plan, count, values);
    return status_of(cursor, begin_rows(cursor, &request));
}

static int next_row(sqlite3_vtab_cursor *base) {
    table_cursor *cursor = (table_cursor *)base;
    return status_of(cursor, cursor->table->next(&cursor->rows));
}

static int past_last_row(sqlite3_vtab_cursor *base) {
    return ((table_cursor *)base)->rows.done;
}

static int give_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    table_cursor *cursor = (table_cursor *)base;
    const snl_table *table = cursor->table;
    if (column < table->column_count) {
        return status_of(cursor, table->column(&cursor->rows, column, context));
    }
    sqlite3_value *argument = cursor->arguments[snl_argument_of(table, column)];
    if (argument) {
        sqlite3_result_value(context, argument);
    }
    return SQLITE_OK;
}

const sqlite3_module snl_table_module = {
    .xConnect = connect_table,
    .xBestIndex = plan_query,
    .xDisconnect = disconnect_table,
    .xOpen = open_cursor,
    .xClose = close_cursor,
    .xFilter = filter_rows,
    .xNext = next_row,
    .xEof = past_last_row,
    .xColumn = give_column,
};
