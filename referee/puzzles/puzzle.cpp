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
    if (setup.puzzle == Puzzle::Immune) {
        parse_input(setup);  // its message can tell that this is another puzzle's input
        return immune::tidied(setup.input, setup.source);
    }
    std::string text;
    InputLines lines(setup.input, setup.source);
    while (const auto line = lines.next()) text.append(line->text).push_back('\n');
    return setup.puzzle == Puzzle::Blizzard ? blizzard::without_traveller(text) : text;
}

std::string read_puzzle_input(Puzzle puzzle, const std::vector<std::string>& paths) {
    const auto army_in = [](const std::string& path) {
        return immune::ArmyFile{read_text(path, kLargestPuzzleInput), path == "-" ? "stdin" : path};
    };
    if (paths.size() == 1) return read_text(paths[0], kLargestPuzzleInput);
    if (paths.size() == 2 && puzzle == Puzzle::Immune) return immune::joined(army_in(paths[0]), army_in(paths[1]));
    throw Error(fmt::format("{} takes one file{}, but {} were named", name_of(puzzle),
                            puzzle == Puzzle::Immune ? ", or one for each army" : "", paths.size()));
}

std::optional<Puzzle> puzzle_of_input(std::string_view text) {
    const auto first = InputLines(text, "").next();
    if (!first) return std::nullopt;
    const auto is_made_of = [&](std::string_view symbols) {
        return first->text.find_first_not_of(symbols) == std::string::npos;
    };
    if (is_made_of("0123456789")) return Puzzle::Octopus;
    if (is_made_of("nsew")) return Puzzle::Lobby;
    if (is_made_of("#.E") && !is_made_of("#") && !is_made_of(".")) return Puzzle::Blizzard;
    if (text.find("units") != std::string::npos) return Puzzle::Immune;
    return std::nullopt;
}

std::unique_ptr<Simulation> simulate(const PuzzleSetup& setup) {
    return with_input(setup, [&](const auto& input) { return simulate(input, setup.options); });
}

}  // namespace petri
