// One call from SQL: its memory, why it failed, and whether its user still wants it.
//
// Throughout snl, a function that is given a call and returns false or NULL has either *refused*
// its input, with the reason in `refusal`, or found that the call must *halt*. Nobody frees
// anything: all memory goes back when the call ends.
#ifndef SNL_CORE_BASE_CALL_H
#define SNL_CORE_BASE_CALL_H

#include "core/base/arena.h"
#include "core/base/assert.h"
#include "core/base/message.h"

// A halt says nothing about the input, so it is raised even by functions that report bad input as
// a value. It is never undone.
typedef enum snl_halt { SNL_RUNNING, SNL_OUT_OF_MEMORY, SNL_INTERRUPTED } snl_halt;

// What a call needs from the program around it.
typedef struct snl_host {
    snl_allocator allocator;
    snl_halt (*poll)(void *handle); // is the work still wanted?
} snl_host;

// A step is about a nanosecond's work, so a poll comes every millisecond or so, and a small board
// is finished before the first.
enum { SNL_STEPS_PER_POLL = 1 << 20 };

// Where a value stands in a user's text. Only the reader that made a place can interpret it. NULL
// means that there is no place.
typedef const void *snl_place;

// Code that checks a board does not know how the board was written, so it gives only a cause and a
// place. The strict reader then words the place as a JSON path, and the importer as a line.
typedef enum snl_refusal_kind {
    SNL_REFUSAL_WORDED,   // the text is the whole message
    SNL_REFUSAL_SYNTAX,   // also a whole message, but about input that is not proper JSON
    SNL_REFUSAL_AT_PLACE, // "<place>: <text>"
    SNL_REFUSAL_OF_VALUE, // "<place>: <the value there> <text>"
} snl_refusal_kind;

typedef struct snl_refusal {
    snl_refusal_kind kind;
    snl_place place;
    char text[SNL_MAX_MESSAGE + 1];
} snl_refusal;

typedef struct snl_call {
    snl_arena arena;
    void *storage;
    size_t storage_size;
    const snl_host *host;
    void *handle;                        // for the host's `poll`
    int64_t steps_to_poll, steps_polled; // the second counts the steps up to the last poll
    snl_halt halt;
    uint32_t taken, barred; // sets of snl_accelerator
    snl_refusal refusal;
} snl_call;

// An *accelerator* is a faster way to get the answers of a plain method, and could be deleted. Each
// has a bit here. Tests read a call's `taken` to see which accelerators ran, and set its `barred`
// to make the plain methods run instead.
typedef enum snl_accelerator {
    SNL_FAST_SCANNER = 1 << 0,          // core/scan/
    SNL_FAST_STENCIL = 1 << 1,          // core/json/stencil.c
    SNL_FAST_SMALL_SEARCH = 1 << 2,     // core/search/small.c
    SNL_FAST_NO_TRAPS = 1 << 3,         // core/search/trap.c
    SNL_FAST_LANES = 1 << 4,            // chance/lanes.c
    SNL_FAST_ORDINARY_LANES = 1 << 5,   // chance/lanes.c, for one die of six faces
    SNL_FAST_AVX2_LANES = 1 << 6,       // chance/lanes.c, for a CPU with AVX2
    SNL_FAST_MOMENTS = 1 << 7,          // chance/moments.c
    SNL_FAST_ORDINARY_ADVANCE = 1 << 8, // chance/advance.c, for one die of six faces
    SNL_FAST_AVX2_ADVANCE = 1 << 9,     // chance/advance.c, for a CPU with AVX2
    SNL_FAST_TAIL = 1 << 10,            // chance/tail.c
    SNL_FAST_BOUND = 1 << 11,           // chance/percentile.c
    SNL_FAST_CLIMBING = 1 << 12,        // players/graph.c
    SNL_FAST_SIX_EDGES = 1 << 13,       // players/six_edges.c
    SNL_ALL_ACCELERATORS = (1 << 14) - 1
} snl_accelerator;

static inline bool snl_allows(const snl_call *call, snl_accelerator accelerator) {
    return !(call->barred & accelerator);
}

// As snl_allows, but also records an allowed accelerator in `taken`.
static inline bool snl_accelerate(snl_call *call, snl_accelerator accelerator) {
    call->taken |= accelerator & ~call->barred;
    return snl_allows(call, accelerator);
}

// `storage` is as for snl_arena_over. The refusal is not cleared: it is large and seldom needed.
static inline void snl_call_begin(snl_call *call, const snl_host *host, void *handle, void *storage,
                                  size_t storage_size) {
    call->arena = snl_arena_over(storage, storage_size, &host->allocator);
    call->storage = storage;
    call->storage_size = storage_size;
    call->host = host;
    call->handle = handle;
    call->steps_to_poll = SNL_STEPS_PER_POLL;
    call->steps_polled = 0;
    call->halt = SNL_RUNNING;
    call->taken = call->barred = 0;
}

// Also safe on a call that is all zeros.
static inline void snl_call_end(snl_call *call) {
    snl_arena_close(&call->arena, call->storage, call->storage_size);
}

// --- Failure ---

// Writes the refusal and returns false. The old refusal's text may be an argument of the format.
bool snl_set_refusal(snl_call *call, snl_refusal_kind kind, snl_place place, const char *format,
                     ...) SNL_PRINTF(4, 5);

#define snl_refuse(call, ...) snl_set_refusal(call, SNL_REFUSAL_WORDED, NULL, __VA_ARGS__)
#define snl_refuse_at(call, place, ...)                                                            \
    snl_set_refusal(call, SNL_REFUSAL_AT_PLACE, place, __VA_ARGS__)
#define snl_refuse_value(call, place, ...)                                                         \
    snl_set_refusal(call, SNL_REFUSAL_OF_VALUE, place, __VA_ARGS__)

// Returns `memory`, having halted the call if it is NULL.
static inline void *snl_require_memory(snl_call *call, void *memory) {
    if (!memory) {
        call->halt = SNL_OUT_OF_MEMORY;
    }
    return memory;
}

// --- Interruption ---

// Asks the host now. False if the call has halted.
bool snl_poll(snl_call *call);

// Every loop that can run for long reports its work here, and stops if the answer is false. A
// rough count will do: tenfold too few steps still means a poll every ten milliseconds.
static inline bool snl_spend(snl_call *call, uint64_t steps) {
    call->steps_to_poll -= (int64_t)steps;
    return SNL_LIKELY(call->steps_to_poll > 0) || snl_poll(call);
}

// Reports work from code that cannot stop. It never polls, but makes snl_spend poll sooner.
static inline void snl_owe(snl_call *call, uint64_t steps) {
    call->steps_to_poll -= (int64_t)steps;
}

// All the work that has been reported. Unlike the time, it is the same in every run.
static inline int64_t snl_steps_spent(const snl_call *call) {
    return call->steps_polled + SNL_STEPS_PER_POLL - call->steps_to_poll;
}

// --- Memory ---

// An array with undefined contents, aligned for a double.
static inline void *snl_take(snl_call *call, size_t count, size_t item_size) {
    const uint64_t size = (uint64_t)count * item_size;
    void *piece = snl_arena_take_spare(&call->arena, size);
    return piece ? piece : snl_require_memory(call, snl_arena_take_block(&call->arena, size));
}

// An array whose every byte is `byte`. Filling a large one is a long loop, and may be interrupted.
void *snl_take_filled(snl_call *call, size_t count, size_t item_size, uint8_t byte);

static inline void *snl_take_zeroed(snl_call *call, size_t count, size_t item_size) {
    void *piece = snl_arena_take_spare(&call->arena, (uint64_t)count * item_size);
    return piece ? memset(piece, 0, count * item_size) : snl_take_filled(call, count, item_size, 0);
}

// Moves `piece` to a larger place. The piece must have been taken after every mark still in use.
static inline void *snl_grow(snl_call *call, void *piece, size_t old_size, size_t new_size) {
    return snl_require_memory(call, snl_arena_grow(&call->arena, piece, old_size, new_size));
}

// Scratch memory is taken after a mark, and given back by rewinding to it. Whatever must outlive
// the scratch, such as a result that is computed on first use, must be taken before the mark.
static inline snl_mark snl_mark_now(const snl_call *call) {
    return call->arena.now;
}

static inline void snl_rewind(snl_call *call, snl_mark mark) {
    snl_arena_rewind(&call->arena, mark);
}

#endif
