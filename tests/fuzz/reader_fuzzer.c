// An input is a BLOB, of text or JSONB. It must read the same with the accelerators and without.
#include "fuzz/require.h"
#include "oracle/compare.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    bool scanned = false;
    uint32_t taken = 0;
    const char *fault = scanner_fault(bytes, size, &scanned);
    fault = fault ? fault : accelerator_fault(bytes, size, &taken);
    require(!fault, fault);
    return 0;
}
