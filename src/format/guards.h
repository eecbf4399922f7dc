// Unknown keys in a stored board are ignored, unless they seem to be trying to set a rule.
#ifndef SNL_FORMAT_GUARDS_H
#define SNL_FORMAT_GUARDS_H

#include "json/value.h"

// A key counts if it begins with "die", or one of its words with "dice", unless it only says "one
// ordinary die".
bool snl_key_hints_at_die(snl_string key, const snl_value *value);

// A key counts only if it holds a square or a container, so "started_at" with a date does not.
bool snl_key_hints_at_start(snl_string key, const snl_value *value);

#endif
