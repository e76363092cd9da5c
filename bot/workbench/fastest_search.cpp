// The build compiles this file twice: as portable code, and with the rest of the search for AVX2.

#include "bot/workbench/fastest_search.h"

#include "bot/workbench/workbench_search.h"

namespace petri {

// The one door into the AVX2 copy.
namespace avx2 {
std::unique_ptr<Strategy> make(Settings& settings);
}

#ifdef PETRI_AVX2

std::unique_ptr<Strategy> avx2::make(Settings& settings) { return make_workbench_search(settings); }

#else

std::unique_ptr<Strategy> make_fastest_search(Settings& settings) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt")) {
        return avx2::make(settings);
    }
#endif
    return make_workbench_search(settings);
}

#endif

}  // namespace petri
