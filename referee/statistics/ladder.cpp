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

// How each rating moves against one bot of its island. Nothing holds an island in place, so its own moves are huge, and
// would drown the rest in rounding.
Eigen::MatrixXd within_islands(const Eigen::MatrixXd& moves, const std::vector<int>& islands) {
    Eigen::MatrixXd relative = moves;
    for (int bot = 0; bot < std::ssize(islands); ++bot) relative.row(bot) -= moves.row(islands[bot]);
    return relative;
}

// How much some pairs' points varied, beside how much two tosses of a coin would.
struct Scatter {
    double seen = 0;
    double of_coins = 0;

    // With few pairs it stays near what is expected.
    double ratio(double expected) const {
        constexpr double kBelief = 3;  // as much as a few level pairs
        return std::min(2.0, (kBelief * expected + seen) / (kBelief + of_coins));
    }
};

// The covariance of the surplus points. Each link has a scatter of its own: two versions that play alike split most of
// their pairs, while against a stranger the same bot tends to win both games.
Eigen::MatrixXd noise_of(const Eigen::VectorXd& logits, const Eigen::MatrixXd& inverse, const std::vector<Link>& links,
                         const std::vector<Encounter>& encounters) {
    std::vector<Scatter> of_links;
    std::vector<Scatter> of_bots(logits.size());
    for (const auto& [first, second, results] : encounters) {
        if (results.pairs() == 0) continue;
        const double score = expected_score(logits[first] - logits[second]);
        const double of_a_pair = 2 * score * (1 - score);
        // The fit has explained some of it away: up to one pair's worth, where it rests on this link alone.
        const double explained = of_a_pair * across(inverse, first, second);
        Scatter& scatter =
            of_links.emplace_back(Scatter{0, results.pairs() * of_a_pair * std::max(0.0, 1 - explained)});
        for (std::size_t i = 0; i < results.counts.size(); ++i)
            scatter.seen += results.counts[i] * std::pow(2 * (results.score_of(i) - score), 2);
        for (const int bot : {first, second})
            of_bots[bot] = {of_bots[bot].seen + scatter.seen, of_bots[bot].of_coins + scatter.of_coins};
    }
    std::vector<Link> noisy = links;
    for (std::size_t i = 0; i < links.size(); ++i) {
        noisy[i].games *=
            of_links[i].ratio(std::max(of_bots[links[i].first].ratio(1), of_bots[links[i].second].ratio(1)));
    }
    return stiffness_of(logits, noisy);
}

// Opponents are chosen by the results so far, so luck is built on. Simulation gives how soon that fades.
double widening_for_choice(int bots, const std::vector<Encounter>& encounters) {
    double pairs = 1;
    for (const Encounter& encounter : encounters) pairs += encounter.results.pairs();
    return 1 + std::min(0.3, 6.0 * (bots - 2) / pairs);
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

Ladder::Ladder(int bots, const std::vector<Encounter>& encounters, Opponents opponents) {
    const std::vector<Link> links = links_of(bots, encounters);
    islands_ = islands_of(bots, links);
    const Eigen::VectorXd logits = fitted_logits(Eigen::VectorXd::Zero(bots), links);
    const Eigen::MatrixXd inverse = springs_of(logits, links).solve(Eigen::MatrixXd::Identity(bots, bots));
    const Eigen::MatrixXd moves = within_islands(inverse, islands_);
    const double widening = opponents == Opponents::Scheduled ? 1 : widening_for_choice(bots, encounters);
    const Eigen::MatrixXd covariances =
        widening * moves * noise_of(logits, inverse, links, encounters) * moves.transpose();
    logits_.assign(logits.begin(), logits.end());
    covariances_.assign(covariances.data(), covariances.data() + covariances.size());
}

Rating Ladder::about_the_mean(int bot) const {
    const auto bots = static_cast<int>(logits_.size());
    Rating rating{kEloPerLogit * (logits_[bot] - std::reduce(logits_.begin(), logits_.end()) / bots)};
    if (std::ranges::count(islands_, islands_[bot]) < bots) return rating;
    double variance = covariance(bot, bot) + std::reduce(covariances_.begin(), covariances_.end()) / bots / bots;
    for (int other = 0; other < bots; ++other) variance -= 2 * covariance(bot, other) / bots;
    rating.error = kDeviationsFor95 * kEloPerLogit * std::sqrt(std::max(variance, 0.0));
    return rating;
}

std::optional<Rating> Ladder::lead(int bot, int other) const {
    if (islands_[bot] != islands_[other]) return std::nullopt;
    const double variance = covariance(bot, bot) + covariance(other, other) - 2 * covariance(bot, other);
    return Rating{kEloPerLogit * (logits_[bot] - logits_[other]),
                  kDeviationsFor95 * kEloPerLogit * std::sqrt(std::max(variance, 0.0))};
}

}  // namespace petri
