// What is doubtful about a board that is valid, and the one line that says so.
#ifndef SNL_CORE_FORMAT_DOUBTS_H
#define SNL_CORE_FORMAT_DOUBTS_H

#include "core/base/buffer.h"
#include "core/format/keys.h"

// In order of consequence. Each rank has room of its own, so clutter crowds out nothing above it.
typedef enum snl_doubt_rank {
    SNL_DOUBT_SIZE,
    SNL_DOUBT_RULE,
    SNL_DOUBT_JUMPS,
    SNL_DOUBT_OTHER,
    SNL_DOUBT_RANKS
} snl_doubt_rank;

typedef struct snl_remarks {
    char text[1000]; // joined by "; "
    bool ends_with_key, is_cut_short;
} snl_remarks;

// Starts as all zeros.
typedef struct snl_doubts {
    snl_remarks ranks[SNL_DOUBT_RANKS];
    bool has_any;
    bool jumps_say_more; // a jump has keys besides its ends, which only the importer looks into
} snl_doubts;

// Records that a key was ignored, unless it is harmless. One that may be a rule ranks as that.
void snl_doubt_key(snl_doubts *doubts, snl_doubt_rank rank, snl_string key);

// Adds a remark of a few words.
void snl_doubt(snl_doubts *doubts, snl_doubt_rank rank, const char *format, ...) SNL_PRINTF(3, 4);

// Appends the remarks, in order of rank.
void snl_write_doubts(const snl_doubts *doubts, snl_buffer *out);

#endif
