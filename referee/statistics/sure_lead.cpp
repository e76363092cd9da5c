// A pair's result x runs from -1 to 1. To test that its mean is m, stake a fixed share of a purse on x - m, pair after
// pair. If m is right the bets are fair, and a fair purse grows twentyfold at most 1 time in 20, however long one
// plays. The best share depends on the lead, so the purse is divided among many, on either side.

#include "referee/statistics/sure_lead.h"

#include <algorithm>

namespace petri {
namespace {

using Counts = std::vector<double>;  // of pairs, as in a Pentanomial, but they need not be whole

constexpr int kStakes = 10;
constexpr double kLargestStake = 0.9;
constexpr double kStakeRatio = 0.68;
constexpr double kPartRatio = 0.8;  // the large stakes get more, since they decide in the games that a user waits for

bool rules_out(double mean, const Counts& counts, double risk) {
    double before = 0;
    double after = 0;
    for (const double side : {-1.0, 1.0}) {
        double stake = side * kLargestStake / (1 + side * mean);  // so that the worst result leaves something
        double part = 1;
        for (int i = 0; i < kStakes; ++i, stake *= kStakeRatio, part *= kPartRatio) {
            double growth = 0;
            for (std::size_t result = 0; result < counts.size(); ++result)
                growth += counts[result] * std::log1p(stake * (2.0 * result / (counts.size() - 1) - 1 - mean));
            before += part;
            after += part * std::exp(growth);
        }
    }
    return after * risk >= before;
}

// How far the mean may lie from `seen` towards `end`, which is -1 or 1, in Elo.
double bound_towards(double end, double seen, const Counts& counts, double risk) {
    double possible = seen;
    double ruled_out = end;
    for (int halving = 0; halving < 20; ++halving) {
        const double middle = (possible + ruled_out) / 2;
        (middle != end && rules_out(middle, counts, risk) ? ruled_out : possible) = middle;
    }
    return 2 * kEloPerLogit * std::atanh(ruled_out);
}

}  // namespace

SureLead sure_lead(const Pentanomial& results, double risk) {
    if (results.pairs() == 0) return {};
    const Counts counts(results.counts.begin(), results.counts.end());
    const double seen = 2 * results.score() - 1;
    return {bound_towards(-1, seen, counts, risk), bound_towards(1, seen, counts, risk)};
}

SureLead sure_lead(const Rating& estimate, double risk) {
    constexpr double kUsualLead = 150;  // the bounds are tightest for leads of about this
    const double deviation = estimate.error.value() / kDeviationsFor95;
    const double ratio = std::pow(deviation / kUsualLead, 2);
    const double margin = deviation * std::sqrt((1 + ratio) * std::log((1 + 1 / ratio) / (risk * risk)));
    return {estimate.elo - margin, estimate.elo + margin};
}

std::int64_t pairs_to_show(double elo, const Pentanomial& results, double risk) {
    constexpr double kBeyondReach = 1e9;
    const double mean = std::abs(2 * score_for_elo(elo) - 1);
    double squares = 0;
    for (std::size_t i = 0; i < results.counts.size(); ++i)
        squares += results.counts[i] * std::pow(2 * results.score_of(i) - 1, 2);
    // Of x squared, with two imagined pairs of which one was level.
    const double square = std::max(mean, (squares + 1) / (results.pairs() + 2));
    double pairs = 1;
    const auto expected = [&] {
        return Counts{pairs * (square - mean) / 2, pairs * (1 - square), pairs * (square + mean) / 2};
    };
    while (pairs < kBeyondReach && !rules_out(0, expected(), risk)) pairs = std::ceil(pairs * 1.1);
    return std::llround(pairs);
}

}  // namespace petri
