// Unknown keys in a stored board are ignored, unless they seem to be trying to set a rule.
#ifndef SNL_FORMAT_GUARDS_H
#define SNL_FORMAT_GUARDS_H

#include "json/value.h"

// A key that only says "one ordinary die" does not count.
bool snl_key_hints_at_die(snl_string key, const snl_value *value);

bool snl_key_hints_at_start(snl_string key);

#endif
