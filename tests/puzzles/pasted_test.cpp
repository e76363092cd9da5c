#include <gtest/gtest.h>

#include "referee/puzzles/puzzle.h"
#include "referee/support/text.h"
#include "tests/testing/error_of.h"
#include "tests/testing/scratch_folder.h"

namespace petri {
namespace {

constexpr std::string_view kDefenders =
    "30 units each with 100 hit points (weak to cold, fire; immune to slashing) with an attack that does 20 fire "
    "damage "
    "at initiative 2\n7 units each with 9 hit points with an attack that does 3 cold damage at initiative 3\n";
constexpr std::string_view kInvaders =
    "40 units each with 90 hit points with an attack that does 15 cold damage at initiative 1\n";

std::string both_armies() {
    return "Immune System:\n" + std::string(kDefenders) + "\nInfection:\n" + std::string(kInvaders);
}

void expect_same_input(Puzzle puzzle, const std::string& pasted, const std::string& clean) {
    EXPECT_EQ(puzzle_of_input(pasted), puzzle) << pasted;
    EXPECT_EQ(solve({puzzle, "in", "", pasted}), solve({puzzle, "in", "", clean})) << pasted;
    EXPECT_EQ(tidy_input({puzzle, "in", "", pasted}), clean);
}

TEST(PastedInput, AGroupMayBeWrappedAtAnyBlank) {
    const std::string clean = both_armies();
    for (std::size_t at = clean.find(' ', clean.find(':')); at != std::string::npos; at = clean.find(' ', at + 1))
        expect_same_input(Puzzle::Immune, std::string(clean).insert(at, "\n"), clean);
}

TEST(PastedInput, AGroupMayHaveNoBreakSpaces) {
    expect_same_input(Puzzle::Immune, with_replaced(both_armies(), " with ", "\u00A0with\u00A0"), both_armies());
}

TEST(PastedInput, TheInfectionMayComeFirst) {
    expect_same_input(Puzzle::Immune,
                      "Infection:\n" + std::string(kInvaders) + "Immune system\n" + std::string(kDefenders),
                      both_armies());
}

TEST(PastedInput, EachArmyMayHaveAFileWithOrWithoutItsHeading) {
    const ScratchFolder folder;
    const std::string defenders = folder.write("defenders", std::string(kDefenders));
    const std::string invaders = folder.write("invaders", std::string(kInvaders));
    const std::string headed = folder.write("headed", "Infection:\n" + std::string(kInvaders));
    EXPECT_EQ(read_puzzle_input(Puzzle::Immune, {defenders, invaders}), both_armies());
    EXPECT_EQ(read_puzzle_input(Puzzle::Immune, {headed, defenders}), both_armies());
    EXPECT_EQ(error_of([&] { read_puzzle_input(Puzzle::Immune, {headed, headed}); }),
              headed + ": line 1, column 1: the other file holds this army too");
    EXPECT_EQ(error_of([&] { read_puzzle_input(Puzzle::Lobby, {defenders, invaders}); }),
              "lobby takes one file, but 2 were named");
}

TEST(PastedInput, CaptionsIndentsAndTheTravellerChangeNothing) {
    expect_same_input(Puzzle::Blizzard, "Initial state:\n#E###\n#.>.#\n###.#", "#.###\n#.>.#\n###.#\n");
    expect_same_input(Puzzle::Octopus, "Before any steps:\n    19\n    91\n", "19\n91\n");
    expect_same_input(Puzzle::Lobby, "```\n  esew\n  nw\n```\n", "esew\nnw\n");
}

TEST(PastedInput, AFaultsColumnCountsTheIndent) {
    EXPECT_TRUE(error_of([] { solve({Puzzle::Octopus, "in", "", "  1x"}); }).starts_with("in: line 1, column 4"));
}

}  // namespace
}  // namespace petri
