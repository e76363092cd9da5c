#include "referee/training/parameters.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <span>

#include "bot/workbench/network_shape.h"

namespace petri {
namespace {

constexpr float kMeanMemory = 0.9F;
constexpr float kSquareMemory = 0.995F;
constexpr float kWeightDecay = 0.005F;
constexpr float kPatternRateFactor = 4;
constexpr float kAveragedSteps = 16'000;

constexpr float kFirstPatternRange = 0.1F;

// Where the bytes of some tables lie within Weights.
std::vector<std::size_t> places_of(std::span<const std::size_t> tables) {
    const Shape shape = shape_of_weights();
    std::vector<std::size_t> places;
    for (const std::size_t table : tables) {
        const std::size_t start = size_of({shape.begin(), shape.begin() + std::ptrdiff_t(table)});
        const std::size_t end = start + size_of({shape[table]});
        for (std::size_t place = start; place < end; ++place) places.push_back(place);
    }
    return places;
}

std::vector<std::size_t> value_places() { return places_of(std::span(kValueTables).subspan(2)); }
std::vector<std::size_t> policy_places() { return places_of({&kPolicyTable, 1}); }

void fill_evenly(FloatList& floats, std::size_t from, std::size_t to, float range, std::mt19937_64& random) {
    for (std::size_t i = from; i < to; ++i) floats[i] = range * (float(random() >> 40) / 0x1p23F - 1);
}

std::int8_t weight_byte(float weight) {
    return std::int8_t(std::clamp(std::lround(weight * kWeightUnit), -127L, 127L));
}

std::int16_t bias_short(float bias) {
    return std::int16_t(std::clamp(std::lround(bias * kActivationUnit), -32767L, 32767L));
}

void append_weights(FloatList& floats, const Weights& weights, const std::vector<std::size_t>& places) {
    const auto* bytes = reinterpret_cast<const std::int8_t*>(&weights);
    for (const std::size_t place : places) floats.push_back(float(bytes[place]) / kWeightUnit);
}

}  // namespace

Parameters::Parameters(FloatList start)
    : values(std::move(start)), average(values), gradient_mean(values.size()), gradient_square(values.size()) {}

void Parameters::step(const FloatList& gradient, float rate, std::size_t first_weight, std::size_t first_pattern) {
    ++steps;
    const float warmed_rate = rate * std::min(1.0F, float(steps) / 100);
    const float square_correction = 1 / (1 - std::pow(kSquareMemory, float(steps)));
    for (std::size_t i = 0; i < values.size(); ++i) {
        // The tiny terms keep the moments of an unused weight out of the slow, subnormal range.
        gradient_mean[i] += (1 - kMeanMemory) * (gradient[i] + 1e-20F - gradient_mean[i]);
        gradient_square[i] += (1 - kSquareMemory) * (gradient[i] * gradient[i] + 1e-14F - gradient_square[i]);
    }
    const auto descend = [&](std::size_t from, std::size_t to, float size) {
        for (std::size_t i = from; i < to; ++i)
            values[i] -= size * gradient_mean[i] / std::sqrt(gradient_square[i] * square_correction);
    };
    descend(0, first_pattern, warmed_rate);
    descend(first_pattern, values.size(), kPatternRateFactor * warmed_rate);
    for (std::size_t i = first_weight; i < values.size(); ++i) {
        values[i] = std::min(std::max(values[i] * (1 - warmed_rate * kWeightDecay), -kLargestWeight), kLargestWeight);
    }
}

void Parameters::update_average() {
    const float share = 1 / std::min(kAveragedSteps, 1 + float(steps) / 10);
    for (std::size_t i = 0; i < values.size(); ++i) average[i] += share * (values[i] - average[i]);
}

void clear_retired_rows(FloatList& value) {
    for (std::size_t row = 0; row < kFeatures; ++row) {
        for (const std::size_t table : {kOfSumsAt, kOfDifferencesAt}) {
            if (is_retired(row)) std::fill_n(&value[table + row * kFirstLayer], kFirstLayer, 0.0F);
        }
    }
}

FloatList random_value_floats(std::mt19937_64& random) {
    FloatList floats(kValueSize);
    fill_evenly(floats, kOfSumsAt, kOfDifferencesAt, 0.03F, random);
    fill_evenly(floats, kOfDifferencesAt, kSecondAt, 0.1F, random);
    fill_evenly(floats, kSecondAt, kOutputAt, 0.18F, random);
    fill_evenly(floats, kOutputAt, kPatternsAt, 0.15F, random);
    fill_evenly(floats, kPatternsAt, kValueSize, kFirstPatternRange, random);
    clear_retired_rows(floats);
    return floats;
}

FloatList random_policy_floats(std::mt19937_64& random) {
    FloatList floats(kPolicySize);
    fill_evenly(floats, kRowsAt, kRowsAt + std::size_t{kNoRow} * kPolicyLayer, 0.1F, random);
    fill_evenly(floats, kHeadsAt, kHeadsAt + (kWaitHead + 1) * kPolicyLayer, 0.3F, random);
    return floats;
}

void wake_patterns(Parameters& value, std::mt19937_64& random) {
    if (std::any_of(value.values.begin() + kPatternsAt, value.values.end(), std::identity())) return;
    fill_evenly(value.values, kPatternsAt, kValueSize, kFirstPatternRange, random);
    std::copy(value.values.begin() + kPatternsAt, value.values.end(), value.average.begin() + kPatternsAt);
}

std::unique_ptr<Weights> quantise(const FloatList& value, const FloatList& policy) {
    auto weights = std::make_unique<Weights>();
    auto* bytes = reinterpret_cast<std::int8_t*>(weights.get());
    const float* next = &value[kOfSumsAt];
    for (const std::size_t place : value_places()) bytes[place] = weight_byte(*next++);
    next = policy.data();
    for (const std::size_t place : policy_places()) bytes[place] = weight_byte(*next++);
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
    append_weights(floats, weights, value_places());
    return floats;
}

FloatList policy_floats_of(const Weights& weights) {
    FloatList floats;
    append_weights(floats, weights, policy_places());
    return floats;
}

}  // namespace petri
