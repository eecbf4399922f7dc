// Breaks a user's text into lines. The text must have been cleaned as described at snl_options.
#ifndef SNL_DRAW_LINES_H
#define SNL_DRAW_LINES_H

#include "core/base/bytes.h"

// The viewer's fonts are unknown, so a character's width in ems is its greatest in common fonts.
typedef enum snl_width_unit { SNL_IN_COLUMNS, SNL_IN_HUNDREDTHS_OF_EM } snl_width_unit;

typedef struct snl_wrapped {
    const char *text;
    size_t size;
    uint32_t width; // exceeds the room only if a single character does
    bool splits_word;
} snl_wrapped;

// Returns the longest first line of `*text` that fits in `room`, and moves `*text` past that line.
// The text must not be empty.
snl_wrapped snl_wrap_line(const char **text, uint32_t room, snl_width_unit unit);

// Whether the first letter of the text is in a script such as Hebrew or Arabic.
bool snl_runs_right_to_left(const char *text);

#endif
