#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace petri {

// How many pairs of games gave 0, ½, 1, 1½ and 2 points. A pair is one seed from both seats, so the luck
// of the map and the seat cancels within it, and it is the pairs that are independent.
struct Pentanomial {
    static constexpr std::array<double, 5> kScores{0, 0.25, 0.5, 0.75, 1};  // per game

    std::array<std::int64_t, 5> counts{};

    std::int64_t pairs() const;
    double score() const;     // these two need at least one pair
    double variance() const;  // of a pair's mean score
};

constexpr double kDeviationsFor95 = 1.959964;
constexpr double kEloPerLogit = 173.717792761;  // 400 / ln 10

double score_for_elo(double elo);

// A number that the games cannot give yet is missing.
struct EloEstimate {
    std::optional<double> elo;
    std::optional<double> error;  // at 95%
    std::optional<double> normalised;
    std::optional<double> normalised_error;
};

EloEstimate estimate_elo(const Pentanomial& results);

}  // namespace petri
