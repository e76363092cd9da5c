#include "referee/statistics/ratings.h"

#include <algorithm>
#include <cmath>
#include <numeric>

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

std::vector<Link> links_at(const std::vector<double>& logits, const std::vector<Encounter>& encounters) {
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

// How far each rating moves when the bots get these extra points, which sum to 0: think of the links as springs.
// The moves sum to 0 too. It is Gaussian elimination, on a matrix that needs no pivoting.
std::vector<double> moves_for(const std::vector<Link>& links, std::vector<double> points) {
    const auto size = static_cast<int>(points.size());
    std::vector matrix(size, std::vector(size, 1.0));
    for (const Link& link : links) {
        for (const auto& [a, b] : {std::pair(link.first, link.second), std::pair(link.second, link.first)}) {
            matrix[a][a] += link.stiffness;
            matrix[a][b] -= link.stiffness;
        }
    }
    for (int pivot = 0; pivot < size; ++pivot) {
        for (int row = 0; row < size; ++row) {
            const double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
            for (int column = pivot; column < size; ++column) matrix[row][column] -= factor * matrix[pivot][column];
            points[row] -= factor * points[pivot];
        }
    }
    for (int row = 0; row < size; ++row) points[row] /= matrix[row][row];
    return points;
}

// Newton's method on the likelihood.
std::vector<double> fitted_logits(int bots, const std::vector<Encounter>& encounters) {
    std::vector<double> logits(bots);
    for (int step = 0; step < 100; ++step) {
        const std::vector<Link> links = links_at(logits, encounters);
        std::vector<double> surplus(bots);
        for (const Link& link : links) {
            surplus[link.first] += link.surplus;
            surplus[link.second] -= link.surplus;
        }
        const std::vector<double> moves = moves_for(links, surplus);
        const double largest = std::abs(std::ranges::max(moves, {}, [](double move) { return std::abs(move); }));
        for (int bot = 0; bot < bots; ++bot) logits[bot] += moves[bot] / std::max(largest, 1.0);
        if (largest < 1e-9) break;
    }
    return logits;
}

}  // namespace

std::vector<Rating> rate(int bots, const std::vector<Encounter>& encounters) {
    const std::vector<double> logits = fitted_logits(bots, encounters);
    const std::vector<Link> links = links_at(logits, encounters);
    const bool has_spread = std::ranges::all_of(encounters, [](const Encounter& e) { return e.results.pairs() > 1; });
    std::vector<Rating> ratings;
    for (int bot = 0; bot < bots; ++bot) {
        // By symmetry, the moves that a point for this bot causes tell how a point in each link moves this bot.
        std::vector<double> one_point(bots, -1.0 / bots);
        one_point[bot] += 1;
        const std::vector<double> moves = moves_for(links, one_point);
        double variance = 0;
        for (const Link& link : links) variance += link.variance * std::pow(moves[link.first] - moves[link.second], 2);
        ratings.push_back({kEloPerLogit * logits[bot]});
        if (has_spread) ratings.back().error = kDeviationsFor95 * kEloPerLogit * std::sqrt(variance);
    }
    return ratings;
}

}  // namespace petri
