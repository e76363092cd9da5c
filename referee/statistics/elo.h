#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace petri {

// How many pairs of games gave 0, ½, 1, 1½ and 2 points. A pair is one seed from both seats. Its two games share a
// map, so it is the pairs that are independent.
struct Pentanomial {
    static constexpr std::array<double, 5> kScores{0, 0.25, 0.5, 0.75, 1};  // per game

    std::array<std::int64_t, 5> counts{};

    std::int64_t pairs() const;
    double score() const;     // these two need at least one pair
    double variance() const;  // of a pair's mean score
};

constexpr double kDeviationsFor95 = 1.959964;
constexpr double kEloPerLogit = 173.717792761;  // 400 / ln 10

constexpr std::int64_t kFewestPairsForVerdict = 6;  // one of two equal bots can win five in a row 1 time in 16

double score_for_elo(double elo);

enum class Strength : std::uint8_t { CannotTell, Stronger, Weaker };

// A number that the games cannot give is missing. Where there is an error, the verdict is CannotTell exactly when
// elo ± error takes in 0.
struct EloEstimate {
    std::optional<double> elo;
    std::optional<double> error;  // at 95%
    std::optional<double> normalised;
    std::optional<double> normalised_error;
    Strength verdict = Strength::CannotTell;  // of the first bot, at 95%
};

EloEstimate estimate_elo(const Pentanomial& results);

}  // namespace petri
