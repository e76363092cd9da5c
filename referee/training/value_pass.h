#pragma once

// The value network in floats, run on a batch of samples forwards and then backwards.

#include <Eigen/Core>
#include <vector>

#include "referee/training/parameters.h"
#include "referee/training/samples.h"

namespace petri {

using Matrix = Eigen::MatrixXf;
using Vector = Eigen::VectorXf;
using PatternUnits = Eigen::Array<float, kPatternLayer, 1>;

// The tables within the floats, a column for each input.
template <typename M, typename V>
struct Tables {
    Eigen::Map<V> first_bias;
    Eigen::Map<V> second_bias;
    Eigen::Map<M> of_sums;
    Eigen::Map<M> of_differences;
    Eigen::Map<M> second;
    Eigen::Map<V> output;

    template <typename Float>
    explicit Tables(Float* floats)
        : first_bias(floats + kFirstBiasAt, kFirstLayer),
          second_bias(floats + kSecondBiasAt, kSecondLayer),
          of_sums(floats + kOfSumsAt, kFirstLayer, kInputs),
          of_differences(floats + kOfDifferencesAt, kFirstLayer, kInputs),
          second(floats + kSecondAt, kSecondLayer, kFirstLayer),
          output(floats + kOutputAt, kSecondLayer) {}
};

// Each matrix has a column for each sample. Those of the layers have two: the left half is from player 0's side, and
// the right half from player 1's.
struct ValuePass {
    Tables<const Matrix, const Vector> net;
    // For each organism of the batch in turn, which of its cells each unit took. kNoCell if the unit stayed at 0.
    std::vector<std::array<std::int32_t, kPatternLayer>> best_cells;
    std::vector<std::size_t> first_organisms;  // of each sample
    Matrix sums;
    Matrix differences;
    Matrix first;
    Matrix second;
    Vector leads;  // the values, before tanh

    // How a loss changes with each of these, before it is cut off at 0.
    Vector d_scores;
    Matrix d_second;
    Matrix d_shared;
    Matrix d_opposed;
    std::array<Matrix, 2> d_pooled;  // each player's

    ValuePass(const FloatList& floats, const std::vector<ValueSample>& batch);
    void go_back(const Vector& d_leads);
    // After go_back: adds the loss's slopes from some of the samples to a table like that of the patterns.
    void add_pattern_slopes(const std::vector<ValueSample>& batch, std::size_t from, std::size_t to,
                            float* table) const;

private:
    std::array<PatternUnits, 2> pool(const float* rows, const ValueSample& sample);
};

}  // namespace petri
