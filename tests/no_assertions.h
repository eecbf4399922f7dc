// Goes before every file of the coverage build. An assertion that is off is still compiled, and
// Clang would count each && and || in it as branches that never ran.
#ifndef SNL_TESTS_NO_ASSERTIONS_H
#define SNL_TESTS_NO_ASSERTIONS_H

#include "core/base/assert.h"

#undef SNL_ASSERT
#define SNL_ASSERT(condition) ((void)0)

#endif
