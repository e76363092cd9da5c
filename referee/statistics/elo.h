#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace petri {

// How many pairs of games gave 0, ½, 1, 1½ and 2 points. A pair is one seed from both seats. Its two games share a
// map, so it is the pairs that are independent. With more seats a seed's games compare two bots more than twice, and
// there are more counts: one for each half point.
struct Pentanomial {
    std::vector<std::int64_t> counts = std::vector<std::int64_t>(5);

    static Pentanomial for_comparisons(int comparisons) { return {std::vector<std::int64_t>(2 * comparisons + 1)}; }

    int comparisons() const { return static_cast<int>(counts.size() / 2); }  // in a pair, and a level one's half points
    double score_of(std::size_t half_points) const { return 0.5 * half_points / comparisons(); }

    std::int64_t pairs() const;
    double score() const;     // these two need at least one pair
    double variance() const;  // of a pair's mean score

    // Each pair with the nearest of the five scores, for showing.
    std::array<std::int64_t, 5> in_five() const;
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

struct EloFigure {
    double elo = 0;
    double error = 0;  // at 95%
};

// For ranking, where even a clean sweep needs a figure. It counts one more won pair and one more lost one, which draws
// a short run's result towards 0.
EloFigure cautious_elo(Pentanomial results);

}  // namespace petri
