// Statements of what the code relies on. The tests' builds check them; a user's build does not.
#ifndef SNL_CORE_BASE_ASSERT_H
#define SNL_CORE_BASE_ASSERT_H

#ifdef SNL_ASSERTIONS
#include <assert.h>
#define SNL_ASSERT(condition) assert(condition)
#else
// The condition is not evaluated, but it is still compiled, so that it cannot go out of date.
#define SNL_ASSERT(condition) ((void)sizeof(!(condition)))
#endif

#endif
