#include "format/doubts.h"

#include "base/utf8.h"
#include "format/keys.h"

// A list of harmful keys could never be complete, so it is the harmless ones that are listed.
bool snl_key_is_harmless(snl_string key) {
    static const char harmless[] =
        " name title label description comment comments note notes tags id uuid slug author "
        "authors creator license licence source url version $schema date created createdat "
        "updated updatedat players playernames difficulty theme language ";
    const snl_word word = snl_word_of(key);
    const size_t size = strlen(word.head);
    char spaced[sizeof word.head + 2] = " ";
    memcpy(spaced + 1, word.head, size);
    spaced[size + 1] = ' ';
    return strstr(harmless, spaced) != NULL;
}

void snl_doubt_key(snl_doubts *doubts, snl_string key) {
    if (snl_key_is_harmless(key)) {
        return;
    }
    doubts->ignored_keys++;
    if (doubts->names_size + sizeof(snl_excerpt) <= sizeof doubts->names) {
        const snl_excerpt name = snl_excerpt_of(key.bytes, key.bytes + key.size);
        const size_t size = strlen(name.text) + 1;
        memcpy(doubts->names + doubts->names_size, name.text, size);
        doubts->names_size += (uint32_t)size;
    }
}

static snl_message join_remarks(const char *first, const char *second) {
    return snl_message_of("%s%s%s", first, *first && *second ? "; " : "", second);
}

void snl_doubt(snl_doubts *doubts, const char *format, ...) {
    va_list values;
    va_start(values, format);
    doubts->remarks = join_remarks(doubts->remarks.text, snl_message_from(format, values).text);
    va_end(values);
}

// 'ignored "a", "b" and 3 more', with as many names as leave `taken` bytes for the other remarks.
static snl_message list_ignored_keys(const snl_doubts *doubts, size_t taken) {
    uint32_t left = doubts->ignored_keys;
    snl_message best = snl_message_of("ignored %u key%s", left, left == 1 ? "" : "s");
    snl_message named = {.text = "ignored"};
    for (const char *name = doubts->names; name < doubts->names + doubts->names_size;
         name += strlen(name) + 1) {
        named = snl_message_of("%s%s \"%s\"", named.text, name == doubts->names ? "" : ",", name);
        const snl_message whole =
            --left ? snl_message_of("%s and %u more", named.text, left) : named;
        if (strlen(whole.text) + strlen("; ") + taken <= SNL_MAX_MESSAGE - 4) {
            best = whole; // the 4 are for a character that snl_message_of may have cut off
        }
    }
    return best;
}

snl_message snl_warning_of(const snl_doubts *doubts, int32_t trap) {
    snl_message rest = doubts->remarks;
    if (trap >= 0) {
        rest = join_remarks(snl_message_of("some games never end: square %d is a trap", trap).text,
                            rest.text);
    }
    return doubts->ignored_keys
               ? join_remarks(list_ignored_keys(doubts, strlen(rest.text)).text, rest.text)
               : rest;
}
