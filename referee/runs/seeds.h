#pragma once

#include <cstdint>

namespace petri {

// One step of SplitMix64.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

// The seed of a run's n-th map. Runs with neighbouring seeds share no maps.
constexpr std::int64_t map_seed(std::int64_t run_seed, std::int64_t n) {
    return static_cast<std::int64_t>(scrambled(scrambled(run_seed) + n));
}

}  // namespace petri
