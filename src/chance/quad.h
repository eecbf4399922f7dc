// Four doubles on which arithmetic works lane by lane: one register with AVX2, and two without.
//
// A loop over quads is written once, as SNL_SPECIALISED with a constant `avx2`, and compiled for
// both. Each lane has the same arithmetic either way, so results do not depend on the CPU.
#ifndef SNL_CHANCE_QUAD_H
#define SNL_CHANCE_QUAD_H

#include "core/base/compiler.h"

#include <stdbool.h>
#include <string.h>

enum { SNL_QUAD = 4 };
typedef double snl_quad SNL_VECTOR_OF_BYTES(SNL_QUAD * sizeof(double));
typedef double snl_half_quad SNL_VECTOR_OF_BYTES(sizeof(snl_quad) / 2);

// `to` need not be aligned. GCC stores a vector that is wider than a register by way of the stack,
// which makes a mean a fifth slower than storing its halves does.
SNL_SPECIALISED void snl_store_quad(void *to, const snl_quad *quad, bool avx2) {
    if (avx2) {
        memcpy(to, quad, sizeof *quad);
        return;
    }
    const snl_half_quad low = {(*quad)[0], (*quad)[1]};
    const snl_half_quad high = {(*quad)[2], (*quad)[3]};
    memcpy(to, &low, sizeof low);
    memcpy((uint8_t *)to + sizeof low, &high, sizeof high);
}

#endif
