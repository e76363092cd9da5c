#pragma once

// Lobby Layout (Advent of Code 2020, day 24).

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "referee/puzzles/common/simulation.h"

namespace petri::lobby {

// In axial coordinates: e, w, ne, sw, nw, se.
constexpr std::array<Coord, 6> kSteps{{{1, 0}, {-1, 0}, {1, -1}, {-1, 1}, {0, -1}, {0, 1}}};

// The tile on which each route ends.
using Flips = std::vector<Coord>;

Flips parse(std::string_view text, std::string_view source);
Answers solve(const Flips& flips, const PuzzleOptions& options);

// Its steps are the flips, one by one, and then the days.
std::unique_ptr<Simulation> simulate(Flips flips, const PuzzleOptions& options);

}  // namespace petri::lobby
