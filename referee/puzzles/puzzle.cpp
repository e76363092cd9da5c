#include "referee/puzzles/puzzle.h"

#include <fmt/core.h>

#include <variant>

#include "referee/puzzles/blizzard/blizzard.h"
#include "referee/puzzles/common/input.h"
#include "referee/puzzles/immune/immune.h"
#include "referee/puzzles/lobby/lobby.h"
#include "referee/puzzles/octopus/octopus.h"

namespace petri {
namespace {

using blizzard::simulate, immune::simulate, lobby::simulate, octopus::simulate;
using blizzard::solve, immune::solve, lobby::solve, octopus::solve;

using ParsedInput = std::variant<immune::Groups, lobby::Flips, octopus::Cavern, blizzard::Valley>;

ParsedInput parse_as(Puzzle puzzle, const PuzzleSetup& setup) {
    switch (puzzle) {
        case Puzzle::Immune: return immune::parse(setup.input, setup.source);
        case Puzzle::Lobby: return lobby::parse(setup.input, setup.source);
        case Puzzle::Octopus: return octopus::parse(setup.input, setup.source);
        default: return blizzard::parse(setup.input, setup.source);
    }
}

bool parses_as(Puzzle puzzle, const PuzzleSetup& setup) {
    try {
        parse_as(puzzle, setup);
        return true;
    } catch (const Error&) {
        return false;
    }
}

ParsedInput parse_input(const PuzzleSetup& setup) {
    try {
        return parse_as(setup.puzzle, setup);
    } catch (const Error& error) {
        for (const Puzzle other : {Puzzle::Immune, Puzzle::Lobby, Puzzle::Octopus, Puzzle::Blizzard}) {
            if (other == setup.puzzle || !parses_as(other, setup)) continue;
            throw Error(fmt::format("{}; this is an input for {}, not for {}", error.what(), name_of(other),
                                    name_of(setup.puzzle)));
        }
        throw;
    }
}

template <typename Action>
auto with_input(const PuzzleSetup& setup, const Action& action) {
    return naming_input(setup, [&] { return std::visit(action, parse_input(setup)); });
}

}  // namespace

Answers solve(const PuzzleSetup& setup) {
    return with_input(setup, [&](const auto& input) { return solve(input, setup.options); });
}

std::string tidy_input(const PuzzleSetup& setup) {
    std::string text;
    InputLines lines(setup.input, setup.source);
    while (const auto line = lines.next()) {
        if (line->text == "Infection:") text += '\n';
        text.append(line->text).push_back('\n');
    }
    return text;
}

std::unique_ptr<Simulation> simulate(const PuzzleSetup& setup) {
    return with_input(setup, [&](const auto& input) { return simulate(input, setup.options); });
}

}  // namespace petri
