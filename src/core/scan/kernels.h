// The scanner's inner loops, compiled once for each kind of CPU from the same source.
#ifndef SNL_CORE_SCAN_KERNELS_H
#define SNL_CORE_SCAN_KERNELS_H

#include "core/scan/jsonb_rows.h"
#include "core/scan/text_chunk.h"

typedef struct snl_kernels {
    const char *name;
    bool (*scan_text_chunk)(snl_text_scan *scan, snl_batch *batch);
    bool (*scan_jsonb_rows)(snl_jsonb_scan *scan, snl_batch *batch);
    bool (*put_batch)(snl_batch *batch, snl_board *board);
} snl_kernels;

// Those that this CPU can run, fastest first, up to one with a NULL name.
const snl_kernels *snl_usable_kernels(void);

#endif
