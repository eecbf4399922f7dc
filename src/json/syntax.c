#include "json/syntax.h"

#include "base/utf8.h"
#include "json/text.h"

snl_message snl_line_and_column(const uint8_t *begin, const uint8_t *at, const uint8_t *end) {
    uint32_t line = 1;
    uint32_t column = 1;
    const uint8_t *next = begin + (snl_starts_with(begin, end, "\xEF\xBB\xBF") ? 3 : 0);
    for (; next < at; next++) {
        if (*next == '\n' || (*next == '\r' && !snl_starts_with(next, end, "\r\n"))) {
            line++;
            column = 1;
        } else {
            column += !snl_utf8_continues(*next);
        }
    }
    return snl_message_of("line %u, column %u", line, column);
}

// By its byte-order mark, or by a first character that is half zero.
static bool is_utf16(const uint8_t *begin, const uint8_t *end) {
    return snl_starts_with(begin, end, "\xFF\xFE") || snl_starts_with(begin, end, "\xFE\xFF") ||
           (end - begin >= 2 && (begin[0] == 0) != (begin[1] == 0));
}

// The word or the one character at `at`.
static snl_excerpt excerpt_of_token(const uint8_t *at, const uint8_t *end) {
    const uint8_t *after = at;
    while (after != end && *after > ' ' && !strchr(",:[]{}", *after)) {
        after++;
    }
    return snl_excerpt_of(at, after > at ? after : after + 1);
}

snl_message snl_syntax_problem(const uint8_t *begin, const uint8_t *at, const uint8_t *end,
                               const char *what) {
    if (at - begin <= 1 && is_utf16(begin, end)) {
        return snl_message_of("the bytes are UTF-16; save the file as UTF-8");
    }
    if (at == end) {
        return snl_message_of("expected %s but the text ends", what);
    }
    if (*at == '\n' || *at == '\r') {
        return snl_message_of("expected %s but the line ends", what);
    }
    if (*at == '\t') {
        return snl_message_of("expected %s but found a tab; write it as \\t", what);
    }
    if (snl_starts_with(at, end, "```") || snl_starts_with(at, end, "~~~")) {
        return snl_message_of("found a Markdown fence; keep only the JSON inside it");
    }
    if (snl_starts_with(at, end, "/*") && snl_text_skip_any_space(at, end) == at) {
        return snl_message_of("this comment is never closed; end it with */");
    }
    return snl_message_of("expected %s but found '%s'", what, excerpt_of_token(at, end).text);
}
