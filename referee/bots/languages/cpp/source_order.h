#pragma once

// In one file, a source's globals are made after those of the sources above it, and its names and options reach those
// below.

#include <array>
#include <vector>

#include "referee/bots/languages/cpp/compiler.h"

namespace petri::cpp {

using Order = std::vector<const Expansion*>;

// The likelier to compile comes first. In both, a global is made before any other that is made from it.
// The units must have been compiled.
std::array<Order, 2> orders_to_try(const std::vector<Unit>& units);

}  // namespace petri::cpp
