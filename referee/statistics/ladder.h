#pragma once

// Ratings for a league, where most bots have never met and some have played a thousand times more than others.

#include <optional>
#include <vector>

#include "referee/statistics/ratings.h"

namespace petri {

struct Link;

// Each bot gets about one drawn game more, shared among its encounters, so that an unbeaten one has a finite rating.
std::vector<Link> links_of(int bots, const std::vector<Encounter>& encounters);

class Ladder {
public:
    Ladder(int bots, const std::vector<Encounter>& encounters);

    // With its 95% error. None unless a chain of games joins the two.
    std::optional<Rating> lead(int bot, int other) const;

private:
    double covariance(int one, int other) const { return covariances_[one * logits_.size() + other]; }

    std::vector<double> logits_;
    std::vector<double> covariances_;
    std::vector<int> islands_;  // the same for bots that are joined
};

}  // namespace petri
