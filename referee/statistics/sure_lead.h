#pragma once

// Bounds on a lead that may be read at any time. An ordinary 95% interval is wrong 1 time in 20 at one look, and 1 time
// in 3 over a hundred. These are wider, and the chance that they are *ever* wrong is at most the `risk` that is asked.

#include <cmath>
#include <cstdint>

#include "referee/statistics/ladder.h"

namespace petri {

constexpr double kUsualRisk = 0.05;

// In Elo.
struct SureLead {
    double least = -INFINITY;
    double most = INFINITY;

    Strength strength() const {
        return least > 0 ? Strength::Stronger : most < 0 ? Strength::Weaker : Strength::CannotTell;
    }
};

// A test by betting, after Waudby-Smith and Ramdas. It assumes only that the pairs are independent.
SureLead sure_lead(const Pentanomial& results, double risk);

// Robbins's normal mixture, for an estimate whose error shrinks as games come in.
SureLead sure_lead(const Rating& estimate, double risk);

// About how many pairs in all it takes to show a lead of `elo`, if they are level as often as `results` were.
std::int64_t pairs_to_show(double elo, const Pentanomial& results, double risk);

}  // namespace petri
