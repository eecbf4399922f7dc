// A *kernel* is an inner loop of the scanner. One source is compiled for each kind of CPU.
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

// The sets of kernels that this CPU can run, fastest first. The list ends with a NULL name.
const snl_kernels *snl_usable_kernels(void);

#endif
