#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <memory>

#include "referee/cli/run_outputs.h"
#include "referee/cli/subcommands.h"
#include "referee/puzzles/puzzle.h"
#include "referee/support/output.h"

namespace petri {
namespace {

struct SolveOptions {
    std::string puzzle;
    std::vector<std::string> files;
    std::array<std::optional<std::int64_t>, kPuzzleOptions.size()> constants;
    RunOutputs outputs;
};

std::string flag_for(const PuzzleOption& option) {
    std::string flag = "--" + std::string(option.name);
    std::ranges::replace(flag, '_', '-');
    return flag;
}

PuzzleSetup setup_to_solve(const SolveOptions& options) {
    PuzzleSetup setup{.puzzle = puzzle_named(options.puzzle).value_or(Puzzle::Immune),
                      .source = options.files[0] == "-" ? "stdin" : options.files[0]};
    setup.title = fmt::format("{}: {}", options.puzzle, std::filesystem::path(setup.source).filename().string());
    for (std::size_t i = 0; i < kPuzzleOptions.size(); ++i) {
        const PuzzleOption& option = kPuzzleOptions[i];
        const std::optional<std::int64_t>& value = options.constants[i];
        if (!value) continue;
        if (option.puzzle != setup.puzzle) {
            throw Error(
                fmt::format("{} is for {}, not for {}", flag_for(option), name_of(option.puzzle), options.puzzle));
        }
        setup.options.*option.value = *value;
    }
    setup.input = read_puzzle_input(setup.puzzle, options.files);
    return setup;
}

void solve_and_print(const SolveOptions& options) {
    const RunOutputs& outputs = options.outputs;
    for (const std::string& file : options.files) outputs.check(file);
    const PuzzleSetup setup = setup_to_solve(options);
    const Answers answers = solve(setup);
    if (outputs.watch || outputs.keeps_files()) {
        outputs.save(play_scenario({.file = setup.source, .arena = setup}, outputs.play_options()), setup.title);
    }
    if (outputs.json) {
        print(answers_text(setup.puzzle, answers));
    } else if (!outputs.prints_file()) {
        print(fmt::format("{}\n{}\n", number_or_none(answers.part1), number_or_none(answers.part2)));
    }
}

}  // namespace

void add_solve(CommandLine& line) {
    const auto options = std::make_shared<SolveOptions>();
    Subcommand command =
        line.add("solve", "Print both answers to a puzzle's input", "petri solve lobby input.txt --days 10");
    command.choice("PUZZLE", options->puzzle, {kPuzzleNames.begin(), kPuzzleNames.end()}, "Which puzzle");
    command.texts("FILE", options->files, "", "Its input, or - for stdin; for immune, it may be a file for each army");
    for (std::size_t i = 0; i < kPuzzleOptions.size(); ++i) {
        const PuzzleOption& option = kPuzzleOptions[i];
        if (option.help.empty()) continue;
        command.integer64(
            flag_for(option), options->constants[i],
            fmt::format("For {}, {} (default {})", name_of(option.puzzle), option.help, PuzzleOptions{}.*option.value),
            option.lowest, option.highest);
    }
    options->outputs.add_flags(command);
    command.on_run([options] {
        solve_and_print(*options);
        return kExitDone;
    });
}

}  // namespace petri
