#include "referee/statistics/sure_lead.h"

#include <gtest/gtest.h>

#include <random>

namespace petri {

TEST(SureLead, ItsBoundsHoldAtEveryLookInNineteenRunsOfTwenty) {
    constexpr int kRuns = 100;
    for (const double split : {0.1, 0.8}) {
        const double lead = 0.15;  // in the mean result of a pair, from -1 to 1
        const double elo = 2 * kEloPerLogit * std::atanh(lead);
        std::mt19937_64 random(3);
        std::discrete_distribution<std::size_t> pair{(1 - split - lead) / 2, 0.0, split, 0.0, (1 - split + lead) / 2};
        int ever_wrong = 0;
        for (int run = 0; run < kRuns; ++run) {
            Pentanomial results;
            bool is_wrong = false;
            while (!is_wrong && results.pairs() < 500) {
                for (int i = 0; i < 10; ++i) ++results.counts[pair(random)];
                const SureLead bounds = sure_lead(results, kUsualRisk);
                is_wrong = elo < bounds.least || elo > bounds.most;
            }
            ever_wrong += is_wrong ? 1 : 0;
        }
        EXPECT_LE(ever_wrong, kRuns / 20);
    }
}

TEST(SureLead, EightWonPairsAreTooFewAndNineAreEnough) {
    EXPECT_EQ(sure_lead(Pentanomial{{0, 0, 0, 0, 8}}, 0.0375).strength(), Strength::CannotTell);
    EXPECT_EQ(sure_lead(Pentanomial{{0, 0, 0, 0, 9}}, 0.0375).strength(), Strength::Stronger);
    EXPECT_EQ(sure_lead(Pentanomial{{9, 0, 0, 0, 0}}, 0.0375).strength(), Strength::Weaker);
    EXPECT_EQ(sure_lead(Pentanomial{{0, 0, 0, 0, 9}}, 0.0375).most, INFINITY);
}

TEST(SureLead, BotsThatSplitEveryPairAreKnownToBeClose) {
    const SureLead lead = sure_lead(Pentanomial{{0, 0, 200, 0, 0}}, kUsualRisk);
    EXPECT_LT(lead.most, 15);
    EXPECT_NEAR(lead.least, -lead.most, 0.01);
}

TEST(SureLead, ThePairsThatItForetellsAreAboutThoseThatShowTheLead) {
    const double elo = 2 * kEloPerLogit * std::atanh(0.1);
    const std::int64_t tenth = pairs_to_show(elo, {{20, 0, 50, 0, 30}}, kUsualRisk) / 10;
    const auto after = [](std::int64_t n) { return sure_lead(Pentanomial{{2 * n, 0, 5 * n, 0, 3 * n}}, kUsualRisk); };
    EXPECT_EQ(after(tenth + 1).strength(), Strength::Stronger);
    EXPECT_EQ(after(tenth * 8 / 10).strength(), Strength::CannotTell);
}

}  // namespace petri
