#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <map>
#include <random>

#include "referee/statistics/sprt.h"

namespace petri {
namespace {

using Chances = std::array<double, 5>;  // of a pair with 0 to 2 points

// Equal bots: no draws or many, on maps that decide the pair (and so leave it level) seldom or often.
constexpr std::array<Chances, 5> kEqualBots{{{0.25, 0, 0.5, 0, 0.25},
                                             {0.05, 0, 0.9, 0, 0.05},
                                             {0.5, 0, 0, 0, 0.5},
                                             {0, 0.1, 0.8, 0.1, 0},
                                             {0, 0.25, 0.5, 0.25, 0}}};
constexpr std::array<Chances, 2> kEqualBotsWithEveryResult{
    {{0.0625, 0.25, 0.375, 0.25, 0.0625}, {0.23, 0.02, 0.5, 0.02, 0.23}}};

// Every result of so many pairs whose chance is not negligible, with that chance.
void for_each_result(const Chances& chances, int pairs, const std::function<void(const Pentanomial&, double)>& visit) {
    Pentanomial results;
    const std::function<void(int, int, double, double)> deal = [&](int kind, int left, double rest, double chance) {
        if (kind == 5) return visit(results, chance);
        const double share = rest > 1e-9 ? std::min(1.0, chances[kind] / rest) : 0;
        for (int count = 0; count <= left; ++count) {
            const double ways =
                std::exp(std::lgamma(left + 1) - std::lgamma(count + 1) - std::lgamma(left - count + 1));
            const double now = chance * ways * std::pow(share, count) * std::pow(1 - share, left - count);
            results.counts[kind] = count;
            if (now > 1e-8) deal(kind + 1, left - count, rest - chances[kind], now);
        }
    };
    deal(0, pairs, 1, 1);
}

// What was left out as negligible counts against us.
double chance_of_anything_but(Strength verdict, const Chances& chances, int pairs) {
    double rest = 1;
    for_each_result(chances, pairs, [&](const Pentanomial& results, double chance) {
        if (estimate_elo(results).verdict == verdict) rest -= chance;
    });
    return rest;
}

Pentanomial first_result_that(const std::function<bool(const Pentanomial&)>& is_last, const Chances& chances,
                              std::mt19937_64& random) {
    std::discrete_distribution<std::size_t> pair(chances.begin(), chances.end());
    Pentanomial results;
    while (!is_last(results)) ++results.counts[pair(random)];
    return results;
}

}  // namespace

TEST(Verdict, EqualBotsAreCalledUnequalAtMostOneTimeInTwenty) {
    for (const Chances& chances : kEqualBots) {
        for (const int pairs : {2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 17, 20, 30, 50, 100, 200})
            EXPECT_LE(chance_of_anything_but(Strength::CannotTell, chances, pairs), 0.05) << pairs << " pairs";
    }
    for (const Chances& chances : kEqualBotsWithEveryResult) {
        for (const int pairs : {2, 4, 6, 8, 10, 15, 20})
            EXPECT_LE(chance_of_anything_but(Strength::CannotTell, chances, pairs), 0.05) << pairs << " pairs";
        std::mt19937_64 random(7);
        int called = 0;
        for (int run = 0; run < 4000; ++run) {
            const auto results = first_result_that([](const auto& all) { return all.pairs() == 200; }, chances, random);
            called += estimate_elo(results).verdict != Strength::CannotTell ? 1 : 0;
        }
        EXPECT_LE(called / 4000.0, 0.058);  // a sample, so 5% with its own margin
    }
}

TEST(Verdict, ARealDifferenceIsFoundNineteenTimesInTwenty) {
    EXPECT_LT(chance_of_anything_but(Strength::Stronger, {0.16, 0, 0.48, 0, 0.36}, 200), 0.05);  // 60% of games
    EXPECT_LT(chance_of_anything_but(Strength::Weaker, {0.64, 0, 0.32, 0, 0.04}, 20), 0.05);     // 20%
    for (const std::int64_t level : {0, 1, 2, 3, 4, 5, 6})
        EXPECT_EQ(estimate_elo({{0, 0, level, 0, 7}}).verdict, Strength::Stronger) << level;
}

TEST(Verdict, NeedsSixPairsThatWereNotLevel) {
    EXPECT_EQ(estimate_elo({{3, 0, 7, 0, 0}}).verdict, Strength::CannotTell);
    EXPECT_EQ(estimate_elo({{0, 0, 5000, 0, 5}}).verdict, Strength::CannotTell);
    EXPECT_EQ(estimate_elo({{0, 0, 0, 0, kFewestPairsForVerdict - 1}}).verdict, Strength::CannotTell);
    EXPECT_EQ(estimate_elo({{0, 0, 0, 0, kFewestPairsForVerdict}}).verdict, Strength::Stronger);
    EXPECT_EQ(estimate_elo({{0, kFewestPairsForVerdict, 0, 0, 0}}).verdict, Strength::Weaker);
}

TEST(Verdict, IsGivenExactlyWhenTheErrorLeavesOutZero) {
    for (const int pairs : {2, 5, 10, 16}) {
        for_each_result({0.2, 0.2, 0.2, 0.2, 0.2}, pairs, [](const Pentanomial& results, double /*chance*/) {
            const EloEstimate estimate = estimate_elo(results);
            const bool is_given = estimate.verdict != Strength::CannotTell;
            const auto agrees = [=](std::optional<double> value, std::optional<double> error) {
                return !value || !error || is_given == (std::abs(*value) > *error);
            };
            EXPECT_TRUE(agrees(estimate.elo, estimate.error) && agrees(estimate.normalised, estimate.normalised_error))
                << testing::PrintToString(results.counts);
        });
    }
}

// Wide bounds end a test within a handful of pairs, where the spread is least known.
TEST(Sprt, IsNoMoreOftenWrongOnVeryFewPairsAndNoErrorContradictsIt) {
    for (const Sprt sprt : {Sprt{0, 200}, Sprt{0, 400}, Sprt{0, 400, true}}) {
        std::map<std::vector<std::int64_t>, std::optional<Hypothesis>> verdicts;
        const auto is_over = [&](const Pentanomial& results) {
            const auto [known, is_new] = verdicts.try_emplace(results.counts);
            if (is_new) known->second = Sprt::verdict(sprt.log_likelihood_ratio(results));
            return known->second || results.pairs() == 20;
        };
        for (const Chances& chances : kEqualBots) {
            std::mt19937_64 random(7);
            int wrong = 0;
            for (int run = 0; run < 3000; ++run) {
                const Pentanomial results = first_result_that(is_over, chances, random);
                if (verdicts[results.counts] != Hypothesis::H1) continue;
                ++wrong;
                const EloEstimate estimate = estimate_elo(results, sprt);
                EXPECT_TRUE(!estimate.error || estimate.elo > estimate.error);
            }
            EXPECT_LE(wrong / 3000.0, 0.058);
        }
    }
}

}  // namespace petri
