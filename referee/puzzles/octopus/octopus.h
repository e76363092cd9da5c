#pragma once

// Dumbo Octopus (Advent of Code 2021, day 11).

#include <memory>
#include <string>
#include <string_view>

#include "referee/puzzles/common/simulation.h"
#include "referee/puzzles/common/work.h"

namespace petri::octopus {

constexpr int kLongestSide = 500;

struct Cavern {
    int width = 0;
    int height = 0;
    std::string levels;  // digits, in reading order
};

Cavern parse(std::string_view text, std::string_view source);
Answers solve(const Cavern& cavern, const PuzzleOptions& options);
std::unique_ptr<Simulation> simulate(Cavern cavern, const PuzzleOptions& options);

constexpr std::string_view kUndecided = "the grid neither synchronises nor repeats";

// What both solvers throw when part 2 is neither a number nor known to be none.
Refusal undecided(std::int64_t step_limit, std::int64_t part1);

}  // namespace petri::octopus
