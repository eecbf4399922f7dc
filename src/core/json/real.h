// JSON numbers that may not be wholes (see number.h). In both functions, `value` must be the last
// thing that the cursor has read.
#ifndef SNL_CORE_JSON_REAL_H
#define SNL_CORE_JSON_REAL_H

#include "core/json/cursor.h"

// The number as it is written, which is the same in text and in JSONB.
snl_payload snl_digits_of(const snl_cursor *json, const snl_value *value);

// The number, to about 14 digits. It is NAN if the value is neither a number nor a whole, and
// infinite for a huge hexadecimal number.
double snl_real_of(const snl_cursor *json, const snl_value *value);

#endif
