#include "referee/statistics/spsa.h"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "referee/statistics/elo.h"

namespace petri {

TEST(Spsa, FindsAKnownOptimumThroughTheNoiseOfGames) {
    const auto strength = [](const Values& v) { return -8 * std::pow(v[0] - 7, 2) - 0.08 * std::pow(v[1] + 20, 2); };
    Spsa spsa({{"x", 3, 0, 10, 1}, {"n", 10, -50, 50, 10, true}, {"idle", 5, 0, 10, 1}}, 1);
    std::mt19937_64 random(1);
    for (int trial = 0; trial < 20'000; ++trial) {
        const double chance = score_for_elo(strength(spsa.probe(trial, 1)) - strength(spsa.probe(trial, -1)));
        const auto game = [&] { return static_cast<double>(random() >> 11) * 0x1p-53 < chance ? 1 : -1; };
        spsa.learn(game() + game());
    }
    EXPECT_NEAR(spsa.result()[0], 7, 0.4);
    EXPECT_NEAR(spsa.result()[1], -20, 4);
    EXPECT_EQ(spsa.result()[1], std::round(spsa.result()[1]));
}

TEST(Spsa, NeverLeavesTheRange) {
    Spsa spsa({{"x", 0.9, 0, 1, 0.5}}, 1);
    for (int trial = 0; trial < 100; ++trial) {
        ASSERT_LE(std::max(spsa.probe(trial, 1)[0], spsa.probe(trial, -1)[0]), 1);
        spsa.learn(spsa.probe(trial, 1) > spsa.probe(trial, -1) ? 2 : -2);
    }
    EXPECT_EQ(spsa.history().back()[0], 1);
}

}  // namespace petri
