#pragma once

#include <cstdint>

#include "referee/games/cellularena/rules/position.h"

namespace petri {

constexpr int kFullLeague = 5;  // Bronze to Legend; 1 to 4 are the Wood leagues

// The official starting position for a seed.
Position generate_map(std::int64_t seed, int league);

// One that is short enough to type.
std::int64_t random_seed();

}  // namespace petri
