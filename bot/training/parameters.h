#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "bot/evaluation/weights.h"

namespace petri {

// Where each table begins among a network's floats. The tables are those of Weights, in the same order.
enum ValueLayout : std::uint32_t {
    kFirstBiasAt = 0,
    kSecondBiasAt = kFirstBiasAt + kFirstLayer,
    kOfSumsAt = kSecondBiasAt + kSecondLayer,
    kOfDifferencesAt = kOfSumsAt + int{kFeatures} * kFirstLayer,
    kSecondAt = kOfDifferencesAt + int{kFeatures} * kFirstLayer,
    kOutputAt = kSecondAt + kFirstLayer * kSecondLayer,
    kValueSize = kOutputAt + kSecondLayer
};
enum PolicyLayout : std::uint32_t {
    kRowsAt = 0,
    kHeadsAt = kRowsAt + int{kPolicyRows} * kPolicyLayer,
    kPolicySize = kHeadsAt + kPolicyHeads * kPolicyLayer
};

// One network's floats under Adam, with the running average of them that plays the games.
struct Parameters {
    std::vector<float> values;
    std::vector<float> average;
    std::vector<float> gradient_mean;
    std::vector<float> gradient_square;
    std::int64_t steps = 0;

    explicit Parameters(std::vector<float> start);

    // Values from `first_weight` on decay, and stay within what a byte can hold. Those before it are biases.
    void step(const std::vector<float>& gradient, float rate, std::size_t first_weight);
    void update_average();
};

std::vector<float> random_value_floats(std::mt19937_64& random);
std::vector<float> random_policy_floats(std::mt19937_64& random);

// The nearest weight that is stored as a multiple of `step`.
float rounded(float weight, int step);

std::unique_ptr<Weights> quantise(const std::vector<float>& value, const std::vector<float>& policy);
std::vector<float> value_floats_of(const Weights& weights);
std::vector<float> policy_floats_of(const Weights& weights);

}  // namespace petri
