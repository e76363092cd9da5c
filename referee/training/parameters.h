#pragma once

#include <cstdint>
#include <memory>
#include <new>
#include <random>
#include <vector>

#include "bot/evaluation/weights.h"

namespace petri {

// Eigen adds up in an order that depends on an array's address, so a run could not be repeated unless all were alike.
template <typename T>
struct AlignedAllocator {
    using value_type = T;  // NOLINT(readability-identifier-naming): the standard's name
    static constexpr std::align_val_t kWidestVector{64};

    AlignedAllocator() = default;
    template <typename Other>
    explicit AlignedAllocator(const AlignedAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), kWidestVector)); }
    void deallocate(T* items, std::size_t /*count*/) { ::operator delete(items, kWidestVector); }
    bool operator==(const AlignedAllocator& other) const = default;
};

using FloatList = std::vector<float, AlignedAllocator<float>>;

// Where each table begins among a network's floats. The tables are those of Weights, but here the pooled units'
// weights follow the counts', so that the first layer's two tables are whole.
enum ValueLayout : std::uint32_t {
    kFirstBiasAt = 0,
    kSecondBiasAt = kFirstBiasAt + kFirstLayer,
    kOfSumsAt = kSecondBiasAt + kSecondLayer,
    kOfDifferencesAt = kOfSumsAt + kInputs * kFirstLayer,
    kSecondAt = kOfDifferencesAt + kInputs * kFirstLayer,
    kOutputAt = kSecondAt + kFirstLayer * kSecondLayer,
    kPatternsAt = kOutputAt + kSecondLayer,
    kValueSize = kPatternsAt + int{kPatternRows} * kPatternLayer
};
enum PolicyLayout : std::uint32_t {
    kRowsAt = 0,
    kHeadsAt = kRowsAt + int{kHeadRows} * kPolicyLayer,
    kPolicySize = kRowsAt + int{kPolicyRows} * kPolicyLayer
};

// The same, as places in shape_of_weights(). The first two are the biases, of two bytes each.
constexpr std::array<std::size_t, 9> kValueTables{0, 1, 2, 7, 3, 8, 4, 5, 9};
constexpr std::size_t kPolicyTable = 6;

constexpr float kLargestWeight = 127.0F / kWeightUnit;

// One network's floats under Adam, with the running average of them that plays the games.
struct Parameters {
    FloatList values;
    FloatList average;
    FloatList gradient_mean;
    FloatList gradient_square;
    std::int64_t steps = 0;

    explicit Parameters(FloatList start);

    // Values from `first_weight` on decay, and stay within what a byte can hold. Those before it are biases.
    // Those from `first_pattern` on take longer steps, since each is used by few samples.
    void step(const FloatList& gradient, float rate, std::size_t first_weight, std::size_t first_pattern);
    void update_average();
};

void clear_retired_rows(FloatList& value);

FloatList random_value_floats(std::mt19937_64& random);
FloatList random_policy_floats(std::mt19937_64& random);

// Patterns whose rows are all 0, as those of weights from before them are, could never begin to learn. This gives them
// random rows, which changes no value, since nothing listens to them yet.
void wake_patterns(Parameters& value, std::mt19937_64& random);

std::unique_ptr<Weights> quantise(const FloatList& value, const FloatList& policy);
FloatList value_floats_of(const Weights& weights);
FloatList policy_floats_of(const Weights& weights);

}  // namespace petri
