#include "core/format/warnings.h"

#include "core/base/utf8.h"

static void add_warning(snl_warnings *warnings, snl_warning_rank rank, const char *text,
                        bool is_key) {
    snl_warning_text *joined = &warnings->ranks[rank];
    const size_t size = strlen(joined->text);
    const size_t room = (rank == SNL_WARNING_OTHER ? SNL_MAX_MESSAGE : sizeof joined->text) - size;
    const bool goes_on = is_key && joined->ends_with_key;
    const snl_message more = snl_message_of("%s%s%s",
                                            goes_on ? ", "
                                            : size  ? "; "
                                                    : "",
                                            is_key && !goes_on ? "ignored " : "", text);
    warnings->has_any = true;
    if (strstr(joined->text, text)) {
        return;
    }
    joined->is_cut_short |= strlen(more.text) >= room;
    if (!joined->is_cut_short) {
        memcpy(joined->text + size, more.text, strlen(more.text) + 1);
        joined->ends_with_key = is_key;
    }
}

void snl_warn_of_key(snl_warnings *warnings, snl_warning_rank rank, snl_string key) {
    if (!snl_key_is_harmless(key)) {
        const snl_excerpt name = snl_excerpt_of(key.bytes, key.bytes + key.size);
        add_warning(warnings,
                    rank > SNL_WARNING_RULE && snl_key_may_be_rule(key) ? SNL_WARNING_RULE : rank,
                    snl_message_of("\"%s\"", name.text).text, true);
    }
}

void snl_warn(snl_warnings *warnings, snl_warning_rank rank, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_warning(warnings, rank, snl_message_from(format, values).text, false);
    va_end(values);
}

void snl_write_warnings(const snl_warnings *warnings, snl_buffer *out) {
    const size_t before = out->size;
    for (const snl_warning_text *rank = warnings->ranks; rank < warnings->ranks + SNL_WARNING_RANKS;
         rank++) {
        snl_buffer_print(out, "%s%s%s", out->size > before && *rank->text ? "; " : "", rank->text,
                         rank->is_cut_short ? " and more" : "");
    }
}
