#pragma once

// The weights of both networks, as they are shipped.

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "bot/evaluation/policy_features.h"
#include "bot/evaluation/value_features.h"

namespace petri {

constexpr int kFirstLayer = 96;
constexpr int kSecondLayer = 32;
constexpr int kPolicyLayer = 32;

// The integers that stand for 1.
constexpr int kFeatureUnit = 16;
constexpr int kWeightUnit = 64;
constexpr int kActivationUnit = kFeatureUnit * kWeightUnit;  // of biases too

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
    WeightTable<kPolicyHeads, kPolicyLayer> heads;
};

// CodinGame counts characters, so the bytes of Weights are compressed, and written 15 bits to a character.
// They come in runs: a count, a step that all are multiples of, and then each multiple. Those are numbered 0, -1, 1,
// -2 and so on, and Rice coded: the number's high part as so many ones and a zero, then its low bits.
constexpr int kBitsPerCharacter = 15;
constexpr char16_t kFirstCharacter = 0x4E00;
constexpr int kCountBits = 17;
constexpr int kStepBits = 7;

// Suits the number of low bits to the size of the latest numbers.
struct RiceModel {
    unsigned recent = 0;  // 16 times their mean

    int low_bits() const { return 31 - __builtin_clz(recent / 15 % 256 | 1); }
    void learn(int code) { recent += code - recent / 16; }
};

// Throws std::out_of_range if the text holds too few weights or too many.
std::unique_ptr<Weights> unpack_weights(std::u16string_view text);

}  // namespace petri
