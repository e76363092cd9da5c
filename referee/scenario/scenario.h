#pragma once

// A scenario file, read and checked for form. docs/scenarios.md has the format.

#include <string>
#include <variant>
#include <vector>

#include "referee/games/cellularena/log/match_log.h"
#include "referee/record/puzzle_setup.h"
#include "referee/scenario/expectation.h"
#include "referee/scenario/match_script.h"

namespace petri {

constexpr std::string_view kScenarioFormat = "petri-scenario";
constexpr int kScenarioVersion = 2;

struct Scenario {
    std::string file;
    std::string input_file;  // empty if the input is inline
    std::string title;
    std::string about;
    std::variant<MatchScript, PuzzleSetup> arena;
    std::vector<Expectation> expectations;
    TimeLimits limits;           // of a bot in Cellularena
    int answer_ms = 10'000;      // of an entrant in a puzzle
    bool is_bare_input = false;  // the file is a puzzle's input, and only a bot is put to the test

    std::string_view arena_name() const;
};

Scenario read_scenario(const std::string& path);

// Each path that is a file, and the .json files under each that is a folder, in order.
std::vector<std::string> find_scenarios(const std::vector<std::string>& paths);

}  // namespace petri
