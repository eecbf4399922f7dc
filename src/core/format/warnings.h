// What is doubtful about a board that is valid, and the one line that says so.
#ifndef SNL_CORE_FORMAT_WARNINGS_H
#define SNL_CORE_FORMAT_WARNINGS_H

#include "core/base/buffer.h"
#include "core/format/keys.h"

// In order of consequence. Each rank has room of its own, so clutter crowds out nothing above it.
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

// Starts as all zeros.
typedef struct snl_warnings {
    snl_warning_text ranks[SNL_WARNING_RANKS];
    bool has_any;
    bool jumps_say_more; // a jump has keys besides its ends, which only the importer looks into
} snl_warnings;

// Records that a key was ignored, unless it is harmless. One that may be a rule ranks as that.
void snl_warn_of_key(snl_warnings *warnings, snl_warning_rank rank, snl_string key);

// Adds a remark of a few words.
void snl_warn(snl_warnings *warnings, snl_warning_rank rank, const char *format, ...)
    SNL_PRINTF(3, 4);

// Appends the remarks, in order of rank.
void snl_write_warnings(const snl_warnings *warnings, snl_buffer *out);

#endif
