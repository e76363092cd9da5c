#include "referee/statistics/ratings.h"

#include <algorithm>

#include "referee/statistics/bradley_terry.h"

namespace petri {

std::vector<Rating> rate(int bots, const std::vector<Encounter>& encounters) {
    std::vector<Link> links;
    std::vector<double> variances;  // of each link's points
    for (const auto& [first, second, results] : encounters) {
        const double played = 2.0 * results.pairs();
        links.push_back({first, second, played + 1, 0.5 + (played > 0 ? played * results.score() : 0)});
        // The added draw stands for a game of unknown result, so an unbeaten bot's error is not 0.
        variances.push_back(0.25 + (played > 0 ? 2 * played * results.variance() : 0));
    }
    const Eigen::VectorXd logits = fitted_logits(Eigen::VectorXd::Zero(bots), links);
    const auto springs = springs_of(logits, links);
    const bool has_spread = std::ranges::all_of(encounters, [](const Encounter& e) { return e.results.pairs() > 1; });
    std::vector<Rating> ratings;
    for (int bot = 0; bot < bots; ++bot) {
        // By symmetry, the moves that a point for this bot causes tell how a point in each link moves this bot.
        Eigen::VectorXd one_point = Eigen::VectorXd::Constant(bots, -1.0 / bots);
        one_point[bot] += 1;
        const Eigen::VectorXd moves = springs.solve(one_point);
        double variance = 0;
        for (std::size_t i = 0; i < links.size(); ++i) {
            variance += variances[i] * std::pow(moves[links[i].first] - moves[links[i].second], 2);
        }
        ratings.push_back({kEloPerLogit * logits[bot]});
        if (has_spread) ratings.back().error = kDeviationsFor95 * kEloPerLogit * std::sqrt(variance);
    }
    return ratings;
}

}  // namespace petri
