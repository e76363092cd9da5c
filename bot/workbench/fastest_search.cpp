// Compiles the search a second time, for AVX2, inside a namespace of its own.
//
// A compiler flag would not do: inline functions of the standard library would get AVX2 too, and the linker could
// hand those copies to the whole program. So everything that is shared is included first, before the pragma.

#include "bot/workbench/fastest_search.h"

#include "bot/workbench/workbench_search.h"

#ifdef __x86_64__

#include <immintrin.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <iomanip>
#include <limits>
#include <map>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "shared/game/constants.h"

#define PETRI_AVX2
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

namespace with_avx2 {
namespace petri {
using namespace ::petri;
}  // namespace petri

// NOLINTBEGIN(bugprone-suspicious-include)
#include "bot/evaluation/packing.cpp"
#include "bot/evaluation/policy_features.cpp"
#include "bot/evaluation/policy_network.cpp"
#include "bot/evaluation/value_features.cpp"
#include "bot/evaluation/value_network.cpp"
#include "bot/model/moves.cpp"
#include "bot/model/state.cpp"
#include "bot/model/territory.cpp"
#include "bot/search/crowd.cpp"
#include "bot/search/endgame.cpp"
#include "bot/search/filling.cpp"
#include "bot/search/tree.cpp"
#include "bot/strategy/search.cpp"
#include "bot/workbench/thoughts.cpp"
#include "bot/workbench/workbench_search.cpp"
// NOLINTEND(bugprone-suspicious-include)

}  // namespace with_avx2

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif

namespace petri {

std::unique_ptr<Strategy> make_fastest_search(Settings& settings) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt")) {
        return with_avx2::petri::make_workbench_search(settings);
    }
#endif
    return make_workbench_search(settings);
}

}  // namespace petri
