// A user's text in SVG, centred in a box that it cannot leave.
#ifndef SNL_DRAW_LETTERING_H
#define SNL_DRAW_LETTERING_H

#include "core/base/buffer.h"

typedef struct snl_box {
    int32_t x, y, width, height;
} snl_box;

typedef struct snl_lettering {
    const char *text; // cleaned as described at snl_options
    int32_t font;     // the largest size to use
    bool is_bold;
    bool has_edge; // a white outline, which keeps the text legible over anything
} snl_lettering;

// The height that the text needs at its largest size.
int32_t snl_lettering_height(snl_lettering lettering, int32_t width);

// Wraps and shrinks the text until it fits, and sets it at the bottom of the box.
void snl_draw_lettering(snl_buffer *out, snl_lettering lettering, snl_box box);

// Adds text as the content of an XML element, escaping &, < and >.
void snl_add_escaped(snl_buffer *out, const char *text, size_t size);

#endif
