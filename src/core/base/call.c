#include "core/base/call.h"

bool snl_set_refusal(snl_call *call, snl_refusal_kind kind, snl_place place, const char *format,
                     ...) {
    va_list values;
    va_start(values, format);
    const snl_message message = snl_message_from(format, values);
    va_end(values);
    call->refusal = (snl_refusal){.kind = kind, .place = place};
    memcpy(call->refusal.text, message.text, strlen(message.text));
    return false;
}

bool snl_poll(snl_call *call) {
    if (!call->halt) {
        call->halt = call->host->poll(call->handle);
    }
    call->steps_polled = snl_steps_spent(call);
    // A halted call is left with no steps, so that every later snl_spend polls and fails too.
    call->steps_to_poll = call->halt ? 0 : SNL_STEPS_PER_POLL;
    return !call->halt;
}

// Filling memory that the process has never touched takes about one step for each byte.
void *snl_take_filled(snl_call *call, size_t count, size_t item_size, uint8_t byte) {
    enum { RUN = SNL_STEPS_PER_POLL };
    uint8_t *piece = snl_take(call, count, item_size);
    if (!piece) {
        return NULL;
    }
    uint8_t *at = piece;
    size_t left = count * item_size;
    for (; left > RUN; at += RUN, left -= RUN) {
        memset(at, byte, RUN);
        if (!snl_spend(call, RUN)) {
            return NULL;
        }
    }
    memset(at, byte, left);
    return piece;
}
