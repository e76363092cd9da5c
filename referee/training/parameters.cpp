#include "referee/training/parameters.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace petri {
namespace {

constexpr float kMeanMemory = 0.9F;
constexpr float kSquareMemory = 0.995F;
constexpr float kWeightDecay = 0.005F;
constexpr float kAveragedSteps = 4000;

// Weights holds the biases, then every other weight as a byte: the value's, then the policy's.
constexpr std::size_t kValueBytesAt = offsetof(Weights, of_sums);
constexpr std::size_t kPolicyBytesAt = offsetof(Weights, rows);
static_assert(kPolicyBytesAt - kValueBytesAt == kValueSize - kOfSumsAt);
static_assert(sizeof(Weights) - kPolicyBytesAt == kPolicySize);

void fill_evenly(FloatList& floats, std::size_t from, std::size_t to, float range, std::mt19937_64& random) {
    for (std::size_t i = from; i < to; ++i) floats[i] = range * (float(random() >> 40) / 0x1p23F - 1);
}

std::int8_t weight_byte(float weight) {
    return std::int8_t(std::clamp(std::lround(weight * kWeightUnit), -127L, 127L));
}

std::int16_t bias_short(float bias) {
    return std::int16_t(std::clamp(std::lround(bias * kActivationUnit), -32767L, 32767L));
}

void append_weights(FloatList& floats, const Weights& weights, std::size_t from, std::size_t to) {
    const auto* bytes = reinterpret_cast<const std::int8_t*>(&weights);
    for (std::size_t i = from; i < to; ++i) floats.push_back(float(bytes[i]) / kWeightUnit);
}

}  // namespace

Parameters::Parameters(FloatList start)
    : values(std::move(start)), average(values), gradient_mean(values.size()), gradient_square(values.size()) {}

void Parameters::step(const FloatList& gradient, float rate, std::size_t first_weight) {
    ++steps;
    const float warmed_rate = rate * std::min(1.0F, float(steps) / 100);
    const float square_correction = 1 / (1 - std::pow(kSquareMemory, float(steps)));
    for (std::size_t i = 0; i < values.size(); ++i) {
        // The tiny terms keep the moments of an unused weight out of the slow, subnormal range.
        gradient_mean[i] += (1 - kMeanMemory) * (gradient[i] + 1e-20F - gradient_mean[i]);
        gradient_square[i] += (1 - kSquareMemory) * (gradient[i] * gradient[i] + 1e-14F - gradient_square[i]);
        values[i] -= warmed_rate * gradient_mean[i] / std::sqrt(gradient_square[i] * square_correction);
    }
    for (std::size_t i = first_weight; i < values.size(); ++i) {
        values[i] = std::min(std::max(values[i] * (1 - warmed_rate * kWeightDecay), -kLargestWeight), kLargestWeight);
    }
}

void Parameters::update_average() {
    const float share = 1 / std::min(kAveragedSteps, 1 + float(steps) / 10);
    for (std::size_t i = 0; i < values.size(); ++i) average[i] += share * (values[i] - average[i]);
}

FloatList random_value_floats(std::mt19937_64& random) {
    FloatList floats(kValueSize);
    fill_evenly(floats, kOfSumsAt, kOfDifferencesAt, 0.03F, random);
    fill_evenly(floats, kOfDifferencesAt, kSecondAt, 0.1F, random);
    fill_evenly(floats, kSecondAt, kOutputAt, 0.18F, random);
    fill_evenly(floats, kOutputAt, kValueSize, 0.15F, random);
    return floats;
}

FloatList random_policy_floats(std::mt19937_64& random) {
    FloatList floats(kPolicySize);
    fill_evenly(floats, kRowsAt, kRowsAt + std::size_t{kNoRow} * kPolicyLayer, 0.1F, random);
    fill_evenly(floats, kHeadsAt, kHeadsAt + (kWaitHead + 1) * kPolicyLayer, 0.3F, random);
    return floats;
}

std::unique_ptr<Weights> quantise(const FloatList& value, const FloatList& policy) {
    auto weights = std::make_unique<Weights>();
    auto* bytes = reinterpret_cast<std::int8_t*>(weights.get());
    std::transform(value.begin() + kOfSumsAt, value.end(), bytes + kValueBytesAt, weight_byte);
    std::transform(policy.begin(), policy.end(), bytes + kPolicyBytesAt, weight_byte);
    for (int unit = 0; unit < kFirstLayer; ++unit) weights->first_bias[unit] = bias_short(value[kFirstBiasAt + unit]);
    for (int unit = 0; unit < kSecondLayer; ++unit)
        weights->second_bias[unit] = bias_short(value[kSecondBiasAt + unit]);
    return weights;
}

FloatList value_floats_of(const Weights& weights) {
    FloatList floats;
    floats.reserve(kValueSize);
    for (const int bias : weights.first_bias) floats.push_back(float(bias) / kActivationUnit);
    for (const int bias : weights.second_bias) floats.push_back(float(bias) / kActivationUnit);
    append_weights(floats, weights, kValueBytesAt, kPolicyBytesAt);
    return floats;
}

FloatList policy_floats_of(const Weights& weights) {
    FloatList floats;
    append_weights(floats, weights, kPolicyBytesAt, sizeof(Weights));
    return floats;
}

}  // namespace petri
