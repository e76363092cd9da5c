#pragma once

// Who is winning. A player's inputs are its counts, and what a narrow layer makes of its patterns: each unit takes its
// best cell for each organism, since an organism has one action a turn, and adds those up.
//
// The first layer takes the sum of the two players' inputs and their difference. Adding the two results gives its units
// from player 0's side, and subtracting gives them from player 1's. Both go through the second layer, and the value is
// tanh of the difference: so changing seats changes its sign, exactly.

#include <array>

#include "bot/evaluation/weights.h"

namespace petri {

class alignas(32) ValueNetwork {
public:
    explicit ValueNetwork(const Weights& weights);

    // For player 0, from -1 to 1.
    float estimate(const State& state) const;
    // The same, or the result if the turn just played ended the game.
    float evaluate(const State& state) const;

    bool uses_retired_features() const { return inputs_ > kLiveInputs; }

private:
    static constexpr int kLiveInputs = kInputs - kRetiredFeatures;  // they come first
    static constexpr int kPatternVectors = kPatternLayer / 16;
    static constexpr int kFirstVectors = kFirstLayer / 16;
    static constexpr int kSecondVectors = kSecondLayer / 8;
    static_assert(kFeatures % 2 == 0, "features are multiplied in pairs");

    using Inputs = std::array<std::uint8_t, kInputs>;
    using PatternUnits = std::array<Shorts, kPatternVectors>;
    using FirstUnits = std::array<Shorts, kFirstVectors>;
    // Sums may wrap round on the way to a result that is in range, which only unsigned lanes are allowed to do.
    using Wrapping = VectorOf<std::uint16_t>;
    using FirstSums = std::array<Wrapping, kFirstVectors>;
    using FirstWeights = std::array<std::array<SignedBytes, kFirstVectors>, kInputs / 2>;

    PatternUnits pool(const Patterns& patterns) const;
    int second_layer(const FirstUnits& units) const;

    // For each value of each kind of byte, the sum of the rows that it picks: so a pattern needs no decoding.
    std::array<PatternUnits, std::size_t{256} * kPatternBytes> of_bytes_{};
    std::array<PatternUnits, kPatternRows> of_rows_{};
    // Inputs are taken in pairs, so the weights of two inputs alternate.
    FirstWeights of_sums_{};
    FirstWeights of_differences_{};
    std::array<std::array<Shorts, kSecondVectors>, kFirstLayer / 2> second_{};
    FirstSums sum_bias_{};
    FirstSums difference_bias_{};
    std::array<Ints, kSecondVectors> second_bias_{};
    std::array<Ints, kSecondVectors> output_{};
    unsigned inputs_ = kLiveInputs;
};

// What a finished game is worth to player 0. Most is for the win, and the rest for its margin, so that the value
// still tells good play from bad in a decided game.
constexpr float kWorthOfAWin = 0.8F;
float final_value(const State& state);

}  // namespace petri
