#pragma once

// Blizzard Basin (Advent of Code 2022, day 24).

#include <memory>
#include <numeric>
#include <string>
#include <string_view>

#include "referee/puzzles/common/simulation.h"

namespace petri::blizzard {

constexpr int kLongestSide = 10'000;

// Cells are counted as in the input, border included: the interior begins at 1,1.
struct Valley {
    int width = 0;  // of the interior
    int height = 0;
    std::string interior;  // at minute 0, in reading order

    static Coord entrance() { return {1, 0}; }
    Coord exit() const { return {width, height + 1}; }
    Coord goal_of(std::int64_t trips_done) const { return trips_done % 2 == 0 ? exit() : entrance(); }
    int period() const { return std::lcm(width, height); }

    bool is_inside(Coord cell) const { return cell.x >= 1 && cell.x <= width && cell.y >= 1 && cell.y <= height; }
    bool is_wall(Coord cell) const { return !is_inside(cell) && cell != entrance() && cell != exit(); }
};

// The puzzle's page draws the traveller in the entrance, as E.
std::string without_traveller(std::string_view text);

Valley parse(std::string_view text, std::string_view source);
Answers solve(const Valley& valley, const PuzzleOptions& options);
std::unique_ptr<Simulation> simulate(Valley valley, const PuzzleOptions& options);

}  // namespace petri::blizzard
