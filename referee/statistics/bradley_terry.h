#pragma once

// The fit that every rating here rests on: a bot scores 1 / (1 + e^-d) against one that is d logits weaker.
// It brings in Eigen: include it from .cpp files only.

#include <Eigen/Cholesky>
#include <cmath>
#include <vector>

namespace petri {

// Games between two bots. They need not be whole, so that imagined ones can stand for what is believed beforehand.
struct Link {
    int first = 0;
    int second = 0;
    double games = 0;
    double points = 0;  // the first's
};

inline double expected_score(double lead) { return 1 / (1 + std::exp(-lead)); }

// For d = e_a - e_b, the product of d, the matrix and d. Of a covariance, that is the variance of a's lead over b.
inline double across(const Eigen::MatrixXd& matrix, int a, int b) {
    return matrix(a, a) + matrix(b, b) - 2 * matrix(b, a);
}

// How many more points each bot is expected to take, for each logit that a rating rises.
Eigen::MatrixXd stiffness_of(const Eigen::VectorXd& logits, const std::vector<Link>& links);

// Think of the links as springs. Solving this for extra points, which sum to 0, gives how far each rating moves.
// Its inverse is the ratings' covariance, as far as their differences go.
Eigen::LLT<Eigen::MatrixXd> springs_of(const Eigen::VectorXd& logits, const std::vector<Link>& links);

// The likeliest ratings, found from the guess `logits`, whose mean they keep.
Eigen::VectorXd fitted_logits(Eigen::VectorXd logits, const std::vector<Link>& links);

}  // namespace petri
