#include <gtest/gtest.h>

#include "tests/testing/simulated_league.h"

namespace petri {
namespace {

void settle(SimulatedLeague& league, const std::vector<double>& elos) {
    for (const double elo : elos) league.add(elo);
    for (int pair = 0; pair < 600; ++pair) league.play_best_pairing();
}

}  // namespace

TEST(Matchmaker, ANewVersionPlaysFirstAndFindsItsNeighbours) {
    SimulatedLeague league(1, 0);
    settle(league, {200, 400, 600, 800, 1000});
    league.add(390);
    std::map<int, int> opponents;
    for (int pair = 0; pair < 40; ++pair) {
        const auto [first, second] = league.play_best_pairing();
        if (second == 6) ++opponents[first];
    }
    EXPECT_GE(league.pairs_of(6), 36);
    EXPECT_GT(opponents[1] + opponents[2] + opponents[3], 3 * (opponents[0] + opponents[4] + opponents[5]));
}

TEST(Matchmaker, TheTopGetsMoreGamesThanTheBottom) {
    SimulatedLeague league(2, 0);
    settle(league, {-300, -310, 400, 410, 405});
    EXPECT_GT(league.pairs_of(3) + league.pairs_of(4), 3 * (league.pairs_of(1) + league.pairs_of(2)));
}

TEST(Ladder, OnlyBotsThatGamesJoinHaveALeadAndAnUnbeatenOneHasAFiniteLead) {
    const Ladder ladder(5, {{0, 1, {{10, 0, 0, 0, 0}}}, {2, 3, {{1, 0, 2, 0, 1}}}});
    EXPECT_NEAR(ladder.lead(1, 0).value().elo, kEloPerLogit * std::log(20.5 / 0.5), 0.1);
    EXPECT_NEAR(ladder.lead(2, 3).value().elo, 0, 0.1);
    EXPECT_FALSE(ladder.lead(2, 0));
    EXPECT_FALSE(ladder.lead(4, 0));
}

TEST(Ladder, ItsErrorsAreAsWideAsTheyShouldBe) {
    constexpr int kLeagues = 400;
    for (const double decided_by_map : {0.0, 0.5}) {
        int covered = 0;
        for (int seed = 0; seed < kLeagues; ++seed) {
            SimulatedLeague league(seed, decided_by_map);
            league.add(100);
            league.add(150);
            for (int pair = 0; pair < 200; ++pair) league.play(pair % 2, 1 + pair % 2);
            const Rating rating = league.ladder().lead(2, 0).value();
            covered += std::abs(rating.elo - 150) <= rating.error ? 1 : 0;
        }
        EXPECT_NEAR(covered, 0.95 * kLeagues, 0.03 * kLeagues);
    }
}

}  // namespace petri
