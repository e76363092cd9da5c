#pragma once

// What defines a run of a puzzle. Scenario files and logs spell it the same way.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/game/coord.h"

namespace petri {

class JsonValue;

enum class Puzzle : std::uint8_t { Immune, Lobby, Octopus, Blizzard };

constexpr std::array<std::string_view, 4> kPuzzleNames{"immune", "lobby", "octopus", "blizzard"};

constexpr std::string_view name_of(Puzzle puzzle) { return kPuzzleNames[static_cast<int>(puzzle)]; }
std::optional<Puzzle> puzzle_named(std::string_view name);

// The defaults are the constants of the original puzzles.
struct PuzzleOptions {
    std::int64_t boost = 0;
    std::int64_t days = 100;
    std::int64_t steps = 100;
    std::int64_t step_limit = 1'000'000;
    std::int64_t trips = 3;
    std::int64_t spare_minutes = 1000;
    std::int64_t steer = 1;  // whether an entrant moves the traveller, or only answers
};

struct PuzzleOption {
    Puzzle puzzle;
    std::string_view name;
    std::int64_t PuzzleOptions::* value;
    std::int64_t lowest;
    std::int64_t highest;
    std::string_view help;  // empty for an option that only a scenario can use
};

constexpr std::int64_t kLargestBoost = 1'000'000'000'000;

constexpr std::array<PuzzleOption, 7> kPuzzleOptions{{
    {Puzzle::Immune, "boost", &PuzzleOptions::boost, 0, kLargestBoost, "the immune system's boost in part 1"},
    {Puzzle::Lobby, "days", &PuzzleOptions::days, 0, 5000, "the days of part 2"},
    {Puzzle::Octopus, "steps", &PuzzleOptions::steps, 0, 10'000'000, "the steps whose flashes part 1 counts"},
    {Puzzle::Octopus, "step_limit", &PuzzleOptions::step_limit, 1, 10'000'000, "the steps that part 2 may try"},
    {Puzzle::Blizzard, "trips", &PuzzleOptions::trips, 1, 1000, "the crossings of part 2"},
    {Puzzle::Blizzard, "spare_minutes", &PuzzleOptions::spare_minutes, 0, 10'000, ""},
    {Puzzle::Blizzard, "steer", &PuzzleOptions::steer, 0, 1, ""},
}};

// Happens just before `step` is played. Each puzzle has one kind of event, which uses the fields that name it.
struct PuzzleEvent {
    int step = 1;
    bool for_infection = false;  // boost
    std::int64_t amount = 0;     // boost, charge
    Coord cell;                  // flip, charge
    std::string moves;           // move: letters of NESW, and '.' to stay
};

constexpr std::string_view event_name(Puzzle puzzle) {
    return std::array{"boost", "flip", "charge", "move"}[static_cast<int>(puzzle)];
}

struct PuzzleSetup {
    Puzzle puzzle = Puzzle::Immune;
    std::string source;  // names the input in messages, and is not stored
    std::string title;
    std::string input;
    PuzzleOptions options;
    std::vector<PuzzleEvent> script;
    std::string about;  // a scenario's note for its readers

    bool entrant_steers() const { return puzzle == Puzzle::Blizzard && options.steer == 1; }
};

// An answer that is empty is `none`.
struct Answers {
    std::optional<std::int64_t> part1;
    std::optional<std::int64_t> part2;

    bool operator==(const Answers&) const = default;
};

std::string number_or_none(std::optional<std::int64_t> answer);

PuzzleOptions read_puzzle_options(Puzzle puzzle, const JsonValue& json);

// Reads all but the event's time, which a scenario can give in more than one way.
PuzzleEvent read_puzzle_event(Puzzle puzzle, const JsonValue& json, int step);

}  // namespace petri
