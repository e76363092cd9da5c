#pragma once

// Ratings of many bots, of which most may never have met, and some may have played a thousand times more than others.

#include <optional>
#include <vector>

#include "referee/statistics/elo.h"

namespace petri {

struct Link;

struct Encounter {
    int first = 0;
    int second = 0;
    Pentanomial results;  // as the first sees them
};

struct Rating {
    double elo = 0;
    std::optional<double> error;  // at 95%
};

// Each bot gets about one drawn game more, shared among its encounters, so that an unbeaten one has a finite rating.
std::vector<Link> links_of(int bots, const std::vector<Encounter>& encounters);

class Ladder {
public:
    enum class Opponents : std::uint8_t { Scheduled, ChosenByResults };

    Ladder(int bots, const std::vector<Encounter>& encounters, Opponents opponents = Opponents::ChosenByResults);

    // Over the mean of all. It has no error unless games join them all.
    Rating about_the_mean(int bot) const;

    // With its 95% error. None unless a chain of games joins the two.
    std::optional<Rating> lead(int bot, int other) const;

private:
    double covariance(int one, int other) const { return covariances_[one * logits_.size() + other]; }

    std::vector<double> logits_;
    std::vector<double> covariances_;
    std::vector<int> islands_;  // the same for bots that are joined
};

}  // namespace petri
