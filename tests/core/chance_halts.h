// A call that halts at a chosen point, for the tests of the figures of one player and of several.
#ifndef SNL_TESTS_CORE_CHANCE_HALTS_H
#define SNL_TESTS_CORE_CHANCE_HALTS_H

#include "core/base/call.h"

// Each piece of its memory is an allocation. The one after the first `allocations` fails, unless
// that is -1, and it is interrupted once `steps` are spent. Only the newest such call may be used.
snl_call call_that_halts(int64_t allocations, int64_t steps);

bool an_allocation_has_failed(void);

#endif
