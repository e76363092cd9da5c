// The build compiles this file twice: as portable code, and with the rest of the search for AVX2.

#include "bot/workbench/fastest_search.h"

#include "bot/workbench/workbench_search.h"

namespace petri {

struct Makers {
    StrategyMaker search = make_workbench_search;
    std::unique_ptr<engine::Analyst> (*analyst)(Settings&) = make_analyst;
};

// The one door into the AVX2 copy.
namespace avx2 {
Makers makers();
}

#ifdef PETRI_AVX2

Makers avx2::makers() { return {}; }

#else

namespace {

Makers fastest_makers() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt")) {
        return avx2::makers();
    }
#endif
    return {};
}

}  // namespace

std::unique_ptr<Strategy> make_fastest_search(Settings& settings) { return fastest_makers().search(settings); }
std::unique_ptr<engine::Analyst> make_fastest_analyst(Settings& settings) { return fastest_makers().analyst(settings); }

#endif

}  // namespace petri
