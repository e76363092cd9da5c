#include "bot/evaluation/value_network.h"

#include <algorithm>

#ifndef PETRI_NO_RETIRED_FEATURES
#include "bot/evaluation/retired_features.h"
#endif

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

}  // namespace

ValueNetwork::ValueNetwork(const Weights& weights) {
    for (int unit = 0; unit < kFirstLayer; ++unit) {
        for (int row = 0, live = 0; row < kInputs; ++row) {
            const int input = is_retired(row) ? kLiveInputs + row - live : live++;
            const int lane = unit % 16 * 2 + input % 2;
            const int pooled = row - kFeatures;
            const std::int8_t of_sum = (pooled < 0 ? weights.of_sums[row] : weights.of_pooled_sums[pooled])[unit];
            const std::int8_t of_difference =
                (pooled < 0 ? weights.of_differences[row] : weights.of_pooled_differences[pooled])[unit];
            of_sums_[input / 2][unit / 16][lane] = of_sum;
            of_differences_[input / 2][unit / 16][lane] = of_difference;
            difference_bias_[unit / 16][unit % 16] -= kDifferenceOffset * of_difference;
#ifndef PETRI_NO_RETIRED_FEATURES
            if (is_retired(row) && (of_sum | of_difference) != 0) inputs_ = kInputs;
#endif
        }
        sum_bias_[unit / 16][unit % 16] = weights.first_bias[unit];
    }
    for (int unit = 0; unit < kSecondLayer; ++unit) {
        for (int input = 0; input < kFirstLayer; ++input) {
            second_[input / 2][unit / 8][unit % 8 * 2 + input % 2] = int{weights.second[input][unit]};
        }
        second_bias_[unit / 8][unit % 8] = weights.second_bias[unit] * kWeightUnit;
        output_[unit / 8][unit % 8] = int{weights.output[unit]};
    }
    for (int unit = 0; unit < kPatternLayer; ++unit) {
        for (int row = 0; row < kPatternRows; ++row)
            of_rows_[row][unit / 16][unit % 16] = int{weights.patterns[row][unit]};
        for (int entry = 0; entry < kPatternBytes * 256; ++entry) {
            for_each_row_of_byte(entry / 256, entry % 256, [&](int first, int code) {
                of_bytes_[entry][unit / 16][unit % 16] += weights.patterns[first + code][unit];
            });
        }
    }
}

[[gnu::flatten]] ValueNetwork::PatternUnits ValueNetwork::pool(const Patterns& patterns) const {
    PatternUnits total{};
    patterns.for_each_organism([&](int body_row, const Bitboard& cells) {
        PatternUnits best{};
        cells.for_each([&](std::size_t cell) {
            PatternUnits sums = of_rows_[body_row];
            patterns.for_each_byte(cell, [&](std::size_t kind, std::size_t byte) {
                const PatternUnits* rows = &of_bytes_[256 * kind];  // worked out once, outside the loops
                for (int i = 0; i < kPatternVectors; ++i) sums[i] += rows[byte][i];
            });
            for (int i = 0; i < kPatternVectors; ++i) best[i] = lane_max(best[i], sums[i]);
        });
        for (int i = 0; i < kPatternVectors; ++i)
            total[i] = lane_min(total[i] + best[i], Shorts{} + kMostOfAFeature * kPooledPerInput);
    });
    return total;
}

// Most units are at 0, so only the pairs that are not are multiplied.
inline int ValueNetwork::second_layer(const FirstUnits& units) const {
    std::uint64_t active = 0;
    for (int i = 0; i < kFirstVectors; ++i) active |= std::uint64_t{true_lanes(Ints(units[i]) > 0)} << 8 * i;
    auto sums = second_bias_;
    for (; active != 0; active &= active - 1) {
        const std::size_t pair = __builtin_ctzll(active);
        const auto both = Shorts(Ints{} + load<int>(reinterpret_cast<const char*>(&units) + 4 * pair));
        for (int i = 0; i < kSecondVectors; ++i) sums[i] += multiply_pairs(both, second_[pair][i]);
    }
    Ints total{};
    for (int i = 0; i < kSecondVectors; ++i) total += lane_max(sums[i], Ints{}) / kWeightUnit * output_[i];
    return sum_of_lanes(total);
}

float ValueNetwork::estimate(const State& state) const {
    const Territory territory(state);
    const ValueFeatures counts = value_features(state, territory);
    std::array<Inputs, 2> inputs{};
    for (const int side : {0, 1}) {
        store(&inputs[side], counts[side]);
        const PatternUnits pooled = pool({state, territory, side});
        const auto units = load<std::array<std::uint16_t, kPatternLayer>>(&pooled);
        for (int i = 0; i < kPatternLayer; ++i)
            inputs[side][kLiveFeatures + i] = (units[i] + kPooledPerInput / 2) / kPooledPerInput;
#ifndef PETRI_NO_RETIRED_FEATURES
        if (uses_retired_features()) store(&inputs[side][kLiveInputs], RetiredFeatures(state, territory, side).counts);
#endif
    }
    Inputs sums;
    Inputs differences;
    for (int i = 0; i < kInputs; ++i) {
        sums[i] = inputs[0][i] + inputs[1][i];
        differences[i] = inputs[0][i] - inputs[1][i] + kDifferenceOffset;
    }
    FirstSums shared{};
    FirstSums opposed{};
#pragma GCC unroll 2
    for (std::size_t pair = 0; pair < inputs_ / 2; ++pair) {
        const auto add = [&](FirstSums& units, const Inputs& of, const FirstWeights& weights) {
            const auto both = Bytes(Shorts{} + load<std::int16_t>(&of[2 * pair]));
            for (int i = 0; i < kFirstVectors; ++i) units[i] += Wrapping(multiply_pairs(both, weights[pair][i]));
        };
        add(shared, sums, of_sums_);
        add(opposed, differences, of_differences_);
    }
    std::array<FirstUnits, 2> sides;
    for (int i = 0; i < kFirstVectors; ++i) {
        shared[i] += sum_bias_[i];
        opposed[i] += difference_bias_[i];
        sides[0][i] = lane_max(Shorts(shared[i] + opposed[i]), Shorts{});
        sides[1][i] = lane_max(Shorts(shared[i] - opposed[i]), Shorts{});
    }
    return quick_tanh(float(second_layer(sides[0]) - second_layer(sides[1])) / (kActivationUnit * kWeightUnit));
}

float ValueNetwork::evaluate(const State& state) const {
    return state.is_over() ? final_value(state) : estimate(state);
}

float final_value(const State& state) {
    const int first = state.players[0].organ_count;
    const int second = state.players[1].organ_count;
    const float margin = float(first - second) / std::max(first + second, 1);
    return kWorthOfAWin * state.verdict() + (1 - kWorthOfAWin) * margin;
}

}  // namespace petri
