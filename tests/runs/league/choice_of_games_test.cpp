#include <gtest/gtest.h>

#include "tests/testing/simulated_league.h"

namespace petri {
namespace {

void settle(SimulatedLeague& league, const std::vector<double>& elos) {
    for (const double elo : elos) league.add(elo);
    league.run(600);
}

}  // namespace

TEST(PairChooser, ANewVersionMeetsTheBestUntilTheVerdictAndThenItsNeighbours) {
    SimulatedLeague league(1);
    settle(league, {200, 400, 600, 1000, 800});
    const int newest = league.add(390);
    const int pairs = league.run_until_verdict(100, 1);
    EXPECT_EQ(league.verdict().with_best.rival, 4);
    EXPECT_GE(league.results().between(newest, 4).pairs(), pairs - 1);
    league.run(80);
    const auto pairs_with = [&](int other) { return league.results().between(newest, other).pairs(); };
    EXPECT_GE(league.results().pairs_of(newest) - pairs, 60);
    std::int64_t with_neighbours = 0;
    for (int other = 0; other < newest; ++other)
        with_neighbours += std::abs(league.true_elo(other) - 390) < 250 ? pairs_with(other) : 0;
    EXPECT_GT(with_neighbours, 3 * (pairs_with(kAnchor) + 1));
}

TEST(PairChooser, TheTopGetsMoreGamesThanTheBottom) {
    SimulatedLeague league(2);
    settle(league, {-300, -310, 400, 410, 405});
    const LeagueResults& results = league.results();
    EXPECT_GT(results.pairs_of(3) + results.pairs_of(4), 3 * (results.pairs_of(1) + results.pairs_of(2)));
}

TEST(PairChooser, AQuestionThatIsSlowToSettleSharesTheGames) {
    SimulatedLeague league(3);
    settle(league, {100, 150});
    const int newest = league.add(150);
    league.run(1000);
    EXPECT_NEAR(league.results().between(newest, 2).pairs(), 700, 150);
}

TEST(PairChooser, AFirstVersionSpendsFewGamesOnAnOpponentThatLosesThemAll) {
    for (int seed = 0; seed < 20; ++seed) {
        SimulatedLeague league(seed);
        const int hopeless = league.add(-3000, 1);
        league.add(-620);
        league.run(75);
        EXPECT_LE(league.results().pairs_of(hopeless), 20) << seed;
    }
}

TEST(Ladder, OnlyBotsThatGamesJoinHaveALeadAndAnUnbeatenOneHasAFiniteLead) {
    const Ladder ladder(5, {{0, 1, {{10, 0, 0, 0, 0}}}, {2, 3, {{1, 0, 2, 0, 1}}}});
    EXPECT_NEAR(ladder.lead(1, 0).value().elo, kEloPerLogit * std::log(20.5 / 0.5), 0.1);
    EXPECT_NEAR(ladder.lead(2, 3).value().elo, 0, 0.1);
    EXPECT_FALSE(ladder.lead(2, 0));
    EXPECT_FALSE(ladder.lead(4, 0));
}

TEST(Ladder, ItsErrorsAreAsWideAsTheyShouldBeThoughPairingsScatterDifferently) {
    constexpr int kLeagues = 600;
    for (const Splits splits : {Splits{0.5, 0.5}, Splits{0.75, 0.75}, Splits{0.9, 0.2}}) {
        std::array<int, 2> covered{};
        for (int seed = 0; seed < kLeagues; ++seed) {
            SimulatedLeague league(seed, splits);
            league.add(100);
            league.add(120);
            for (int pair = 0; pair < 300; ++pair) league.play(pair % 2, 1 + pair % 2);
            for (const int other : {0, 1}) {
                const Rating lead = league.ladder().lead(2, other).value();
                covered[other] += std::abs(lead.elo - 120 + league.true_elo(other)) <= lead.error ? 1 : 0;
            }
        }
        for (const int count : covered) EXPECT_NEAR(count, 0.95 * kLeagues, 0.03 * kLeagues);
    }
}

}  // namespace petri
