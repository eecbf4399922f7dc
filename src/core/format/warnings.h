// Warnings that a valid board may not be what was meant, and the one line that reports them.
#ifndef SNL_CORE_FORMAT_WARNINGS_H
#define SNL_CORE_FORMAT_WARNINGS_H

#include "core/base/buffer.h"
#include "core/format/keys.h"

// The kinds of warning, most serious first. Each has its own room for text, so that many minor
// warnings cannot crowd out a serious one.
typedef enum snl_warning_rank {
    SNL_WARNING_SIZE,
    SNL_WARNING_RULE,
    SNL_WARNING_JUMPS,
    SNL_WARNING_OTHER,
    SNL_WARNING_RANKS
} snl_warning_rank;

typedef struct snl_warning_text {
    char text[1000]; // joined by "; "
    bool ends_with_key, is_cut_short;
} snl_warning_text;

// Initialise it to all zeros.
typedef struct snl_warnings {
    snl_warning_text ranks[SNL_WARNING_RANKS];
    bool has_any;
    bool jumps_say_more; // some jump has keys besides its two ends; only the importer reads this
} snl_warnings;

// Warns that a key was ignored, unless the key is harmless. A key that may be a rule is ranked no
// lower than SNL_WARNING_RULE.
void snl_warn_of_key(snl_warnings *warnings, snl_warning_rank rank, snl_string key);

// Adds a warning of a few words.
void snl_warn(snl_warnings *warnings, snl_warning_rank rank, const char *format, ...)
    SNL_PRINTF(3, 4);

// Appends all the warnings to `out`, most serious first.
void snl_write_warnings(const snl_warnings *warnings, snl_buffer *out);

#endif
