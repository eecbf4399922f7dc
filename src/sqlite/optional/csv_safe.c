// snl_csv_safe: a guard against text that a spreadsheet would run as a formula.
//
//   =1+1     -->  '=1+1      a ' at the start makes a cell text
//   x;=1+1   -->  'x;'=1+1   a spreadsheet that divides cells at ; or a tab does not heed CSV's
//                            quotes, so a cell may also begin after those, or after a line break
//
// The search stops at a NUL, because the sqlite3 shell ends the text there.
#include "sqlite/optional/functions.h"

static bool is_tab_or_line_break(uint8_t byte) {
    return byte == '\t' || byte == '\n' || byte == '\r';
}

static bool may_end_cell(uint8_t byte) {
    return byte == ';' || is_tab_or_line_break(byte);
}

// Spreadsheets in East Asia take the full-width signs too.
static bool begins_formula(const uint8_t *at, const uint8_t *end) {
    static const char *const signs[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    bool found = false;
    for (size_t i = 0; i < SNL_COUNT(signs) && !found; i++) {
        found = snl_starts_with(at, end, signs[i]);
    }
    return found;
}

static bool has_formula_at_start(const uint8_t *at, const uint8_t *end) {
    while (at < end && *at == ' ') {
        at++;
    }
    return at < end && (is_tab_or_line_break(*at) || begins_formula(at, end));
}

static bool has_formula_further_on(const uint8_t *at, const uint8_t *end, snl_call *call) {
    for (bool begins_cell = false; at < end && *at && snl_spend(call, 1); at++) {
        if (begins_cell && begins_formula(at, end)) {
            return true;
        }
        begins_cell = may_end_cell(*at) || (begins_cell && (*at == ' ' || *at == '"'));
    }
    return false;
}

static bool answer_csv_safe(snl_evaluation *it) {
    sqlite3_value *value = it->arguments[0];
    const int type = sqlite3_value_type(value);
    snl_bytes text = {.bytes = (const uint8_t *)""};
    if ((type == SQLITE_TEXT || type == SQLITE_BLOB) &&
        !snl_decode_bytes(value, &text, &it->call)) {
        return false;
    }
    const uint8_t *end = text.bytes + text.size;
    const bool guards_every_cell = has_formula_further_on(text.bytes, end, &it->call);
    if (!guards_every_cell && !has_formula_at_start(text.bytes, end)) {
        sqlite3_result_value(it->context, value);
        return true;
    }
    snl_buffer guarded = {.call = &it->call};
    snl_buffer_add_text(&guarded, "'");
    for (const uint8_t *at = text.bytes; at < end && snl_spend(&it->call, 2); at++) {
        snl_buffer_add(&guarded, at, 1);
        if (guards_every_cell && may_end_cell(*at)) {
            snl_buffer_add_text(&guarded, "'");
        }
    }
    return snl_result_buffer(it, &guarded);
}

// SELECT snl_csv_safe('=1+1')  -->  '''=1+1'
const snl_scalar snl_csv_safe_scalar = {
    .name = "snl_csv_safe", .least = 1, .most = 1, .answer = answer_csv_safe};
