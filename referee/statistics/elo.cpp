#include "referee/statistics/elo.h"

#include <cmath>
#include <numeric>

namespace petri {
namespace {

std::optional<double> elo_for_score(double score) {
    if (score <= 0 || score >= 1) return std::nullopt;
    return kEloPerLogit * std::log(score / (1 - score));
}

}  // namespace

std::int64_t Pentanomial::pairs() const { return std::reduce(counts.begin(), counts.end()); }

double Pentanomial::score() const {
    return std::inner_product(counts.begin(), counts.end(), kScores.begin(), 0.0) / pairs();
}

double Pentanomial::variance() const {
    const double mean = score();
    double sum = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) sum += counts[i] * (kScores[i] - mean) * (kScores[i] - mean);
    return sum / pairs();
}

double score_for_elo(double elo) { return 1 / (1 + std::exp(-elo / kEloPerLogit)); }

EloEstimate estimate_elo(const Pentanomial& results) {
    if (results.pairs() == 0) return {};
    const double score = results.score();
    EloEstimate estimate{elo_for_score(score)};
    if (results.pairs() == 1) return estimate;  // one pair has no spread to measure

    const double margin = kDeviationsFor95 * std::sqrt(results.variance() / results.pairs());
    const auto low = elo_for_score(score - margin);
    const auto high = elo_for_score(score + margin);
    if (low && high) estimate.error = (*high - *low) / 2;
    if (results.variance() > 0) {
        const double scale = 2 * kEloPerLogit / std::sqrt(2 * results.variance());
        estimate.normalised = (score - 0.5) * scale;
        estimate.normalised_error = margin * scale;
    }
    return estimate;
}

}  // namespace petri
