#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "referee/statistics/ladder.h"
#include "referee/statistics/sprt.h"

namespace petri {
namespace {

// Two independent games, of which a fifth are drawn.
std::size_t simulated_pair(double elo, std::mt19937_64& random) {
    std::size_t half_points = 0;
    for (int game = 0; game < 2; ++game) {
        const double roll = static_cast<double>(random() >> 11) * 0x1p-53;
        half_points += (roll < score_for_elo(elo) - 0.1) + (roll < score_for_elo(elo) + 0.1);
    }
    return half_points;
}

double share_of_tests_that_accept_h1(const Sprt& sprt, double true_elo, int tests) {
    std::mt19937_64 random(7);
    int accepted = 0;
    for (int test = 0; test < tests; ++test) {
        Pentanomial results;
        std::optional<Hypothesis> verdict;
        while (!verdict) {
            ++results.counts[simulated_pair(true_elo, random)];
            verdict = Sprt::verdict(sprt.log_likelihood_ratio(results));
        }
        accepted += verdict == Hypothesis::H1 ? 1 : 0;
    }
    return static_cast<double>(accepted) / tests;
}

}  // namespace

// The reference values in these two tests are fastchess's.
TEST(Elo, ACautiousFigureIsFiniteForASweepAndAgreesInALongRun) {
    EXPECT_NEAR(cautious_elo({{0, 0, 0, 0, 8}}).elo, 381.7, 0.1);  // 9 pairs of 10
    EXPECT_NEAR(cautious_elo({{0, 0, 0, 0, 8}}).error, 358.9, 0.1);
    const Pentanomial many{{100, 200, 400, 300, 200}};
    EXPECT_NEAR(cautious_elo(many).elo, estimate_elo(many).elo.value(), 0.1);
    EXPECT_NEAR(cautious_elo(many).error, estimate_elo(many).error.value(), 0.1);
}

TEST(Elo, MatchesTheReferenceValues) {
    const std::vector<std::pair<Pentanomial, std::array<double, 4>>> cases{
        {{{34, 54, 63, 64, 75}}, {55.5798, 27.6534, 57.9356, 28.2754}},
        {{{332, 433, 498, 333, 334}}, {-8.6427, 10.3342, -9.1729, 10.9605}},
        {{{365, 16618, 36229, 16974, 390}}, {0.9993, 0.9231, 1.9623, 1.8125}},
        {{{223, 9863, 21279, 10037, 246}}, {0.9176, 1.2064, 1.7948, 2.3594}},
        {{{40, 0, 300, 0, 60}}, {17.3863, 16.9948, 24.6912, 24.0756}},
    };
    for (const auto& [results, expected] : cases) {
        const EloEstimate estimate = estimate_elo(results);
        EXPECT_NEAR(estimate.elo.value(), expected[0], 1e-4);
        EXPECT_NEAR(estimate.error.value(), expected[1], 1e-4);
        EXPECT_NEAR(estimate.normalised.value(), expected[2], 1e-4);
        EXPECT_NEAR(estimate.normalised_error.value(), expected[3], 1e-4);
    }
}

TEST(Sprt, MatchesTheReferenceValues) {
    const std::vector<std::tuple<Pentanomial, Sprt, double>> cases{
        {{{34, 54, 63, 64, 75}}, {0, 5, true}, 1.3014},
        {{{34, 54, 63, 64, 75}}, {0, 5, false}, 1.3374},
        {{{332, 433, 498, 333, 334}}, {0, 5, true}, -1.8638},
        {{{365, 16618, 36229, 16974, 390}}, {0, 2, true}, 2.2504},
        {{{223, 9863, 21279, 10037, 246}}, {0.5, 2.5, false}, -3.0744},
        {{{40, 0, 300, 0, 60}}, {0, 5, true}, 0.7319},
        {{{0, 0, 0, 0, 5550}}, {0, 5, true}, 111.7976},
        {{{0, 0, 100, 0, 0}}, {0, 5, true}, -0.0378},
    };
    // fastchess and OpenBench differ by this much themselves. Solved to 50 digits, the fifth is -3.07412644.
    for (const auto& [results, sprt, llr] : cases) EXPECT_NEAR(sprt.log_likelihood_ratio(results), llr, 3e-4);
    EXPECT_NEAR(std::get<Sprt>(cases[4]).log_likelihood_ratio(std::get<Pentanomial>(cases[4])), -3.07412644, 1e-7);
}

TEST(Elo, WhatCannotBeKnownIsMissing) {
    EXPECT_FALSE(estimate_elo({}).elo);
    EXPECT_FALSE(estimate_elo({{0, 0, 0, 0, 5550}}).elo);
    EXPECT_FALSE(estimate_elo({{0, 0, 0, 1, 0}}).error);
    const EloEstimate level = estimate_elo({{0, 0, 100, 0, 0}});
    EXPECT_EQ(level.elo, 0);
    EXPECT_EQ(level.error, 0);
    EXPECT_FALSE(level.normalised);
}

TEST(Sprt, AbsurdBoundsStillPointTheRightWay) {
    for (const bool normalised : {false, true}) {
        for (const Pentanomial& results : {Pentanomial{{0, 0, 200, 0, 0}}, Pentanomial{{20, 40, 80, 40, 20}}}) {
            EXPECT_EQ(Sprt::verdict(Sprt{-1500, -500, normalised}.log_likelihood_ratio(results)), Hypothesis::H1);
            EXPECT_EQ(Sprt::verdict(Sprt{500, 5000, normalised}.log_likelihood_ratio(results)), Hypothesis::H0);
        }
    }
}

// Over 600 tests, a true rate of 5% falls within these margins 99 times in 100.
TEST(Sprt, IsWrongOneTimeInTwentyAtEitherBound) {
    const Sprt sprt{0, 60};
    EXPECT_NEAR(share_of_tests_that_accept_h1(sprt, sprt.elo0, 600), 0.05, 0.023);
    EXPECT_NEAR(share_of_tests_that_accept_h1(sprt, sprt.elo1, 600), 0.95, 0.023);
}

std::vector<Rating> rate(int bots, const std::vector<Encounter>& encounters) {
    const Ladder ladder(bots, encounters, Ladder::Opponents::Scheduled);
    std::vector<Rating> ratings(bots);
    for (int bot = 0; bot < bots; ++bot) ratings[bot] = ladder.about_the_mean(bot);
    return ratings;
}

TEST(Ratings, OfTwoBotsAreHalfTheirEloEachWay) {
    const Pentanomial results{{340, 540, 630, 640, 750}};
    const std::vector<Rating> ratings = rate(2, {{0, 1, results}});
    EXPECT_NEAR(ratings[0].elo, *estimate_elo(results).elo / 2, 0.01);
    EXPECT_NEAR(ratings[1].elo, -ratings[0].elo, 1e-6);
    EXPECT_NEAR(ratings[0].error.value(), *estimate_elo(results).error / 2, 0.01);
}

TEST(Ratings, TheirErrorsCoverTheTruthNineteenTimesInTwenty) {
    constexpr std::array kTruth{120.0, -20.0, -100.0};
    std::mt19937_64 random(7);
    int covered = 0;
    for (int trial = 0; trial < 600; ++trial) {
        std::vector<Encounter> encounters{{0, 1}, {0, 2}, {1, 2}};
        for (auto& [first, second, results] : encounters) {
            while (results.pairs() < 100) ++results.counts[simulated_pair(kTruth[first] - kTruth[second], random)];
        }
        const Rating rating = rate(3, encounters)[trial % 3];
        covered += std::abs(rating.elo - kTruth[trial % 3]) < rating.error.value() ? 1 : 0;
    }
    EXPECT_NEAR(covered / 600.0, 0.95, 0.023);
}

TEST(Ratings, AnUnbeatenBotIsFirstAndFinite) {
    const std::vector<Rating> ratings = rate(3, {{0, 1, {{0, 0, 0, 0, 50}}}, {0, 2, {{0, 0, 0, 0, 50}}}});
    EXPECT_NEAR(ratings[0].elo - ratings[1].elo, 400 * std::log10(100.375 / 0.375), 0.01);  // with 3/4 of a drawn game
    EXPECT_GT(ratings[0].error.value(), 100);
}

}  // namespace petri
