#include "tests/puzzles/cases.h"

#include <gtest/gtest.h>

#include "referee/puzzles/puzzle_run.h"

namespace petri {
namespace {

bool is_quick(const PuzzleCase& one) {
    return one.setup.input.size() < 2 * kKilobyte && one.setup.source.find("example") == std::string::npos;
}

void expect_solved(const PuzzleCase& one) {
    const Answers answers = solve(one.setup);
    EXPECT_EQ(answers.part1, one.answers.part1) << one.setup.source;
    EXPECT_EQ(answers.part2, one.answers.part2) << one.setup.source;
}

TEST(PuzzleCases, TheFastSolversGiveEveryAnswer) {
    const auto cases = cases_in(kCaseFolder);
    ASSERT_EQ(cases.size(), 39);
    for (const PuzzleCase& one : cases) expect_solved(one);
}

TEST(PuzzleCases, ThePublishedExamplesAreSolved) {
    const std::string folder = PETRI_SOURCE_DIR "/../shared/puzzles/";
    if (!std::filesystem::exists(folder)) GTEST_SKIP() << "Advent of Code's examples are not part of the project";
    int examples = 0;
    for (const PuzzleCase& one : cases_in(folder)) {
        if (one.setup.source.find("example") == std::string::npos) continue;
        expect_solved(one);
        ++examples;
    }
    EXPECT_EQ(examples, 6);
}

TEST(PuzzleCases, ThePlainSimulationsGiveTheAnswersOfTheSmallOnes) {
    for (const PuzzleCase& one : cases_in(kCaseFolder)) {
        if (!is_quick(one)) continue;
        PuzzleRun run(one.setup, std::nullopt);
        while (!run.is_over()) run.advance();
        EXPECT_EQ(run.log().result.answers, one.answers) << one.setup.source;
    }
}

TEST(PuzzleCases, BlankLinesTrailingBlanksAndNoLastLineEndChangeNothing) {
    for (PuzzleCase one : cases_in(kCaseFolder)) {
        if (!is_quick(one) && one.setup.puzzle != Puzzle::Lobby) continue;
        const std::string clean = std::exchange(one.setup.input, "");
        for (const std::string_view line : lines_of(clean)) one.setup.input += " \t\n\n" + std::string(line);
        expect_solved(one);
        EXPECT_EQ(tidy_input(one.setup), clean);
    }
}

}  // namespace
}  // namespace petri
