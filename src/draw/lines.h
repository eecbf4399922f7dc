// Breaks a user's text, which is as options.h promises, into lines.
#ifndef SNL_DRAW_LINES_H
#define SNL_DRAW_LINES_H

#include "core/base/bytes.h"

// The reader's fonts are unknown, so in a drawing a character counts as the widest that it is in
// the usual ones.
typedef enum snl_width_unit { SNL_IN_COLUMNS, SNL_IN_HUNDREDTHS_OF_EM } snl_width_unit;

typedef struct snl_wrapped {
    const char *text;
    size_t size;
    uint32_t width; // more than the room only if one character is
    bool splits_word;
} snl_wrapped;

// Takes the longest line that fits in `room` off `*text`, which is not empty.
snl_wrapped snl_wrap_line(const char **text, uint32_t room, snl_width_unit unit);

// Whether the first letter of the text is in a script such as Hebrew or Arabic.
bool snl_runs_right_to_left(const char *text);

#endif
