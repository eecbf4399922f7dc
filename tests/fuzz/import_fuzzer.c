// libFuzzer's entry point for the importer. An input is any text, or JSONB.
#include "core/format/write.h"
#include "fuzz/require.h"
#include "import/import.h"
#include "oracle/compare.h"

static snl_buffer canonical(const snl_board *board, snl_call *call) {
    snl_buffer text = {.call = call};
    snl_write_jump_list(board, &text);
    return text;
}

static bool read_row(const snl_imported *row, snl_board *board, snl_call *call) {
    const snl_bytes json = {.bytes = row->board, .size = row->board_size};
    return row->board && snl_read_board(json, &snl_no_rules, board, call);
}

static bool is_board_of(const snl_imported *row, const snl_board *wanted, snl_call *call) {
    snl_board board;
    if (!read_row(row, &board, call)) {
        return false;
    }
    const snl_buffer a = canonical(&board, call);
    const snl_buffer b = canonical(wanted, call);
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

static void check_row(const snl_imported *row, snl_call *call) {
    const char *remark = snl_imported_message(row);
    const snl_mark before = snl_mark_now(call);
    snl_board board;
    require(row->line > 0 && (row->board ? read_row(row, &board, call) : *remark != 0),
            "a board or an error");
    require(!*remark || is_tidy_message(row->board ? snl_message_of("%s", remark).text : remark),
            "remark");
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
    snl_warnings warnings = {.has_any = false};
    if (snl_read_board_with_warnings(text, &snl_no_rules, &stored, &warnings, &call) &&
        !warnings.has_any && !warnings.jumps_say_more) {
        require(imports.count == 1 && is_board_of(imports.rows, &stored, &call),
                "a stored board imports as it reads");
    }
    snl_call_end(&call);
    return 0;
}
