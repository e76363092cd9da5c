// Holds each fast solver to its plain simulation on seeded inputs, with AVX2 and without.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <random>

#include "referee/puzzles/common/vectors.h"
#include "referee/puzzles/immune/battle.h"
#include "referee/puzzles/puzzle.h"
#include "tests/testing/error_of.h"

namespace petri {
namespace {

class PuzzleAgreement : public testing::Test {
protected:
    ~PuzzleAgreement() override { avx2_allowed = true; }

    int between(int lowest, int highest) { return lowest + static_cast<int>(random_() % (highest - lowest + 1)); }

    template <typename Item>
    Item one_of(std::initializer_list<Item> items) {
        return items.begin()[random_() % items.size()];
    }

    static Answers plainly(const PuzzleSetup& setup) {
        const auto simulation = simulate(setup);
        while (!simulation->finished()) simulation->advance();
        return simulation->answers();
    }

    static void expect_solved_as(const PuzzleSetup& setup, const Answers& expected) {
        for (const bool allowed : {false, true}) {
            avx2_allowed = allowed;
            const Answers answers = solve(setup);
            EXPECT_EQ(answers.part1, expected.part1) << setup.input;
            EXPECT_EQ(answers.part2, expected.part2) << setup.input;
        }
    }

    std::string armies(int most_groups, int most_units, std::int64_t scale) {
        std::string text;
        int groups = 0;
        for (const char* header : {"Immune System:\n", "Infection:\n"}) {
            text += header;
            for (int left = between((most_groups + 1) / 2, most_groups); left > 0; --left) {
                const int type = between(0, 4);
                const auto defences = fmt::format("(weak to {}; immune to {}) ", immune::kAttackTypes[type],
                                                  immune::kAttackTypes[(type + between(1, 4)) % 5]);
                const int units = between(1, most_units);
                const std::int64_t hit_points = between(1, 20) * scale;
                const bool defended = between(0, 2) > 0;
                const std::int64_t damage = between(1, 6) * scale;
                const int attack = between(0, 4);
                text += fmt::format("{} units each with {} hit points {}with an attack that does {} {} damage", units,
                                    hit_points, defended ? defences : "", damage, immune::kAttackTypes[attack]);
                text += fmt::format(" at initiative {}\n", between(1, 9) * 1000 + ++groups);
            }
        }
        return text;
    }

    static immune::Battle fought(const immune::Groups& groups, std::int64_t boost) {
        immune::Battle battle(groups, boost);
        while (!battle.is_over()) battle.fight_round();
        return battle;
    }

private:
    std::mt19937 random_{2024};  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same inputs on every run
};

TEST_F(PuzzleAgreement, TheBoostSearchFindsWhatTryingEveryBoostFinds) {
    constexpr int kUnits = 12;
    constexpr int kLastDistinctBoost = kUnits * 20;
    std::array<int, 3> seen{};  // no boost wins, none is needed, some is needed
    for (int trial = 0; trial < 300; ++trial) {
        const PuzzleSetup setup{Puzzle::Immune, "armies", "", armies(4, kUnits, 1), {.boost = between(0, 3)}};
        const immune::Groups groups = immune::parse(setup.input, "");
        Answers expected{.part1 = plainly(setup).part1};
        int boost = 0;
        while (boost <= kLastDistinctBoost && fought(groups, boost).winner() != immune::kImmuneSystem) ++boost;
        if (boost <= kLastDistinctBoost) expected.part2 = fought(groups, boost).units_of(immune::kImmuneSystem);
        expect_solved_as(setup, expected);
        EXPECT_EQ(immune::cheapest_victory(groups).value_or(immune::Victory{kLastDistinctBoost + 1}).boost, boost);
        ++seen[!expected.part2 ? 0 : boost == 0 ? 1 : 2];
    }
    for (const int count : seen) EXPECT_GE(count, 20);
}

TEST_F(PuzzleAgreement, BattlesAgreeWithManyGroupsAndWithHugeNumbers) {
    for (int trial = 0; trial < 40; ++trial) {
        const auto scale = one_of<std::int64_t>({1, 100'000, 40'000'000'000});
        const PuzzleSetup setup{Puzzle::Immune, "armies", "", trial < 2 ? armies(140, 3, 1) : armies(4, 60, scale)};
        const immune::Groups groups = immune::parse(setup.input, "");
        EXPECT_EQ(solve(setup).part1, plainly(setup).part1) << setup.input;
        const auto victory = immune::cheapest_victory(groups);
        if (!victory) continue;
        EXPECT_EQ(fought(groups, victory->boost).units_of(immune::kInfection), 0);
        EXPECT_EQ(fought(groups, victory->boost).units_of(immune::kImmuneSystem), victory->units);
        EXPECT_TRUE(victory->boost == 0 || fought(groups, victory->boost - 1).winner() != immune::kImmuneSystem);
    }
}

TEST_F(PuzzleAgreement, FloorsAgreeAcrossTheEdgesOfStripsAndSquares) {
    int alive = 0;
    for (int trial = 0; trial < 80; ++trial) {
        PuzzleSetup setup{Puzzle::Lobby, "routes", "", "", {.days = between(0, 20)}};
        for (int clusters = between(1, 3); clusters > 0; --clusters) {
            std::string lead;
            for (const auto& ways : {std::array{"e", "w"}, std::array{"se", "nw"}}) {
                const char* way = ways[between(0, 1)];
                for (int steps = one_of({0, 0, 62, 255, 319}); steps > 0; --steps) lead += way;
            }
            for (int routes = between(1, 14); routes > 0; --routes) {
                setup.input += lead;
                for (int steps = between(1, 5); steps > 0; --steps)
                    setup.input += one_of({"e", "w", "ne", "nw", "se", "sw"});
                setup.input += '\n';
            }
        }
        // A blank line sends the text to the parser that walks each step.
        PuzzleSetup untidy = setup;
        untidy.input += '\n';
        const Answers expected = plainly(untidy);
        expect_solved_as(setup, expected);
        alive += expected.part2 > 0;
    }
    EXPECT_GE(alive, 40);
}

TEST_F(PuzzleAgreement, CavernsOfEveryShapeAgreeAlsoOnWhatTheStepLimitLeavesUnknown) {
    std::array<int, 3> seen{};  // unknown, never, synchronised
    for (int trial = 0; trial < 150; ++trial) {
        PuzzleSetup setup{Puzzle::Octopus, "grid", "", "", {.steps = between(0, 30), .step_limit = between(1, 120)}};
        const int width = one_of({1, 2, 3, 5, 12, 13, 25});
        const int lowest = one_of({0, 0, 5});
        for (int rows = one_of({1, 2, 4, 5, 12, 13}); rows > 0; --rows) {
            for (int x = 0; x < width; ++x) setup.input += static_cast<char>('0' + between(lowest, 9));
            setup.input += '\n';
        }
        Answers expected;
        const std::string refusal = error_of([&] { expected = plainly(setup); });
        if (refusal == "no error") {
            expect_solved_as(setup, expected);
        } else {
            EXPECT_EQ(error_of([&] { solve(setup); }), "grid: " + refusal) << setup.input;
        }
        ++seen[!expected.part1 ? 0 : !expected.part2 ? 1 : 2];
    }
    for (const int count : seen) EXPECT_GE(count, 15);
}

TEST_F(PuzzleAgreement, ValleysOfEveryShapeAgreeAlsoWhenImpassable) {
    std::array<int, 2> seen{};  // impassable, passable
    for (int trial = 0; trial < 150; ++trial) {
        const int width = trial < 10 ? one_of({63, 64, 65, 128, 130}) : between(1, 9);
        const int stormy = trial < 10 ? 30 : one_of({20, 60, 90});
        PuzzleSetup setup{
            Puzzle::Blizzard, "valley", "", "#." + std::string(width, '#') + "\n", {.trips = between(1, 4)}};
        for (int rows = between(1, 6); rows > 0; --rows) {
            setup.input += '#';
            for (int x = 0; x < width; ++x) {
                const int headings = x == 0 || x == width - 1 ? 2 : 4;
                setup.input += between(1, 100) <= stormy ? "<>^v"[between(0, headings - 1)] : '.';
            }
            setup.input += "#\n";
        }
        setup.input += std::string(width, '#') + ".#\n";
        const Answers expected = plainly(setup);
        expect_solved_as(setup, expected);
        ++seen[expected.part2 ? 1 : 0];
    }
    for (const int count : seen) EXPECT_GE(count, 20);
}

}  // namespace
}  // namespace petri
