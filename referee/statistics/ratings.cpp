#include "referee/statistics/ratings.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

namespace petri {
namespace {

// One encounter, linearised about the present ratings, which are in logits.
struct Link {
    int first = 0;
    int second = 0;
    double surplus = 0;    // the first's points less those expected
    double stiffness = 0;  // how fast the expected points grow with the difference
    double variance = 0;   // of the points
};

std::vector<Link> links_at(const Eigen::VectorXd& logits, const std::vector<Encounter>& encounters) {
    std::vector<Link> links;
    for (const auto& [first, second, results] : encounters) {
        const double played = 2.0 * results.pairs();
        const double points = 0.5 + (played > 0 ? played * results.score() : 0);
        const double expected = score_for_elo(kEloPerLogit * (logits[first] - logits[second]));
        // The added draw stands for a game of unknown result, so an unbeaten bot's error is not 0.
        const double variance = 0.25 + (played > 0 ? 2 * played * results.variance() : 0);
        links.push_back(
            {first, second, points - (played + 1) * expected, (played + 1) * expected * (1 - expected), variance});
    }
    return links;
}

// Think of the links as springs. Solving this for extra points, which sum to 0, gives how far each rating moves. The
// ones in it make the moves sum to 0 too.
Eigen::LLT<Eigen::MatrixXd> springs_of(int bots, const std::vector<Link>& links) {
    Eigen::MatrixXd matrix = Eigen::MatrixXd::Ones(bots, bots);
    for (const Link& link : links) {
        for (const auto& [a, b] : {std::pair(link.first, link.second), std::pair(link.second, link.first)}) {
            matrix(a, a) += link.stiffness;
            matrix(a, b) -= link.stiffness;
        }
    }
    return matrix.llt();
}

// Newton's method on the likelihood.
Eigen::VectorXd fitted_logits(int bots, const std::vector<Encounter>& encounters) {
    Eigen::VectorXd logits = Eigen::VectorXd::Zero(bots);
    for (int step = 0; step < 100; ++step) {
        const std::vector<Link> links = links_at(logits, encounters);
        Eigen::VectorXd surplus = Eigen::VectorXd::Zero(bots);
        for (const Link& link : links) {
            surplus[link.first] += link.surplus;
            surplus[link.second] -= link.surplus;
        }
        const Eigen::VectorXd moves = springs_of(bots, links).solve(surplus);
        const double largest = moves.lpNorm<Eigen::Infinity>();
        logits += moves / std::max(largest, 1.0);
        if (largest < 1e-9) break;
    }
    return logits;
}

}  // namespace

std::vector<Rating> rate(int bots, const std::vector<Encounter>& encounters) {
    const Eigen::VectorXd logits = fitted_logits(bots, encounters);
    const std::vector<Link> links = links_at(logits, encounters);
    const auto springs = springs_of(bots, links);
    const bool has_spread = std::ranges::all_of(encounters, [](const Encounter& e) { return e.results.pairs() > 1; });
    std::vector<Rating> ratings;
    for (int bot = 0; bot < bots; ++bot) {
        // By symmetry, the moves that a point for this bot causes tell how a point in each link moves this bot.
        Eigen::VectorXd one_point = Eigen::VectorXd::Constant(bots, -1.0 / bots);
        one_point[bot] += 1;
        const Eigen::VectorXd moves = springs.solve(one_point);
        double variance = 0;
        for (const Link& link : links) variance += link.variance * std::pow(moves[link.first] - moves[link.second], 2);
        ratings.push_back({kEloPerLogit * logits[bot]});
        if (has_spread) ratings.back().error = kDeviationsFor95 * kEloPerLogit * std::sqrt(variance);
    }
    return ratings;
}

}  // namespace petri
