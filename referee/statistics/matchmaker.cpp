#include "referee/statistics/matchmaker.h"

#include <algorithm>
#include <limits>
#include <numbers>

#include "referee/statistics/bradley_terry.h"
#include "referee/statistics/ladder.h"

namespace petri {
namespace {

constexpr double kGamesOfLikeness = 1;      // which makes a lead certain to about 350 Elo
constexpr double kSpreadOfOneSided = 0.16;  // at a score of 80%

// Falls by a factor of e for each logit that a bot lies below the best, at an optimistic guess.
Eigen::VectorXd weights_of(const std::vector<Matchmaker::Candidate>& candidates, const Eigen::VectorXd& logits,
                           const Eigen::MatrixXd& covariance) {
    const auto bots = static_cast<int>(candidates.size());
    int best = 0;
    for (int bot = 0; bot < bots; ++bot) {
        if (candidates[bot].interest > 0 && (candidates[best].interest == 0 || logits[bot] > logits[best])) best = bot;
    }
    Eigen::VectorXd weights(bots);
    for (int bot = 0; bot < bots; ++bot) {
        const double behind = logits[best] - logits[bot] - std::sqrt(std::max(0.0, across(covariance, bot, best)));
        weights[bot] =
            std::max(candidates[bot].least_interest, candidates[bot].interest * std::exp(-std::max(0.0, behind)));
    }
    return weights;
}

// What a pair of games adds to the stiffness of a link. An uncertain lead is taken for a smaller one. A one-sided
// pair tells less than its stiffness says: one more win moves the rating, and leaves its error as it was.
double information_of(double lead, double variance) {
    const double blur = std::sqrt(1 + std::numbers::pi / 8 * variance);
    const double score = expected_score(lead / blur);
    const double spread = score * (1 - score);
    return 2 * spread * std::min(1.0, spread / kSpreadOfOneSided) / blur;
}

}  // namespace

// With C the covariance and M the matrix of the weighted sum, a pair of information i along d lowers the sum by
// i d'CMCd / (1 + i d'Cd).
struct Matchmaker::Model {
    std::vector<int> players;
    Eigen::VectorXd logits;
    Eigen::MatrixXd covariance;
    Eigen::MatrixXd leverage;  // CMC
    Eigen::MatrixXd information;

    double step_of(int a, int b) const {
        return information(b, a) / (1 + information(b, a) * across(covariance, a, b));
    }

    std::optional<std::array<int, 2>> best_of(const auto& is_allowed) const {
        std::optional<std::array<int, 2>> best;
        double best_gain = -std::numeric_limits<double>::infinity();
        for (auto a = players.begin(); a != players.end(); ++a) {
            for (auto b = a + 1; b != players.end(); ++b) {
                if (!is_allowed(*a, *b)) continue;
                const double gain = step_of(*a, *b) * across(leverage, *a, *b);
                if (gain <= best_gain) continue;
                best_gain = gain;
                best = {*a, *b};
            }
        }
        return best;
    }
};

Matchmaker::Matchmaker() : model_(std::make_unique<Model>()) {}
Matchmaker::~Matchmaker() = default;

void Matchmaker::refit(const std::vector<Candidate>& candidates, const std::vector<Encounter>& encounters) {
    const auto bots = static_cast<int>(candidates.size());
    std::vector<Link> links = links_of(bots, encounters);
    Model& model = *model_;
    model.logits.conservativeResizeLike(Eigen::VectorXd::Zero(bots));
    model.players.clear();
    for (int bot = 0; bot < bots; ++bot) {
        if (bot > 0)
            links.push_back({bot, candidates[bot].likeness, kGamesOfLikeness,
                             kGamesOfLikeness * score_for_elo(candidates[bot].lead)});
        if (candidates[bot].can_play) model.players.push_back(bot);
    }
    model.logits = fitted_logits(model.logits, links);
    model.covariance = springs_of(model.logits, links).solve(Eigen::MatrixXd::Identity(bots, bots));

    const Eigen::VectorXd weights = weights_of(candidates, model.logits, model.covariance);
    const Eigen::MatrixXd about_mean =
        model.covariance.colwise() - Eigen::VectorXd(model.covariance * weights / weights.sum());
    const Eigen::MatrixXd weighted = about_mean * weights.asDiagonal();
    model.leverage = weighted * about_mean.transpose();

    model.information.resize(bots, bots);
    for (int a = 0; a < bots; ++a) {
        for (int b = a + 1; b < bots; ++b) {
            model.information(b, a) = information_of(model.logits[a] - model.logits[b], across(model.covariance, a, b));
        }
    }
}

// The Sherman-Morrison formula, for C and then for CMC.
void Matchmaker::expect(std::array<int, 2> bots) {
    Model& model = *model_;
    const auto [a, b] = std::minmax(bots[0], bots[1]);
    const double step = model.step_of(a, b);
    const Eigen::VectorXd moves = model.covariance.col(a) - model.covariance.col(b);
    const Eigen::VectorXd effects =
        model.leverage.col(a) - model.leverage.col(b) - step * across(model.leverage, a, b) / 2 * moves;
    for (Eigen::Index column = 0; column < moves.size(); ++column) {
        model.covariance.col(column) -= step * moves[column] * moves;
        model.leverage.col(column) -= step * moves[column] * effects + step * effects[column] * moves;
    }
}

std::optional<std::array<int, 2>> Matchmaker::best_pairing() const {
    return model_->best_of([](int, int) { return true; });
}

std::optional<std::array<int, 2>> Matchmaker::best_pairing_for(int bot) const {
    constexpr double kNear = 300;
    return model_->best_of([&](int a, int b) { return (a == bot || b == bot) && std::abs(elo(a) - elo(b)) < kNear; });
}

double Matchmaker::elo(int bot) const { return kEloPerLogit * (model_->logits[bot] - model_->logits[0]); }

}  // namespace petri
