#pragma once

// Immune System Simulator (Advent of Code 2018, day 24).

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "referee/puzzles/common/simulation.h"

namespace petri::immune {

constexpr std::array<std::string_view, 5> kAttackTypes{"bludgeoning", "cold", "fire", "radiation", "slashing"};

constexpr int kImmuneSystem = 0;
constexpr int kInfection = 1;

constexpr int kMostGroups = 2000;                                    // in each army
constexpr std::int64_t kLargestNumber = 1'000'000'000'000;           // in the input
constexpr std::int64_t kLargestProduct = 1'000'000'000'000'000'000;  // of units and hit points or damage

// Wide enough to multiply before the limits are checked.
using Power = __int128_t;

struct Group {
    std::int64_t units = 0;
    std::int64_t hit_points = 0;
    std::int64_t damage = 0;
    std::int64_t initiative = 0;
    int army = kImmuneSystem;
    int attack = 0;                                                       // an index into kAttackTypes
    std::array<std::uint8_t, kAttackTypes.size()> factor{1, 1, 1, 1, 1};  // of a blow of each type: 0, 1 or 2

    Power power() const { return Power{units} * damage; }
};

// The immune system's groups, then the infection's.
using Groups = std::vector<Group>;

Groups parse(std::string_view text, std::string_view source);

// As the puzzle gives an input: the immune system first, and a line for each group.
std::string tidied(std::string_view text, std::string_view source);

struct ArmyFile {
    std::string text;
    std::string source;
};

// The input that two files make. Without headings, the first is the immune system.
std::string joined(const ArmyFile& first, const ArmyFile& second);

struct Victory {
    std::int64_t boost = 0;
    std::int64_t units = 0;
};

// The immune system's win with the smallest boost.
std::optional<Victory> cheapest_victory(const Groups& groups);

Answers solve(const Groups& groups, const PuzzleOptions& options);
std::unique_ptr<Simulation> simulate(Groups groups, const PuzzleOptions& options);

}  // namespace petri::immune
