#pragma once

// The four puzzles behind one door. Each function throws an Error that names the input, if that is malformed or
// past a limit.

#include <memory>

#include "referee/puzzles/common/simulation.h"
#include "referee/puzzles/common/work.h"
#include "referee/support/text_file.h"

namespace petri {

constexpr std::size_t kLargestPuzzleInput = 16 * kMegabyte;

// Both parts, by the fast solver. The script plays no part.
Answers solve(const PuzzleSetup& setup);

// The plain simulation, at its start.
std::unique_ptr<Simulation> simulate(const PuzzleSetup& setup);

// The input as the puzzle gave it, whatever an editor or the puzzle's page has made of it.
std::string tidy_input(const PuzzleSetup& setup);

// The text of one file, or for immune of a file for each army.
std::string read_puzzle_input(Puzzle puzzle, const std::vector<std::string>& paths);

// The puzzle whose input `text` looks like. It may still be malformed.
std::optional<Puzzle> puzzle_of_input(std::string_view text);

// Calls `action`, and adds the input's name to a Refusal.
template <typename Action>
auto naming_input(const PuzzleSetup& setup, const Action& action) {
    try {
        return action();
    } catch (const Refusal& refusal) {
        throw error_at(setup.source, 0, 0, refusal.what());
    }
}

}  // namespace petri
