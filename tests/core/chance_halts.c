#include "core/chance_halts.h"

#include <stdlib.h>

static int64_t allocations_left;
static bool has_failed;

static void *resize_while_allowed(void *block, size_t size) {
    const bool fails = allocations_left-- == 0;
    has_failed |= fails;
    return fails ? NULL : realloc(block, size);
}

static snl_halt always_interrupted(void *handle) {
    (void)handle;
    return SNL_INTERRUPTED;
}

snl_call call_that_halts(int64_t allocations, int64_t steps) {
    static const snl_host host = {.allocator = {.resize = resize_while_allowed, .release = free},
                                  .poll = always_interrupted};
    snl_call call = {.refusal = {.text = ""}};
    snl_call_begin(&call, &host, NULL, NULL, 0);
    call.steps_to_poll = steps;
    allocations_left = allocations;
    has_failed = false;
    return call;
}

bool an_allocation_has_failed(void) {
    return has_failed;
}
