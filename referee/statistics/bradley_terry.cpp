#include "referee/statistics/bradley_terry.h"

#include <algorithm>

namespace petri {

Eigen::MatrixXd stiffness_of(const Eigen::VectorXd& logits, const std::vector<Link>& links) {
    Eigen::MatrixXd matrix = Eigen::MatrixXd::Zero(logits.size(), logits.size());
    for (const Link& link : links) {
        const double expected = expected_score(logits[link.first] - logits[link.second]);
        const double stiffness = link.games * expected * (1 - expected);
        for (const auto& [a, b] : {std::pair(link.first, link.second), std::pair(link.second, link.first)}) {
            matrix(a, a) += stiffness;
            matrix(a, b) -= stiffness;
        }
    }
    return matrix;
}

// The ones make the moves sum to 0, and the slight pull holds a bot that no link does.
Eigen::LLT<Eigen::MatrixXd> springs_of(const Eigen::VectorXd& logits, const std::vector<Link>& links) {
    constexpr double kSlightPull = 1e-7;
    Eigen::MatrixXd matrix = stiffness_of(logits, links).array() + 1;
    matrix.diagonal().array() += kSlightPull;
    return matrix.llt();
}

// Newton's method, with no step over one logit.
Eigen::VectorXd fitted_logits(Eigen::VectorXd logits, const std::vector<Link>& links) {
    for (int step = 0; step < 200; ++step) {
        Eigen::VectorXd surplus = Eigen::VectorXd::Zero(logits.size());
        for (const Link& link : links) {
            const double extra = link.points - link.games * expected_score(logits[link.first] - logits[link.second]);
            surplus[link.first] += extra;
            surplus[link.second] -= extra;
        }
        const Eigen::VectorXd moves = springs_of(logits, links).solve(surplus);
        const double largest = moves.lpNorm<Eigen::Infinity>();
        logits += moves / std::max(largest, 1.0);
        if (largest < 1e-4) break;  // the next would be its square
    }
    return logits;
}

}  // namespace petri
