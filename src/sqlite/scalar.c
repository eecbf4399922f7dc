#include "sqlite/scalar.h"

#include "core/format/read.h"
#include "sqlite/results.h"

// Enough to solve a 32 x 32 board without an allocation, and small beside any thread's stack.
enum { STACK_STORAGE = 8192 };

static void raise_failure(const snl_evaluation *it) {
    if (it->call.halt == SNL_OUT_OF_MEMORY) {
        sqlite3_result_error_nomem(it->context);
    } else if (it->call.halt) {
        sqlite3_result_error(it->context, "interrupted", -1);
        sqlite3_result_error_code(it->context, SQLITE_INTERRUPT);
    } else {
        const snl_error error =
            snl_error_of(it->call.handle, it->scalar->name, it->call.refusal.text);
        sqlite3_result_error(it->context, error.text, -1);
    }
}

void snl_run_scalar(sqlite3_context *context, int count, sqlite3_value **arguments) {
    const snl_scalar *scalar = sqlite3_user_data(context);
    for (int i = 0; i < scalar->least; i++) {
        if (snl_is_null(arguments[i])) {
            return;
        }
    }
    _Alignas(SNL_ARENA_ALIGNMENT) uint8_t storage[STACK_STORAGE];
    snl_evaluation it; // not zeroed, since the call's refusal is large and seldom needed
    it.scalar = scalar;
    it.context = context;
    it.arguments = arguments;
    it.count = count;
    it.new_rules = NULL;
    snl_call_begin(&it.call, &snl_sqlite_host, sqlite3_context_db_handle(context), storage,
                   sizeof storage);
    if (!scalar->answer(&it) || it.call.halt) {
        raise_failure(&it);
    }
    snl_call_end(&it.call);
    // This comes last, because SQLite may free the rules at once.
    if (it.new_rules) {
        sqlite3_set_auxdata(context, scalar->rules_at, it.new_rules, sqlite3_free);
    }
}

// SQLite keeps the rules from row to row while the argument is a constant.
const snl_rules *snl_rules_argument(snl_evaluation *it) {
    const int index = it->scalar->rules_at;
    if (!index || !snl_optional_argument(it, index)) {
        return &snl_no_rules;
    }
    const snl_rules *kept = it->new_rules ? it->new_rules : sqlite3_get_auxdata(it->context, index);
    if (kept) {
        return kept;
    }
    snl_bytes json;
    if (!snl_decode_json(it->arguments[index], "rules ", &json, &it->call)) {
        return NULL;
    }
    snl_rules *rules = snl_require_memory(&it->call, sqlite3_malloc64(sizeof *rules));
    if (rules && snl_read_rules(json, rules, &it->call)) {
        it->new_rules = rules;
    } else {
        sqlite3_free(rules);
    }
    return it->new_rules;
}

bool snl_board_argument(snl_evaluation *it, snl_board *board) {
    const snl_rules *rules = snl_rules_argument(it);
    snl_bytes json;
    return rules && snl_decode_json(it->arguments[0], "", &json, &it->call) &&
           snl_read_board(json, rules, board, &it->call);
}

bool snl_result_buffer(snl_evaluation *it, const snl_buffer *text) {
    enum { JSON_SUBTYPE = 'J' }; // makes SQLite's JSON functions nest the result, not quote it
    if (!snl_result_text(it->context, text)) {
        return false;
    }
    if (it->scalar->gives_json) {
        sqlite3_result_subtype(it->context, JSON_SUBTYPE);
    }
    return true;
}
