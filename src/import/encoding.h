// The wrappings that come off a text before it is read. Each function appends UTF-8 to `out`.
#ifndef SNL_IMPORT_ENCODING_H
#define SNL_IMPORT_ENCODING_H

#include "base/buffer.h"
#include "json/string.h"

// Decodes UTF-16 if it has a byte-order mark, and ends every line with LF alone.
void snl_decode_text(snl_bytes text, snl_buffer *out);

// Writes JSONB as JSON text, or refuses it.
bool snl_decode_jsonb(snl_bytes jsonb, snl_buffer *out);

// Undoes a string's escapes. A byte that is not UTF-8 is taken for Latin-1.
void snl_unescape(snl_string string, snl_buffer *out);

// If the text has Markdown fences, blanks them and all that is outside them, but for the line ends.
// Returns the first line outside that had anything on it, or 0.
uint32_t snl_keep_fenced(uint8_t *text, size_t size);

#endif
