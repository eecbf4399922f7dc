#include "core/scan/kernels.h"

#include "core/base/cpu.h"

// NOLINTBEGIN(bugprone-macro-parentheses): `target` is an attribute
#define DEFINE_KERNELS(cpu, target)                                                                \
    target static bool text_##cpu(snl_text_scan *scan, snl_batch *batch) {                         \
        return snl_scan_text_chunk(snl_match_##cpu, scan, batch);                                  \
    }                                                                                              \
    target static bool jsonb_##cpu(snl_jsonb_scan *scan, snl_batch *batch) {                       \
        return snl_scan_jsonb_rows(snl_match_##cpu, scan, batch);                                  \
    }                                                                                              \
    target static bool put_##cpu(snl_batch *batch, snl_board *board) {                             \
        return snl_put_batch(batch, board);                                                        \
    }
// NOLINTEND(bugprone-macro-parentheses)

#define KERNELS(cpu)                                                                               \
    { #cpu, text_##cpu, jsonb_##cpu, put_##cpu }

DEFINE_KERNELS(plain, )
#ifdef SNL_HAVE_SSE2
DEFINE_KERNELS(sse2, )
#endif
#ifdef SNL_HAVE_AVX2
DEFINE_KERNELS(avx2, SNL_AVX2)
#endif
#ifdef SNL_HAVE_NEON
DEFINE_KERNELS(neon, )
#endif
#ifdef __wasm_simd128__
DEFINE_KERNELS(wasm, )
#endif

const snl_kernels *snl_usable_kernels(void) {
    static const snl_kernels kernels[] = {
#ifdef SNL_HAVE_AVX2
        KERNELS(avx2),
#endif
#ifdef SNL_HAVE_SSE2
        KERNELS(sse2),
#endif
#ifdef SNL_HAVE_NEON
        KERNELS(neon),
#endif
#ifdef __wasm_simd128__
        KERNELS(wasm),
#endif
        KERNELS(plain), {.name = NULL},
    };
#ifdef SNL_HAVE_AVX2
    return snl_cpu_has_avx2() ? kernels : kernels + 1;
#else
    return kernels;
#endif
}
