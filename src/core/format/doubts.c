#include "core/format/doubts.h"

#include "core/base/utf8.h"

static void add_remark(snl_doubts *doubts, snl_doubt_rank rank, const char *text, bool is_key) {
    snl_remarks *remarks = &doubts->ranks[rank];
    const size_t size = strlen(remarks->text);
    const size_t room = (rank == SNL_DOUBT_OTHER ? SNL_MAX_MESSAGE : sizeof remarks->text) - size;
    const bool goes_on = is_key && remarks->ends_with_key;
    const snl_message more = snl_message_of("%s%s%s",
                                            goes_on ? ", "
                                            : size  ? "; "
                                                    : "",
                                            is_key && !goes_on ? "ignored " : "", text);
    doubts->has_any = true;
    if (strstr(remarks->text, text)) {
        return;
    }
    remarks->is_cut_short |= strlen(more.text) >= room;
    if (!remarks->is_cut_short) {
        memcpy(remarks->text + size, more.text, strlen(more.text) + 1);
        remarks->ends_with_key = is_key;
    }
}

void snl_doubt_key(snl_doubts *doubts, snl_doubt_rank rank, snl_string key) {
    if (!snl_key_is_harmless(key)) {
        const snl_excerpt name = snl_excerpt_of(key.bytes, key.bytes + key.size);
        add_remark(doubts,
                   rank > SNL_DOUBT_RULE && snl_key_may_be_rule(key) ? SNL_DOUBT_RULE : rank,
                   snl_message_of("\"%s\"", name.text).text, true);
    }
}

void snl_doubt(snl_doubts *doubts, snl_doubt_rank rank, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_remark(doubts, rank, snl_message_from(format, values).text, false);
    va_end(values);
}

void snl_write_doubts(const snl_doubts *doubts, snl_buffer *out) {
    const size_t before = out->size;
    for (const snl_remarks *rank = doubts->ranks; rank < doubts->ranks + SNL_DOUBT_RANKS; rank++) {
        snl_buffer_print(out, "%s%s%s", out->size > before && *rank->text ? "; " : "", rank->text,
                         rank->is_cut_short ? " and more" : "");
    }
}
