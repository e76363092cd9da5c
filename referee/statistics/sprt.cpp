#include "referee/statistics/sprt.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <tuple>

namespace petri {
namespace {

using PerResult = std::vector<double>;

constexpr double kEmptyCount = 0.001;

PerResult scores_for(const PerResult& results) {
    PerResult scores(results.size());
    for (std::size_t i = 0; i < scores.size(); ++i) scores[i] = 1.0 * i / (scores.size() - 1);
    return scores;
}

double expectation(const PerResult& probabilities, const PerResult& values) {
    return std::inner_product(probabilities.begin(), probabilities.end(), values.begin(), 0.0);
}

// The distribution that makes `observed` likeliest among those under which `values` has mean 0. By Lagrange it is
// observed / (1 + x values), for the one x that keeps every term positive and gives that mean; x is found by bisection.
std::optional<PerResult> likeliest_with_zero_mean(const PerResult& observed, const PerResult& values) {
    const auto [lowest, highest] = std::ranges::minmax(values);
    if (!(lowest < 0 && highest > 0)) return std::nullopt;
    double low = -1 / highest;
    double high = -1 / lowest;
    PerResult fitted(observed.size());
    for (int halving = 0; halving < 120; ++halving) {
        const double x = (low + high) / 2;
        if (x == low || x == high) break;
        for (std::size_t i = 0; i < fitted.size(); ++i) fitted[i] = observed[i] / std::max(1 + x * values[i], 1e-300);
        (expectation(fitted, values) > 0 ? low : high) = x;
    }
    return fitted;
}

PerResult likeliest_with_elo(const PerResult& observed, double elo) {
    PerResult excess = scores_for(observed);
    for (double& value : excess) value -= score_for_elo(elo);
    return likeliest_with_zero_mean(observed, excess).value_or(observed);
}

// Here the constraint, mean - ½ = t * deviation, is not linear. It is linearised about the last fit, again and again.
PerResult likeliest_with_normalised_elo(const PerResult& observed, double elo) {
    const double t = elo * std::numbers::sqrt2 / (2 * kEloPerLogit);
    // Far from 0 the even distribution is too poor a start; all-or-nothing pairs can meet any bound.
    const double won = 0.5 + t / (2 * std::hypot(1, t));
    const bool is_far = std::abs(t) >= 0.5;
    PerResult fitted(observed.size(), is_far ? 0 : 1.0 / observed.size());
    if (is_far) std::tie(fitted.front(), fitted.back()) = std::pair(1 - won, won);
    const PerResult scores = scores_for(observed);
    for (int round = 0; round < 20; ++round) {
        const double mean = expectation(fitted, scores);
        PerResult squares(scores.size());
        std::ranges::transform(scores, squares.begin(), [=](double s) { return (s - mean) * (s - mean); });
        const double variance = expectation(fitted, squares);
        PerResult excess(scores.size());
        for (std::size_t i = 0; i < excess.size(); ++i) {
            excess[i] = scores[i] - 0.5 - t * (variance + squares[i]) / (2 * std::sqrt(variance));
        }
        const auto next = likeliest_with_zero_mean(observed, excess);
        if (!next) break;
        const bool settled =
            std::ranges::equal(*next, fitted, [](double a, double b) { return std::abs(a - b) < 1e-10; });
        fitted = *next;
        if (settled) break;
    }
    return fitted;
}

}  // namespace

double Sprt::log_likelihood_ratio(const Pentanomial& results) const {
    if (results.pairs() == 0) return 0;
    PerResult observed(results.counts.size());
    std::ranges::transform(results.counts, observed.begin(), [](double count) { return std::max(count, kEmptyCount); });
    const double total = std::reduce(observed.begin(), observed.end());
    for (double& share : observed) share /= total;

    const auto likeliest = normalised ? likeliest_with_normalised_elo : likeliest_with_elo;
    const PerResult under_h0 = likeliest(observed, elo0);
    const PerResult under_h1 = likeliest(observed, elo1);
    PerResult log_ratios(observed.size());
    std::ranges::transform(under_h1, under_h0, log_ratios.begin(),
                           [](double p1, double p0) { return std::log(p1 / p0); });
    return total * expectation(observed, log_ratios);
}

std::optional<Hypothesis> Sprt::verdict(double log_likelihood_ratio) {
    if (log_likelihood_ratio >= kBound) return Hypothesis::H1;
    if (log_likelihood_ratio <= -kBound) return Hypothesis::H0;
    return std::nullopt;
}

EloEstimate estimate_elo(const Pentanomial& results, const std::optional<Sprt>& test) {
    EloEstimate estimate = estimate_elo(results);
    const auto accepted = test ? Sprt::verdict(test->log_likelihood_ratio(results)) : std::nullopt;
    if (!test || !accepted) return estimate;

    const double rejected = accepted == Hypothesis::H1 ? test->elo0 : test->elo1;
    const auto value = test->normalised ? estimate.normalised : estimate.elo;
    const auto error = test->normalised ? estimate.normalised_error : estimate.error;
    bool disagrees = value && error && std::abs(*value - rejected) <= *error;
    if (accepted == Hypothesis::H1 ? rejected >= 0 : rejected <= 0) {
        disagrees = disagrees || estimate.verdict == Strength::CannotTell;
        estimate.verdict = accepted == Hypothesis::H1 ? Strength::Stronger : Strength::Weaker;
    }
    if (disagrees) estimate.error = estimate.normalised_error = std::nullopt;
    return estimate;
}

}  // namespace petri
