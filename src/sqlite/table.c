// SQLite turns `FROM snl_path(b, r)` into `FROM snl_path WHERE snl_board = b AND snl_rules = r`, on
// hidden columns. Then, for each statement:
//
//   xBestIndex  says which of the query's constraints the table will take (plan.c)
//   xOpen       makes a cursor, which owns one snl_call
//   xFilter     gets their values, once for each row of the tables to the left in a join
//   xEof, xColumn, xNext  walk the rows
//
// A table's columns are its own, then one for each argument, then `snl_call_key` (see give_key),
// and last any hidden figure.
#include "sqlite/table.h"

#include "core/base/buffer.h"
#include "core/format/read.h"

// A cursor reuses this storage for each row of a join, so boards of usual size need no allocation.
enum { CURSOR_STORAGE = 65536 };

typedef struct table_instance {
    sqlite3_vtab base;
    const snl_table *table;
    sqlite3 *db;
} table_instance;

typedef struct table_cursor {
    sqlite3_vtab_cursor base;
    const snl_table *table;
    bool is_prepared;    // `rows` has been prepared for the arguments that it now holds
    bool rules_are_read; // `rules` has been read from the last of those arguments
    snl_rules rules;
    snl_rows rows;
    double storage[];
} table_cursor;

// --- The table ---

static int argument_count(const snl_table *table) {
    int count = 0;
    while (count < SNL_MOST_ARGUMENTS && table->arguments[count]) {
        count++;
    }
    return count;
}

static int declare_table(sqlite3 *db, const snl_table *table) {
    snl_call call;
    snl_call_begin(&call, &snl_sqlite_host, db, NULL, 0);
    snl_buffer schema = {.call = &call};
    snl_buffer_add_text(&schema, "CREATE TABLE x(");
    for (int i = 0; i < table->column_count; i++) {
        snl_buffer_print(&schema, "%s, ", table->columns[i]);
    }
    for (int i = 0; i < argument_count(table); i++) {
        snl_buffer_print(&schema, "snl_%s HIDDEN, ", table->arguments[i]);
    }
    snl_buffer_add_text(&schema, "snl_call_key HIDDEN, ");
    if (table->hidden_figure) {
        snl_buffer_print(&schema, "%s HIDDEN, ", table->hidden_figure);
    }
    // With a rowid, a bare `rowid` in a join with a table of boards would be ambiguous.
    snl_buffer_add_text(&schema, "PRIMARY KEY(snl_call_key, ");
    snl_buffer_add(&schema, table->columns[0], strcspn(table->columns[0], " "));
    snl_buffer_add(&schema, ")) WITHOUT ROWID", sizeof ")) WITHOUT ROWID");
    const int status = call.halt ? SQLITE_NOMEM : sqlite3_declare_vtab(db, schema.data);
    snl_call_end(&call);
    return status;
}

static int table_connect(sqlite3 *db, void *client_data, int count, const char *const *words,
                         sqlite3_vtab **result, char **error) {
    (void)count, (void)words, (void)error;
    const int status = declare_table(db, client_data);
    if (status != SQLITE_OK) {
        return status;
    }
    table_instance *instance = sqlite3_malloc64(sizeof *instance);
    if (!instance) {
        return SQLITE_NOMEM;
    }
    *instance = (table_instance){.table = client_data, .db = db};
    *result = &instance->base;
    sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
    return SQLITE_OK;
}

static int table_disconnect(sqlite3_vtab *instance) {
    sqlite3_free(instance);
    return SQLITE_OK;
}

static int raise_in_table(sqlite3_vtab *base, const char *message) {
    const table_instance *instance = (table_instance *)base;
    sqlite3_free(base->zErrMsg);
    base->zErrMsg = sqlite3_malloc64(sizeof(snl_error));
    if (!base->zErrMsg) {
        return SQLITE_NOMEM;
    }
    *(snl_error *)base->zErrMsg = snl_error_of(instance->db, instance->table->name, message);
    return SQLITE_ERROR;
}

// "<problem>; write snl_play(board, rolls)", with the first `count` arguments.
static snl_message with_usage(const char *problem, const snl_table *table, int count) {
    snl_message usage =
        snl_message_of("%s; write %s(%s", problem, table->name, table->arguments[0]);
    for (int i = 1; i < count; i++) {
        usage = snl_message_of("%s, %s", usage.text, table->arguments[i]);
    }
    return snl_message_of("%s)", usage.text);
}

static int table_best_index(sqlite3_vtab *instance, sqlite3_index_info *info) {
    const snl_table *table = ((table_instance *)instance)->table;
    const snl_table_shape shape = {.columns = table->column_count,
                                   .arguments = argument_count(table),
                                   .required = table->required,
                                   .has_key = !table->reports_bad_input,
                                   .has_endless_rows = table->has_endless_rows};
    const int status = snl_make_plan(shape, info);
    if (status != SQLITE_ERROR) {
        return status;
    }
    return raise_in_table(instance, with_usage("too many arguments", table, shape.arguments).text);
}

// --- Arguments ---

// May return false for equal values, such as two REALs. That costs only the time to prepare again.
static bool same_argument(sqlite3_value *before, sqlite3_value *now, snl_call *call) {
    if (!before || !now || sqlite3_value_type(before) != sqlite3_value_type(now)) {
        return before == now;
    }
    switch (sqlite3_value_type(now)) {
    case SQLITE_NULL:
        return true;
    case SQLITE_INTEGER:
        return sqlite3_value_int64(before) == sqlite3_value_int64(now);
    case SQLITE_FLOAT:
        return false;
    default:
        break;
    }
    snl_bytes kept;
    snl_bytes given;
    return snl_decode_bytes(before, &kept, call) && snl_decode_bytes(now, &given, call) &&
           kept.size == given.size && memcmp(kept.bytes, given.bytes, given.size) == 0;
}

// Copies the arguments that differ from those of the previous xFilter.
static bool keep_arguments(table_cursor *cursor, const snl_request *request) {
    snl_rows *rows = &cursor->rows;
    const int count = argument_count(cursor->table);
    for (int i = 0; i < count; i++) {
        sqlite3_value *given = request->arguments[i];
        if (!same_argument(rows->arguments[i], given, &rows->call)) {
            sqlite3_value_free(rows->arguments[i]);
            rows->arguments[i] =
                given ? snl_require_memory(&rows->call, sqlite3_value_dup(given)) : NULL;
            cursor->rules_are_read &= i != count - 1; // the rules come last
            cursor->is_prepared = false;
        }
    }
    return !rows->call.halt;
}

static bool read_board_and_rules(table_cursor *cursor) {
    snl_rows *rows = &cursor->rows;
    snl_call *call = &rows->call;
    sqlite3_value *rules = rows->arguments[argument_count(cursor->table) - 1];
    snl_bytes json;
    if (snl_is_null(rows->arguments[0])) {
        return snl_refuse(call, "$: the board is NULL; expected a JSON grid or jump list");
    }
    const bool has_rules = !snl_is_null(rules);
    if (has_rules && !cursor->rules_are_read) {
        if (!snl_decode_json(rules, "rules ", &json, call) ||
            !snl_read_rules(json, &cursor->rules, call)) {
            return false;
        }
        cursor->rules_are_read = true;
    }
    if (cursor->table->collects_warnings) {
        rows->warnings = snl_take_zeroed(call, 1, sizeof *rows->warnings);
    }
    return !call->halt && snl_decode_json(rows->arguments[0], "", &json, call) &&
           snl_read_board_with_warnings(json, has_rules ? &cursor->rules : &snl_no_rules,
                                        &rows->board, rows->warnings, call);
}

static bool prepare_rows(table_cursor *cursor) {
    const snl_table *table = cursor->table;
    snl_rows *rows = &cursor->rows;
    sqlite3 *db = ((table_instance *)cursor->base.pVtab)->db;
    snl_call_end(&rows->call);
    snl_call_begin(&rows->call, &snl_sqlite_host, db, cursor->storage, CURSOR_STORAGE);
    rows->state = snl_take_zeroed(&rows->call, 1, table->state_size);
    rows->input_is_bad = !rows->state || (table->takes_board && !read_board_and_rules(cursor)) ||
                         (table->prepare && !table->prepare(rows));
    cursor->is_prepared = !rows->call.halt && (!rows->input_is_bad || table->reports_bad_input);
    return cursor->is_prepared;
}

static bool seek_row(const snl_table *table, snl_rows *rows) {
    if (!table->seek(rows)) {
        return false;
    }
    rows->done |= rows->key > rows->last_key;
    return true;
}

static bool begin_rows(table_cursor *cursor, const snl_request *request) {
    const snl_table *table = cursor->table;
    snl_rows *rows = &cursor->rows;
    rows->key = request->first_key;
    rows->last_key = request->last_key;
    rows->done = false;
    for (int i = 0; i < table->required; i++) {
        if (!request->arguments[i]) {
            return snl_refuse(&rows->call, "%s",
                              with_usage("an argument is missing", table, table->required).text);
        }
        rows->done |= snl_is_null(request->arguments[i]) && !table->reports_bad_input;
    }
    return rows->done ||
           (keep_arguments(cursor, request) && (cursor->is_prepared || prepare_rows(cursor)) &&
            (table->reports_bad_input || seek_row(table, rows)));
}

// Gives the column snl_call_key: the type, size and bytes of every argument. When SQLite answers an
// OR branch by branch, it tells rows apart by their primary key, so that key must include the
// arguments. The arguments' own columns cannot serve, because SQLite assumes that a key column is
// never NULL.
static bool give_key(snl_rows *rows, sqlite3_context *context) {
    const snl_mark before = snl_mark_now(&rows->call);
    snl_buffer key = {.call = &rows->call};
    for (int i = 0; i < SNL_MOST_ARGUMENTS; i++) {
        sqlite3_value *argument = rows->arguments[i];
        const int type = argument ? sqlite3_value_type(argument) : SQLITE_NULL;
        snl_bytes bytes = {.bytes = (const uint8_t *)""};
        if (type != SQLITE_NULL && !snl_decode_bytes(argument, &bytes, &rows->call)) {
            return false;
        }
        snl_buffer_print(&key, "%d %u ", type, (uint32_t)bytes.size);
        snl_buffer_add(&key, bytes.bytes, bytes.size);
    }
    if (key.size > INT32_MAX) {
        sqlite3_result_error_toobig(context);
    } else if (!rows->call.halt) {
        sqlite3_result_blob(context, key.data, (int)key.size, SQLITE_TRANSIENT);
    }
    snl_rewind(&rows->call, before);
    return true;
}

// --- The cursor ---

static int table_open(sqlite3_vtab *base, sqlite3_vtab_cursor **result) {
    table_cursor *cursor = sqlite3_malloc64(sizeof *cursor + CURSOR_STORAGE);
    if (!cursor) {
        return SQLITE_NOMEM;
    }
    *cursor = (table_cursor){.table = ((table_instance *)base)->table};
    *result = &cursor->base;
    return SQLITE_OK;
}

static int table_close(sqlite3_vtab_cursor *base) {
    table_cursor *cursor = (table_cursor *)base;
    for (int i = 0; i < SNL_MOST_ARGUMENTS; i++) {
        sqlite3_value_free(cursor->rows.arguments[i]);
    }
    snl_call_end(&cursor->rows.call);
    sqlite3_free(cursor);
    return SQLITE_OK;
}

// Any failure ends the statement and closes the cursor, so a half-made state is never used again.
static int status_of(table_cursor *cursor, bool succeeded) {
    const snl_call *call = &cursor->rows.call;
    if (call->halt) {
        return call->halt == SNL_OUT_OF_MEMORY ? SQLITE_NOMEM : SQLITE_INTERRUPT;
    }
    return succeeded ? SQLITE_OK : raise_in_table(cursor->base.pVtab, call->refusal.text);
}

static int table_filter(sqlite3_vtab_cursor *base, int plan, const char *plan_text, int count,
                        sqlite3_value **values) {
    (void)plan_text;
    table_cursor *cursor = (table_cursor *)base;
    const snl_request request = snl_read_plan(plan, count, values);
    return status_of(cursor, begin_rows(cursor, &request));
}

static int table_next(sqlite3_vtab_cursor *base) {
    table_cursor *cursor = (table_cursor *)base;
    cursor->rows.done = cursor->table->reports_bad_input;
    cursor->rows.key++;
    return status_of(cursor, cursor->rows.done || seek_row(cursor->table, &cursor->rows));
}

static int table_eof(sqlite3_vtab_cursor *base) {
    return ((table_cursor *)base)->rows.done;
}

static int table_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    table_cursor *cursor = (table_cursor *)base;
    const snl_table *table = cursor->table;
    const int argument = column - table->column_count;
    if (argument < 0) {
        return status_of(cursor, table->column(&cursor->rows, column, context));
    }
    if (argument == argument_count(table)) {
        return status_of(cursor, give_key(&cursor->rows, context));
    }
    if (argument > argument_count(table)) {
        return status_of(cursor, table->column(&cursor->rows, table->column_count, context));
    }
    if (cursor->rows.arguments[argument]) {
        sqlite3_result_value(context, cursor->rows.arguments[argument]);
    }
    return SQLITE_OK;
}

// With no xCreate, each table exists in every database, but only under its module's name.
const sqlite3_module snl_table_module = {
    .xConnect = table_connect,
    .xBestIndex = table_best_index,
    .xDisconnect = table_disconnect,
    .xOpen = table_open,
    .xClose = table_close,
    .xFilter = table_filter,
    .xNext = table_next,
    .xEof = table_eof,
    .xColumn = table_column,
};
