#include "sql/refusals.h"

static void assert_message(const refusal *wanted, const char *sql, int status) {
    const answer given = ask_on(db, sql);
    if (given.status != status || strcmp(given.text, wanted->message) != 0) {
        fail_msg("%s\ngives (status %d)\n%s\nand not\n%s", wanted->input, given.status, given.text,
                 wanted->message);
    }
}

void assert_boards_refused(const refusal *cases, size_t count) {
    const bool has_stats = ask_on(db, "SELECT 1 FROM snl_stats(NULL)").status == SQLITE_OK;
    for (size_t i = 0; i < count; i++) {
        keep_board(cases[i].input);
        assert_message(&cases[i], "SELECT snl_error(board) FROM it", SQLITE_OK);
        assert_answer("SELECT snl_valid(board) FROM it", "0");
        assert_error("SELECT move FROM it, snl_path(board)",
                     FORMAT("snl_path: %s", cases[i].message));
        if (has_stats) {
            assert_message(&cases[i], "SELECT error FROM it, snl_stats(board)", SQLITE_OK);
            assert_answer("SELECT status FROM it, snl_stats(board)", "invalid");
        }
    }
}

void assert_statements_refused(const refusal *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_message(&cases[i], cases[i].input, SQLITE_ERROR);
    }
}
