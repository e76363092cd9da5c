#pragma once

// The weights of both networks, as they are shipped.

#include <array>
#include <cstdint>

#include "bot/evaluation/patterns.h"
#include "bot/evaluation/policy_features.h"
#include "bot/evaluation/value_features.h"

namespace petri {

constexpr int kFirstLayer = 96;
constexpr int kSecondLayer = 32;
constexpr int kPolicyLayer = 32;
constexpr int kPatternLayer = 32;
constexpr int kInputs = kFeatures + kPatternLayer;  // of the first layer, for each player

// The integers that stand for 1.
constexpr int kFeatureUnit = 16;
constexpr int kWeightUnit = 64;
constexpr int kActivationUnit = kFeatureUnit * kWeightUnit;  // of biases too
constexpr int kPooledPerInput = 8;                           // the patterns' units are added up, and divided by this

template <int Inputs, int Outputs>
using WeightTable = std::array<std::array<std::int8_t, Outputs>, Inputs>;

struct Weights {
    std::array<std::int16_t, kFirstLayer> first_bias;
    std::array<std::int16_t, kSecondLayer> second_bias;
    WeightTable<kFeatures, kFirstLayer> of_sums;
    WeightTable<kFeatures, kFirstLayer> of_differences;
    WeightTable<kFirstLayer, kSecondLayer> second;
    std::array<std::int8_t, kSecondLayer> output;

    WeightTable<kPolicyRows, kPolicyLayer> rows;

    // The value's patterns come last, so that weights from before them are the start of these.
    WeightTable<kPatternLayer, kFirstLayer> of_pooled_sums;
    WeightTable<kPatternLayer, kFirstLayer> of_pooled_differences;
    WeightTable<kPatternRows, kPatternLayer> patterns;
};

}  // namespace petri
