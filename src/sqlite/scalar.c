#include "sqlite/scalar.h"

#include "board/read.h"

// Enough to solve a 32 x 32 board without an allocation, and small beside any thread's stack.
enum { STACK_STORAGE = 8192, RULES_ARGUMENT = 1 };

static void raise_error(sqlite3_context *context, const char *function, const snl_work *work) {
    if (work->arena.exhausted) {
        sqlite3_result_error_nomem(context);
        return;
    }
    char message[256];
    sqlite3_snprintf(sizeof message, message, "%s: %s", function, work->error.message);
    sqlite3_result_error(context, message, -1);
}

void snl_run_scalar(sqlite3_context *context, int count, sqlite3_value **arguments) {
    const snl_scalar *scalar = sqlite3_user_data(context);
    for (int i = 0; i < scalar->least; i++) {
        if (snl_is_null(arguments[i])) {
            return;
        }
    }
    _Alignas(SNL_ARENA_ALIGNMENT) uint8_t storage[STACK_STORAGE];
    snl_call call; // not cleared as a whole: the message is long and seldom needed
    call.context = context;
    call.arguments = arguments;
    call.count = count;
    call.work.arena = snl_arena_over(storage, sizeof storage, &snl_sqlite_allocator);
    call.new_rules = NULL;
    if (!scalar->answer(&call)) {
        raise_error(context, scalar->name, &call.work);
    }
    snl_arena_close(&call.work.arena);
    // Last, because SQLite may free the rules at once.
    if (call.new_rules) {
        sqlite3_set_auxdata(context, RULES_ARGUMENT, call.new_rules, sqlite3_free);
    }
}

// SQLite keeps the rules from row to row while the argument is a constant.
static const snl_rules *call_rules(snl_call *call) {
    if (call->count <= RULES_ARGUMENT || snl_is_null(call->arguments[RULES_ARGUMENT])) {
        return &snl_no_rules;
    }
    const snl_rules *kept = sqlite3_get_auxdata(call->context, RULES_ARGUMENT);
    if (kept) {
        return kept;
    }
    snl_text text;
    if (!snl_decode_text(call->arguments[RULES_ARGUMENT], "rules ", &text, &call->work)) {
        return NULL;
    }
    snl_rules *rules = sqlite3_malloc64(sizeof *rules);
    call->work.arena.exhausted |= !rules;
    if (rules && snl_read_rules(text, rules, &call->work.error)) {
        call->new_rules = rules;
    } else {
        sqlite3_free(rules);
    }
    return call->new_rules;
}

bool snl_call_board(snl_call *call, snl_board *board) {
    const snl_rules *rules = call_rules(call);
    snl_work *work = &call->work;
    snl_text text;
    return rules && snl_decode_text(call->arguments[0], "", &text, work) &&
           snl_read_board(text, rules, board, &work->arena, &work->error);
}

bool snl_result_buffer(snl_call *call, const snl_buffer *text) {
    if (call->work.arena.exhausted) {
        return false;
    }
    sqlite3_result_text64(call->context, text->data, text->size, SQLITE_TRANSIENT, SQLITE_UTF8);
    return true;
}
