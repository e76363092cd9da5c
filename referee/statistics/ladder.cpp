#include "referee/statistics/ladder.h"

#include <algorithm>
#include <numeric>

#include "referee/statistics/bradley_terry.h"

namespace petri {
namespace {

std::vector<int> islands_of(int bots, const std::vector<Link>& links) {
    std::vector<int> islands(bots);
    std::iota(islands.begin(), islands.end(), 0);
    for (const Link& link : links) {
        const int joined = islands[link.first];
        const int joining = islands[link.second];
        if (joined != joining) std::ranges::replace(islands, joining, joined);
    }
    return islands;
}

// How much the pairs' points vary, beside two tosses of a coin. Draws, and maps that decide the game, make it less;
// maps that suit one bot from both seats make it more. With few pairs it stays near 1.
double dispersion_of(const Eigen::VectorXd& logits, const std::vector<Encounter>& encounters) {
    constexpr double kLevelPair = 0.5;  // the variance of its points
    constexpr double kBelief = 10 * kLevelPair;
    double seen = 0;
    double pairs = 0;
    double of_coins = -kLevelPair * static_cast<double>(logits.size() - 1);  // each fitted rating explains one away
    for (const auto& [first, second, results] : encounters) {
        const double score = expected_score(logits[first] - logits[second]);
        for (int half_points = 0; half_points <= 4; ++half_points) {
            seen += results.counts[half_points] * std::pow(half_points / 2.0 - 2 * score, 2);
        }
        pairs += results.pairs();
        of_coins += results.pairs() * 2 * score * (1 - score);
    }
    // Opponents are chosen by the results so far, so luck is built on. Simulation gives how soon that fades.
    const double of_choosing = 1 + std::min(0.3, 6 * static_cast<double>(logits.size() - 2) / std::max(pairs, 1.0));
    return of_choosing * std::min(2.0, (kBelief + seen) / (kBelief + std::max(of_coins, 0.0)));
}

}  // namespace

std::vector<Link> links_of(int bots, const std::vector<Encounter>& encounters) {
    std::vector<double> pairs(bots);
    for (const auto& [first, second, results] : encounters) {
        pairs[first] += results.pairs();
        pairs[second] += results.pairs();
    }
    std::vector<Link> links;
    for (const auto& [first, second, results] : encounters) {
        if (results.pairs() == 0) continue;
        const double drawn = (results.pairs() / pairs[first] + results.pairs() / pairs[second]) / 2;
        const double played = 2.0 * results.pairs();
        links.push_back({first, second, played + drawn, played * results.score() + drawn / 2});
    }
    return links;
}

Ladder::Ladder(int bots, const std::vector<Encounter>& encounters) {
    const std::vector<Link> links = links_of(bots, encounters);
    const Eigen::VectorXd logits = fitted_logits(Eigen::VectorXd::Zero(bots), links);
    const Eigen::MatrixXd covariances =
        dispersion_of(logits, encounters) * springs_of(logits, links).solve(Eigen::MatrixXd::Identity(bots, bots));
    logits_.assign(logits.begin(), logits.end());
    covariances_.assign(covariances.data(), covariances.data() + covariances.size());
    islands_ = islands_of(bots, links);
}

std::optional<Rating> Ladder::lead(int bot, int other) const {
    if (islands_[bot] != islands_[other]) return std::nullopt;
    const double variance = covariance(bot, bot) + covariance(other, other) - 2 * covariance(bot, other);
    return Rating{kEloPerLogit * (logits_[bot] - logits_[other]),
                  kDeviationsFor95 * kEloPerLogit * std::sqrt(std::max(variance, 0.0))};
}

}  // namespace petri
