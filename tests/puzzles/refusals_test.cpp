#include <fmt/core.h>
#include <gtest/gtest.h>

#include "referee/puzzles/puzzle.h"
#include "tests/testing/error_of.h"

namespace petri {
namespace {

void expect_refusal(Puzzle puzzle, const std::string& input, const std::string& start, PuzzleOptions options = {}) {
    const std::string message = error_of([&] { solve({puzzle, "in", "", input, options}); });
    EXPECT_EQ(message.substr(0, start.size() + 4), "in: " + start) << message;
}

std::string group(std::string_view units, std::string_view hit_points, std::string_view defences, int initiative) {
    return fmt::format("{} units each with {} hit points {}with an attack that does 1 fire damage at initiative {}\n",
                       units, hit_points, defences, initiative);
}

std::string against_one(const std::string& immune_groups) {
    return "Immune System:\n" + immune_groups + "\nInfection:\n" + group("5", "5", "", 9);
}

TEST(PuzzleInput, AFaultInTheArmiesIsReportedWithItsLineAndColumn) {
    const auto expect = [](const std::string& groups, const std::string& start) {
        expect_refusal(Puzzle::Immune, against_one(groups), start);
    };
    expect(group("0", "5", "", 1), "line 2, column 1: the number of units must be from 1");
    expect(group("99999999999999999999", "5", "", 1), "line 2, column 1: the number of units must be from 1");
    expect(group("10000000000", "10000000000", "", 1), "line 2, column 29: the hit points of all");
    expect(group("5", "x", "", 1), "line 2, column 19: expected the hit points, found 'x hit");
    expect(group("5", "5", "(weak to ice) ", 1), "line 2, column 41: expected one of bludgeoning, cold");
    expect(group("5", "5", "(weak to cold; immune to cold) ", 1), "line 2, column 57: cold is listed twice");
    expect(group("5", "5", "(weak to cold; weak to fire) ", 1), "line 2, column 47: expected 'immune to'");
    expect(group("5", "5", "", 9), "line 5, column 85: an earlier group has initiative 9 too");
    expect("5 units each wiht 5\n", "line 2, column 14: expected 'with'");
    expect("", "line 3, column 1: expected the number of units, found 'Infection:'");
    expect_refusal(Puzzle::Immune, "Immune System:\n" + group("5", "5", "", 1),
                   "line 3, column 1: expected 'Infection:'");
}

TEST(PuzzleInput, AFaultInARouteIsReportedWithItsLineAndColumn) {
    expect_refusal(Puzzle::Lobby, "ew\n\nenn\n", "line 3, column 2: expected a step");
    expect_refusal(Puzzle::Lobby, "es\nw\n", "line 1, column 2: expected a step");
    expect_refusal(Puzzle::Lobby, "e w\n", "line 1, column 2: expected a step");
    expect_refusal(Puzzle::Lobby, std::string(63, 'e') + "nse\n", "line 1, column 64: expected a step");
}

TEST(PuzzleInput, AFaultInACavernIsReportedWithItsLineAndColumn) {
    expect_refusal(Puzzle::Octopus, "123\n4x6\n", "line 2, column 2: expected a digit, found 'x6'");
    expect_refusal(Puzzle::Octopus, "123\n45\n", "line 2, column 3: this row is 2 wide, but the first is 3");
}

TEST(PuzzleInput, AFaultInAValleyIsReportedWithItsLineAndColumn) {
    const auto expect = [](const char* input, const char* start) { expect_refusal(Puzzle::Blizzard, input, start); };
    expect("##.##\n#...#\n###.#\n", "line 1, column 2: expected the entrance");
    expect("#.###\n#.#.#\n###.#\n", "line 2, column 3: expected one of . < > ^ v");
    expect("#.###\n#..v#\n###.#\n", "line 2, column 4: no blizzard may head up or down");
    expect("#.###\n#..#\n###.#\n", "line 2, column 5: this row is 4 wide");
    expect("#.###\n#\n###.#\n", "line 2, column 2: this row is 1 wide");
    expect("#.###\n#....\n###.#\n", "line 2, column 5: expected the wall");
    expect("#.###\n#...#\n#####\n", "line 3, column 4: expected the exit");
    expect("#.###\n#...#\n#...#\n", "line 3, column 2: expected the wall");
    expect("#.###\n#...#\n###.#\nthe end\n", "line 4, column 1: expected nothing after the bottom wall");
    expect("#.###\n###.#\n", "line 2, column 1: a valley needs at least one row");
}

TEST(PuzzleInput, AnEmptyInputIsRefusedAndAnotherPuzzlesIsNamed) {
    const std::array<std::string, 4> inputs{against_one(group("5", "5", "", 1)), "e\n", "12\n", "#.#\n#.#\n#.#\n"};
    for (const std::string_view name : kPuzzleNames) {
        const Puzzle puzzle = puzzle_named(name).value();
        expect_refusal(puzzle, " \n\n", "line 1, column 1: expected");
        for (std::size_t other = 0; other < inputs.size(); ++other) {
            const std::string message = error_of([&] { solve({puzzle, "in", "", inputs[other]}); });
            const std::string hint = fmt::format("this is an input for {}, not for {}", kPuzzleNames[other], name);
            EXPECT_TRUE(message.ends_with(kPuzzleNames[other] == name ? "no error" : hint)) << message;
        }
    }
}

TEST(PuzzleLimits, AnInputPastALimitOfSizeIsRefused) {
    expect_refusal(Puzzle::Octopus, std::string(501, '1'), "line 1, column 501: wider than the limit of 500");
    expect_refusal(Puzzle::Blizzard, "#." + std::string(10'001, '#'), "line 1, column 10003: wider than the limit");
    std::string groups;
    for (int i = 0; i <= 2000; ++i) groups += group("5", "5", "", 10 + i);
    expect_refusal(Puzzle::Immune, against_one(groups), "line 2002, column 1: more than the limit of 2000 groups");
}

TEST(PuzzleLimits, APowerThatWouldOverflowIsRefused) {
    expect_refusal(Puzzle::Immune, against_one(group("1000000000", "5", "", 1)),
                   "a boost of 5000000000 takes a group's", {.boost = 5'000'000'000});
}

TEST(PuzzleLimits, WorkIsRefusedOnceItPassesItsLimit) {
    Work work("it does not end", 2, "steps");
    work.spend(2'000'000);
    EXPECT_EQ(error_of([&] { work.spend(200'000); }), "it does not end within the limit of work, 2 million steps");
}

TEST(PuzzleLimits, AGridUndecidedAtTheStepLimitIsNotCalledNone) {
    expect_refusal(Puzzle::Octopus, "0\n", "the grid neither synchronises nor repeats within the step limit of 9",
                   {.steps = 0, .step_limit = 9});
    EXPECT_EQ(solve({Puzzle::Octopus, "in", "", "0\n", {.steps = 0, .step_limit = 10}}).part2, 10);
}

TEST(PuzzleLimits, ABoostOfATrillionIsFoundWithoutTryingEachBelowIt) {
    const std::string input =
        "Immune System:\n" + group("1", "9", "", 1) + "Infection:\n" + group("1", "1000000000000", "", 2);
    EXPECT_EQ(solve({Puzzle::Immune, "in", "", input}), (Answers{2, 1}));
}

}  // namespace
}  // namespace petri
