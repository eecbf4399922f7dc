#include "core/base/cpu.h"

#ifdef SNL_HAVE_AVX2
#include <cpuid.h>
#include <stdatomic.h>

// __builtin_cpu_supports would need a run-time library that not every toolchain links.
static bool ask_cpu_for_avx2(void) {
    enum { FEATURES = 1, MORE_FEATURES = 7, SSE_AND_AVX_REGISTERS = 6 };
    const uint32_t wanted = bit_POPCNT | bit_OSXSAVE;
    const uint32_t more_wanted = bit_AVX2 | bit_BMI | bit_BMI2;
    uint32_t eax = 0;
    uint32_t ebx = 0;
    uint32_t ecx = 0;
    uint32_t edx = 0;
    const bool has_features = __get_cpuid(FEATURES, &eax, &ebx, &ecx, &edx) &&
                              (ecx & wanted) == wanted &&
                              __get_cpuid_count(MORE_FEATURES, 0, &eax, &ebx, &ecx, &edx) &&
                              (ebx & more_wanted) == more_wanted;
    // The operating system must also save the wide registers when it switches threads.
    return has_features && (snl_saved_registers() & SSE_AND_AVX_REGISTERS) == SSE_AND_AVX_REGISTERS;
}

// In a virtual machine, asking the CPU takes longer than solving a hundred boards, so the answer is
// kept. Threads that race here all store the same answer.
bool snl_cpu_has_avx2(void) {
    enum { NOT_ASKED, LACKS_AVX2, HAS_AVX2 };
    static atomic_int kept = NOT_ASKED;
    int answer = atomic_load_explicit(&kept, memory_order_relaxed);
    if (answer == NOT_ASKED) {
        answer = ask_cpu_for_avx2() ? HAS_AVX2 : LACKS_AVX2;
        atomic_store_explicit(&kept, answer, memory_order_relaxed);
    }
    return answer == HAS_AVX2;
}
#else
bool snl_cpu_has_avx2(void) {
    return false;
}
#endif
