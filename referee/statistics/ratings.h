#pragma once

#include <optional>
#include <vector>

#include "referee/statistics/elo.h"

namespace petri {

struct Encounter {
    int first = 0;
    int second = 0;
    Pentanomial results;  // as the first sees them
};

struct Rating {
    double elo = 0;               // the mean of all is 0
    std::optional<double> error;  // at 95%; missing until every encounter has two pairs
};

// The Bradley-Terry ratings that best explain all encounters at once. Each encounter gets one drawn game more,
// so that a bot that won everything has a finite rating.
std::vector<Rating> rate(int bots, const std::vector<Encounter>& encounters);

}  // namespace petri
