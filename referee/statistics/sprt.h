#pragma once

#include <cstdint>
#include <optional>

#include "referee/statistics/elo.h"

namespace petri {

enum class Hypothesis : std::uint8_t { H0, H1 };

// The generalised sequential probability ratio test of Michel Van den Bergh. H0 says that the true difference
// is elo0, and H1 that it is elo1. Each is wrongly rejected 5% of the time.
struct Sprt {
    static constexpr double kBound = 2.944438979;  // ln(0.95 / 0.05)
    static constexpr double kLargestElo = 5000;

    double elo0 = 0;
    double elo1 = 0;
    bool normalised = false;

    bool is_valid() const { return -kLargestElo <= elo0 && elo0 < elo1 && elo1 <= kLargestElo; }

    double log_likelihood_ratio(const Pentanomial& results) const;
    static std::optional<Hypothesis> verdict(double log_likelihood_ratio);

    bool operator==(const Sprt&) const = default;
};

// Where a test has decided, its verdict stands. After very few pairs the error can still take in the bound that the
// test rejected, and it is then left out.
EloEstimate estimate_elo(const Pentanomial& results, const std::optional<Sprt>& test);

}  // namespace petri
