// What the CPU can do beyond what the compiler was told to assume.
#ifndef SNL_CORE_BASE_CPU_H
#define SNL_CORE_BASE_CPU_H

#include "core/base/compiler.h"

#include <stdbool.h>

// Whether a function marked SNL_AVX2 may be called. False wherever SNL_HAVE_AVX2 is not defined.
bool snl_cpu_has_avx2(void);

#endif
