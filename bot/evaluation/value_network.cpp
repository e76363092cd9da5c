#include "bot/evaluation/value_network.h"

#include <algorithm>

namespace petri {
namespace {

// Inputs cannot be negative, so this is added to each difference, and the bias takes its effect away.
constexpr int kDifferenceOffset = kMostOfAFeature + 1;

// A continued fraction, good to five digits, and the same on every machine.
float quick_tanh(float x) {
    x = std::clamp(x, -4.5F, 4.5F);
    const float square = x * x;
    return x * (135135 + square * (17325 + square * (378 + square))) /
           (135135 + square * (62370 + square * (3150 + square * 28)));
}

// Sums may wrap round on the way to a result that is in range, which only unsigned lanes are allowed to do.
Shorts wrapping_add(Shorts a, Shorts b) {
    using Unsigned = std::uint16_t __attribute__((vector_size(32)));
    return Shorts(Unsigned(a) + Unsigned(b));
}

}  // namespace

ValueNetwork::ValueNetwork(const Weights& weights) {
    for (int unit = 0; unit < kFirstLayer; ++unit) {
        int offset = 0;
        for (int input = 0; input < kFeatures; ++input) {
            const int lane = unit % 16 * 2 + input % 2;
            of_sums_[input / 2][unit / 16][lane] = weights.of_sums[input][unit];
            of_differences_[input / 2][unit / 16][lane] = weights.of_differences[input][unit];
            offset += kDifferenceOffset * weights.of_differences[input][unit];
        }
        sum_bias_[unit / 16][unit % 16] = weights.first_bias[unit];
        difference_bias_[unit / 16][unit % 16] = std::int16_t(-offset);
    }
    for (int unit = 0; unit < kSecondLayer; ++unit) {
        for (int input = 0; input < kFirstLayer; ++input) {
            second_[input / 2][unit / 8][unit % 8 * 2 + input % 2] = std::int16_t{weights.second[input][unit]};
        }
        second_bias_[unit / 8][unit % 8] = weights.second_bias[unit] * kWeightUnit;
        output_[unit / 8][unit % 8] = int{weights.output[unit]};
    }
}

inline void ValueNetwork::first_layer(const FirstWeights& weights, const PlayerFeatures& inputs, const FirstUnits& bias,
                                      FirstUnits& units) {
    FirstUnits sums;
    for (int i = 0; i < kFirstVectors; ++i) sums[i] = bias[i];
#pragma GCC unroll 4
    for (int pair = 0; pair < kFeatures / 2; ++pair) {
        const auto both = Bytes(Shorts{} + load<std::int16_t>(inputs.data() + pair + pair));
        for (int i = 0; i < kFirstVectors; ++i) sums[i] = wrapping_add(sums[i], multiply_pairs(both, weights[pair][i]));
    }
    for (int i = 0; i < kFirstVectors; ++i) units[i] = sums[i];
}

// Most units are at 0, so only the pairs that are not are multiplied.
inline int ValueNetwork::second_layer(const FirstUnits& units) const {
    std::uint64_t active = 0;
    for (int i = 0; i < kFirstVectors; ++i) active |= std::uint64_t{true_lanes(Ints(units[i]) > 0)} << 8 * i;
    std::array<Ints, kSecondVectors> sums;
    for (int i = 0; i < kSecondVectors; ++i) sums[i] = second_bias_[i];
    for (; active != 0; active &= active - 1) {
        const std::size_t pair = __builtin_ctzll(active);
        const auto both = Shorts(Ints{} + load<int>(reinterpret_cast<const char*>(&units) + 4 * pair));
        for (int i = 0; i < kSecondVectors; ++i) sums[i] += multiply_pairs(both, second_[pair][i]);
    }
    Ints total{};
    for (int i = 0; i < kSecondVectors; ++i) total += lane_max(sums[i], Ints{}) / kWeightUnit * output_[i];
    return sum_of_lanes(total);
}

float ValueNetwork::evaluate(const ValueFeatures& features) const {
    PlayerFeatures sums;
    PlayerFeatures differences;
    for (int i = 0; i < kFeatures; ++i) {
        sums[i] = features[0][i] + features[1][i];
        differences[i] = features[0][i] - features[1][i] + kDifferenceOffset;
    }
    FirstUnits shared;
    FirstUnits opposed;
    first_layer(of_sums_, sums, sum_bias_, shared);
    first_layer(of_differences_, differences, difference_bias_, opposed);
    std::array<FirstUnits, 2> sides;
    for (int i = 0; i < kFirstVectors; ++i) {
        sides[0][i] = lane_max(wrapping_add(shared[i], opposed[i]), Shorts{});
        sides[1][i] = lane_max(wrapping_add(shared[i], wrapping_add(~opposed[i], Shorts{} + 1)), Shorts{});
    }
    return quick_tanh(float(second_layer(sides[0]) - second_layer(sides[1])) / (kActivationUnit * kWeightUnit));
}

float ValueNetwork::evaluate(const State& state) const {
    return state.is_over() ? final_value(state) : evaluate(value_features(state));
}

float final_value(const State& state) {
    const int first = state.players[0].organ_count;
    const int second = state.players[1].organ_count;
    const float margin = float(first - second) / float(std::max(first + second, 1));
    return kWorthOfAWin * float(state.verdict()) + (1 - kWorthOfAWin) * margin;
}

}  // namespace petri
