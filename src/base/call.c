#include "base/call.h"

bool snl_fail(snl_call *call, const char *format, ...) {
    va_list values;
    va_start(values, format);
    call->refusal = snl_message_from(format, values);
    va_end(values);
    return false;
}

bool snl_poll(snl_call *call) {
    if (!call->halt) {
        call->halt = call->host->poll(call->handle);
    }
    // With no steps to spare, a halted call fails every later snl_spend too.
    call->steps_to_poll = call->halt ? 0 : SNL_STEPS_PER_POLL;
    return !call->halt;
}
