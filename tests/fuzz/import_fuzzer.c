// libFuzzer's entry point for the importer. An input is any text, or JSONB.
#include "format/write.h"
#include "fuzz/require.h"
#include "import/import.h"
#include "oracle/compare.h"

static bool is_written_as(const snl_board *board, const char *json, snl_call *call) {
    snl_buffer text = {.call = call};
    snl_write_jump_list(board, &text);
    return json && text.size == strlen(json) && memcmp(text.data, json, text.size) == 0;
}

static void check_row(const snl_imported *row, snl_call *call) {
    require(!row->board != !row->error && row->line > 0, "a board or an error");
    if (row->error) {
        require(is_tidy_message(row->error), "error");
        return;
    }
    const snl_mark before = snl_mark_now(call);
    snl_board board;
    require(read_text(row->board, &board, call) && is_written_as(&board, row->board, call),
            "canonical");
    require(is_tidy_message(snl_warning_of(row->doubts, 1).text), "warning");
    snl_rewind(call, before);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    snl_call call = heap_call();
    const snl_bytes text = exact_blob(bytes, size, &call);
    snl_imports imports;
    require(snl_import_text(text, size % 2 ? 100 : 0, &call, &imports) && imports.count > 0,
            "rows");
    for (uint32_t i = 0; i < imports.count; i++) {
        check_row(&imports.rows[i], &call);
    }
    snl_board stored;
    snl_doubts doubts = {.ignored_keys = 0};
    if (snl_read_board_with_doubts(text, &snl_no_rules, &stored, &doubts, &call) &&
        !snl_has_doubts(&doubts)) {
        require(imports.count == 1 && is_written_as(&stored, imports.rows[0].board, &call),
                "a stored board imports as it reads");
    }
    snl_call_end(&call);
    return 0;
}
