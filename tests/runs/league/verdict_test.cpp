#include <gtest/gtest.h>

#include "tests/testing/simulated_league.h"

namespace petri {
namespace {

Strength strength_in(const SimulatedLeague& league) { return league.verdict().with_best.lead.strength(); }

void add_equal_versions(SimulatedLeague& league, int versions) {
    for (int version = 0; version < versions; ++version) {
        league.add(150);
        league.run(20);
    }
}

}  // namespace

TEST(LeagueVerdict, EqualVersionsAreCalledUnequalAtMostOneTimeInTwentyOverManyLooks) {
    constexpr int kLeagues = 40;
    int wrong = 0;
    for (int seed = 0; seed < kLeagues; ++seed) {
        SimulatedLeague league(seed, {seed % 2 == 0 ? 0.45 : 0.9, 0.35});
        add_equal_versions(league, 4);
        wrong += league.run_until_verdict(150, 5) < 150 ? 1 : 0;
    }
    EXPECT_LE(wrong, kLeagues / 20);
}

TEST(LeagueVerdict, AGainOf100EloTakesAMedianOf200GamesAndOneOf200Takes70) {
    for (const auto& [gain, most_games] : {std::pair(100, 200), std::pair(200, 70)}) {
        constexpr int kLeagues = 31;
        int in_time = 0;
        for (int seed = 0; seed < kLeagues; ++seed) {
            SimulatedLeague league(seed);
            add_equal_versions(league, 2);
            league.add(150 + gain);
            league.run_until_verdict(most_games / 2, 5);
            in_time += strength_in(league) == Strength::Stronger ? 1 : 0;
        }
        EXPECT_GT(in_time, kLeagues / 2) << gain;
    }
}

TEST(LeagueVerdict, ARivalThatIsMetLaterMustBeBeatenMoreClearly) {
    const auto verdict_after = [](int first_met) {
        const std::vector<Version> versions{
            {.number = 0, .kind = BotProgram::Kind::BuiltIn}, {.number = 1}, {.number = 2}, {.number = 3}};
        LeagueResults results;
        results.add(0, {first_met, 3}, 0);
        for (int pair = 1; pair <= 40; ++pair) results.add(pair, {kAnchor, 1 + pair % 2}, pair % 2 == 0 ? 4 : 0);
        for (int pair = 41; pair <= 50; ++pair) results.add(pair, {2, 3}, 0);
        return verdict_of(versions, results, Ladder(4, results.encounters())).value().with_best;
    };
    EXPECT_EQ(verdict_after(2).lead.strength(), Strength::Stronger);
    EXPECT_EQ(verdict_after(1).rival, 2);
    EXPECT_EQ(verdict_after(1).lead.strength(), Strength::CannotTell);
}

TEST(LeagueVerdict, ARetiredRivalIsJudgedThroughOthers) {
    SimulatedLeague league(1);
    const int old = league.add(100);
    league.run(200);
    league.retire(old);
    const int newest = league.add(400);
    league.run(300);
    EXPECT_EQ(league.results().between(newest, old).pairs(), 0);
    EXPECT_EQ(league.verdict().with_best.rival, old);
    EXPECT_EQ(strength_in(league), Strength::Stronger);
}

}  // namespace petri
