#include "referee/statistics/elo.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace petri {
namespace {

// From here on the normal approximation is wrong about as seldom as it claims, and other tools' figures agree with
// ours.
constexpr std::int64_t kManyPairs = 250;
constexpr std::int64_t kManyDecisivePairs = 100;

std::optional<double> elo_for_score(double score) {
    if (score <= 0 || score >= 1) return std::nullopt;
    return kEloPerLogit * std::log(score / (1 - score));
}

// The largest lead, in half points, that is no surprise between equal bots: they exceed it at most 1 time in 20.
// It is exact, since between equal bots each pair that was not level could as well have gone the other way.
std::int64_t lead_by_chance(const Pentanomial& results) {
    const int level = results.comparisons();
    if (results.pairs() >= kManyPairs && results.pairs() - results.counts[level] >= kManyDecisivePairs) return 0;

    std::vector<double> chance_to_win{1};  // that many of the half points at stake
    for (int stake = 1; stake <= level; ++stake) {
        for (auto pairs = results.counts[level - stake] + results.counts[level + stake]; pairs > 0; --pairs) {
            chance_to_win.resize(chance_to_win.size() + stake);
            for (std::int64_t won = std::ssize(chance_to_win) - 1; won >= 0; --won)
                chance_to_win[won] = (chance_to_win[won] + (won >= stake ? chance_to_win[won - stake] : 0)) / 2;
        }
    }
    const std::int64_t at_stake = std::ssize(chance_to_win) - 1;
    std::int64_t won = 0;
    for (double tail = chance_to_win[0]; tail <= 0.025; tail += chance_to_win[won]) ++won;
    return at_stake - 2 * won;
}

// Half the span in Elo of score ± margin.
std::optional<double> error_for(double score, double margin) {
    const auto low = elo_for_score(score - margin);
    const auto high = elo_for_score(score + margin);
    return low && high ? std::optional((*high - *low) / 2) : std::nullopt;
}

// Whether "elo ± error", printed to a tenth, takes in 0.
bool reaches_level(double score, double margin) {
    const auto error = error_for(score, margin);
    return error && std::round(10 * *error) >= std::round(10 * std::abs(*elo_for_score(score)));
}

// Near 0% and 100% Elo stretches without bound, so the far side of an interval is much longer than the near one.
bool is_lopsided(double score, double margin) {
    const auto error = error_for(score, margin);
    const double better = std::max(score, 1 - score);
    return !error || *error > 1.5 * (*elo_for_score(better) - *elo_for_score(better - margin));
}

}  // namespace

std::int64_t Pentanomial::pairs() const { return std::reduce(counts.begin(), counts.end()); }

double Pentanomial::score() const {
    double sum = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) sum += counts[i] * score_of(i);
    return sum / pairs();
}

double Pentanomial::variance() const {
    const double mean = score();
    double sum = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) sum += counts[i] * (score_of(i) - mean) * (score_of(i) - mean);
    return sum / pairs();
}

std::array<std::int64_t, 5> Pentanomial::in_five() const {
    std::array<std::int64_t, 5> five{};
    for (std::size_t i = 0; i < counts.size(); ++i) five[2 + std::lround(4 * score_of(i) - 2)] += counts[i];
    return five;
}

double score_for_elo(double elo) { return 1 / (1 + std::exp(-elo / kEloPerLogit)); }

EloEstimate estimate_elo(const Pentanomial& results) {
    if (results.pairs() == 0) return {};
    const double score = results.score();
    EloEstimate estimate{elo_for_score(score)};
    if (results.pairs() == 1) return estimate;  // one pair has no spread to measure

    // The usual margin trusts the measured spread, which a few pairs often understate. So a lead beyond it must also
    // be beyond chance, and clear in the figures as printed. If it is not, the margin grows to take it in.
    const double half_point = results.score_of(1) / results.pairs();
    const double lead = std::abs(score - 0.5);
    double margin = kDeviationsFor95 * std::sqrt(results.variance() / results.pairs());
    if (lead > margin) {
        const double by_chance = (lead_by_chance(results) + 0.5) * half_point;
        if (lead < by_chance || (reaches_level(score, margin) && !is_lopsided(score, margin)))
            margin = std::max(by_chance, lead + half_point / 2);
    }

    if (lead > margin) estimate.verdict = score > 0.5 ? Strength::Stronger : Strength::Weaker;
    if (lead <= margin || !reaches_level(score, margin)) estimate.error = error_for(score, margin);
    if (results.variance() > 0) {
        const double scale = 2 * kEloPerLogit / std::sqrt(2 * results.variance());
        estimate.normalised = (score - 0.5) * scale;
        estimate.normalised_error = margin * scale;
    }
    return estimate;
}

EloFigure cautious_elo(Pentanomial results) {
    ++results.counts.front();
    ++results.counts.back();
    const double score = results.score();
    const double margin = kDeviationsFor95 * std::sqrt(results.variance() / results.pairs());
    return {elo_for_score(score).value(), kEloPerLogit * margin / (score * (1 - score))};
}

}  // namespace petri
